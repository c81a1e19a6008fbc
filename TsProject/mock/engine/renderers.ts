import { Bool, Int } from '../interop/values';
import { Material } from './material';
import { Component } from './objects';
import { Sprite } from './pictures';
import { defineProperties, reference, saved } from './properties';
import { Color, ColorValue } from './structs';

/** It keeps its settings, and draws nothing. */
export class Renderer extends Component {
  private $ownMaterial: Material | undefined;

  declare enabled: boolean;
  declare forceRenderingOff: boolean;
  declare sortingLayerID: number;
  declare sortingOrder: number;
  declare sharedMaterial: Material | null;

  static {
    defineProperties(this, {
      enabled: saved(Bool, 'm_Enabled', true),
      forceRenderingOff: saved(Bool, '', false),
      sortingLayerID: saved(Int, 'm_SortingLayerID', 0),
      sortingOrder: saved(Int, 'm_SortingOrder', 0),
      sharedMaterial: reference(Material, 'm_Materials.0'),
    });
  }

  /** Reading it gives this renderer a copy of its own, so that a change reaches no other. */
  get material(): Material {
    return (this.sharedMaterial = this.$ownMaterial = Material.$own(this.sharedMaterial, this.$ownMaterial));
  }

  set material(material: Material | null) {
    this.sharedMaterial = material;
  }
}

export class MeshRenderer extends Renderer {}
export class ParticleSystemRenderer extends Renderer {}

export class SpriteRenderer extends Renderer {
  declare sprite: Sprite | null;
  declare color: Color;
  declare flipX: boolean;
  declare flipY: boolean;

  static {
    defineProperties(this, {
      sprite: reference(Sprite, 'm_Sprite'),
      color: saved(ColorValue, 'm_Color', Color.white),
      flipX: saved(Bool, 'm_FlipX', false),
      flipY: saved(Bool, 'm_FlipY', false),
    });
  }
}
