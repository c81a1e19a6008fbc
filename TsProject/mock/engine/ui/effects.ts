import { Bool, Float } from '../../interop/values';
import { perWorld, world } from '../../world';
import { UIBehaviour } from '../behaviour';
import { Material } from '../material';
import { Component } from '../objects';
import { defineProperties, reference, saved } from '../properties';
import { Color, ColorValue, Vector2, Vector2Value } from '../structs';
import { Graphic } from './graphics';

const WHITE = Color.white;

/** Keeps the colour that a fade multiplies its graphic by. Nothing is drawn with it. */
export class CanvasRenderer extends Component {
  private $color = WHITE;
  private $fade: (() => void) | undefined;

  GetColor(): Color {
    return ColorValue.give(this.$native(this.$color));
  }

  SetColor(color: Color): void {
    this.$color = ColorValue.take(this.$native(color), 'CanvasRenderer.SetColor');
  }

  GetAlpha(): number {
    return this.GetColor().a;
  }

  SetAlpha(a: number): void {
    this.SetColor(Object.assign(this.GetColor(), { a }));
  }

  /** It ends an earlier fade, and ends by itself when its object is deactivated. */
  $fadeTo(target: Color, seconds: number, ignoreTimeScale: boolean): void {
    const { lateUpdates, time } = world();
    const from = this.$color;
    let passed = 0;
    if (this.$fade) lateUpdates.delete(this.$fade);
    if (seconds <= 0 || !this.gameObject.$isLive) {
      this.SetColor(target);
      return;
    }
    const fade = (this.$fade = (): void => {
      const isLive = !this.$isDestroyed && this.gameObject.$isLive;
      passed += ignoreTimeScale ? time.realDelta : time.delta;
      if (isLive) this.$color = Color.Lerp(from, target, passed / seconds);
      if (!isLive || passed >= seconds) lateUpdates.delete(fade);
    });
    lateUpdates.add(fade);
  }
}

/** The members of Graphic that concern how it is drawn. */
export class GraphicDrawing extends Graphic {
  get canvasRenderer(): CanvasRenderer {
    return this.gameObject.$find(CanvasRenderer) ?? this.gameObject.$add(CanvasRenderer);
  }

  get material(): Material {
    const { m_Material = {} } = this.$serialized?.fields ?? {};
    return (this.$state.material ??=
      this.$values.resolve(m_Material, Material) ?? defaultMaterial()) as Material;
  }

  set material(material: Material | null) {
    this.$state.material =
      reference(Material, '').kind.take(material, 'Graphic.material') ?? defaultMaterial();
  }

  SetMaterialDirty(): void {
    // Nothing is drawn.
  }

  CrossFadeColor(targetColor: Color, duration: number, ignoreTimeScale: boolean, useAlpha: boolean): void {
    const where = 'Graphic.CrossFadeColor';
    const target = ColorValue.take(targetColor, where);
    if (!Bool.take(useAlpha, where)) target.a = this.canvasRenderer.GetAlpha();
    this.canvasRenderer.$fadeTo(target, Float.take(duration, where), Bool.take(ignoreTimeScale, where));
  }

  CrossFadeAlpha(a: number, duration: number, ignoreTimeScale: boolean): void {
    this.CrossFadeColor(
      Object.assign(this.canvasRenderer.GetColor(), { a }),
      duration,
      ignoreTimeScale,
      true,
    );
  }
}

const defaultMaterial = perWorld(() =>
  Object.assign(new Material('Default UI Material'), { color: Color.white, mainTexture: null }),
);

export class Shadow extends UIBehaviour {
  declare effectColor: Color;
  declare effectDistance: Vector2;

  static {
    defineProperties(this, {
      effectColor: saved(ColorValue, 'm_EffectColor', new Color(0, 0, 0, 0.5)),
      effectDistance: saved(Vector2Value, 'm_EffectDistance', new Vector2(1, -1)),
    });
  }
}

export class Outline extends Shadow {}
