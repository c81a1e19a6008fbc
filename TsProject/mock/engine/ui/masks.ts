import { Bool } from '../../interop/values';
import { UIBehaviour } from '../behaviour';
import type { Transform } from '../objects';
import { defineProperties, saved } from '../properties';
import { Vector4, Vector4Value } from '../structs';

abstract class Masking extends UIBehaviour {
  get rectTransform(): Transform {
    return this.transform;
  }
}

export class Mask extends Masking {
  declare showMaskGraphic: boolean;

  static {
    defineProperties(this, { showMaskGraphic: saved(Bool, 'm_ShowMaskGraphic', true) });
  }
}

export class RectMask2D extends Masking {
  /** Left, bottom, right and top. */
  declare padding: Vector4;

  static {
    defineProperties(this, { padding: saved(Vector4Value, 'm_Padding', Vector4.zero) });
  }
}
