import { csEnum } from '../../interop/strict';
import { Bool, clamp, Float, Int } from '../../interop/values';
import type { Axis, Claim, Pair } from '../../layout/sizes';
import { world } from '../../world';
import { Sprite, Texture, Texture2D } from '../pictures';
import { atLeast, defineProperties, reference, saved } from '../properties';
import type { RectTransform } from '../rect-transform';
import { Color, ColorValue, Rect, RectValue, Vector4, Vector4Value } from '../structs';
import { type Canvas, canvasOf } from './canvas';
import { defineWatched, LayoutBehaviour } from './layout-behaviour';
import { defineClaims } from './layout-element';

export class Graphic extends LayoutBehaviour {
  declare color: Color;
  declare raycastTarget: boolean;
  /** Left, bottom, right and top. A negative one lets touches land outside the rect. */
  declare raycastPadding: Vector4;

  static {
    defineProperties(this, {
      color: saved(ColorValue, 'm_Color', Color.white),
      raycastTarget: saved(Bool, 'm_RaycastTarget', true),
      raycastPadding: saved(Vector4Value, 'm_RaycastPadding', Vector4.zero),
    });
  }

  get rectTransform(): RectTransform {
    return this.$rect;
  }

  get canvas(): Canvas | null {
    return canvasOf(this.transform) ?? null;
  }

  SetLayoutDirty(): void {
    this.$onChange();
  }

  SetVerticesDirty(): void {
    // Nothing is drawn.
  }

  SetAllDirty(): void {
    this.$onChange();
  }

  SetNativeSize(): void {
    const { $rect, $nativeSize } = this;
    if (!$nativeSize) return;
    $rect.anchorMax = $rect.anchorMin;
    $rect.$setPoint('sizeDelta', $nativeSize.x, $nativeSize.y);
  }

  $onResize(): void {
    if (!world().layout.isRebuilding) this.$mark();
  }

  protected get $nativeSize(): Pair | undefined {
    return undefined;
  }
}

export class MaskableGraphic extends Graphic {
  declare maskable: boolean;

  static {
    defineProperties(this, { maskable: saved(Bool, 'm_Maskable', true) });
  }
}

const IMAGE = 'UnityEngine.UI.Image';
export const IMAGE_ENUMS = {
  Type: csEnum(`${IMAGE}.Type`, { Simple: 0, Sliced: 1, Tiled: 2, Filled: 3 }),
  FillMethod: csEnum(`${IMAGE}.FillMethod`, {
    Horizontal: 0,
    Vertical: 1,
    Radial90: 2,
    Radial180: 3,
    Radial360: 4,
  }),
  OriginHorizontal: csEnum(`${IMAGE}.OriginHorizontal`, { Left: 0, Right: 1 }),
  OriginVertical: csEnum(`${IMAGE}.OriginVertical`, { Bottom: 0, Top: 1 }),
  Origin90: csEnum(`${IMAGE}.Origin90`, { BottomLeft: 0, TopLeft: 1, TopRight: 2, BottomRight: 3 }),
  Origin180: csEnum(`${IMAGE}.Origin180`, { Bottom: 0, Left: 1, Top: 2, Right: 3 }),
  Origin360: csEnum(`${IMAGE}.Origin360`, { Bottom: 0, Right: 1, Top: 2, Left: 3 }),
};

export class Image extends MaskableGraphic {
  declare sprite: Sprite | null;
  declare $overrideSprite: Sprite | null;
  declare type: number;
  declare preserveAspect: boolean;
  declare pixelsPerUnitMultiplier: number;
  declare fillCenter: boolean;
  declare fillAmount: number;
  declare fillMethod: number;
  declare fillOrigin: number;
  declare fillClockwise: boolean;

  static {
    defineWatched(this, { sprite: reference(Sprite, 'm_Sprite'), $overrideSprite: reference(Sprite, '') });
    defineProperties(this, {
      type: saved(Int, 'm_Type', IMAGE_ENUMS.Type.Simple),
      preserveAspect: saved(Bool, 'm_PreserveAspect', false),
      pixelsPerUnitMultiplier: saved(atLeast(0.01, Float), 'm_PixelsPerUnitMultiplier', 1),
      fillCenter: saved(Bool, 'm_FillCenter', true),
      fillAmount: saved(Float, 'm_FillAmount', 1, (image, amount) => {
        image.$state.fillAmount = clamp(amount, 0, 1);
      }),
      fillMethod: saved(Int, 'm_FillMethod', IMAGE_ENUMS.FillMethod.Radial360, (image, method) => {
        if (method !== image.fillMethod) image.fillOrigin = 0;
        image.$state.fillMethod = method;
      }),
      fillOrigin: saved(Int, 'm_FillOrigin', 0),
      fillClockwise: saved(Bool, 'm_FillClockwise', true),
    });
    defineClaims(this);
  }

  /** The sprite that shows. */
  get overrideSprite(): Sprite | null {
    return this.$overrideSprite ?? this.sprite;
  }

  set overrideSprite(sprite: Sprite | null) {
    this.$overrideSprite = sprite;
  }

  get mainTexture(): Texture {
    return this.overrideSprite?.texture ?? Texture2D.whiteTexture;
  }

  get pixelsPerUnit(): number {
    return (this.overrideSprite?.pixelsPerUnit ?? 100) / (this.canvas?.referencePixelsPerUnit ?? 100);
  }

  /** Whether it is sliced or tiled. */
  get $hasBorders(): boolean {
    return this.type === IMAGE_ENUMS.Type.Sliced || this.type === IMAGE_ENUMS.Type.Tiled;
  }

  $claim(axis: Axis): Claim {
    const sprite = this.overrideSprite;
    if (!sprite || !this.$hasBorders) return { min: 0, preferred: this.$nativeSize?.[axis] ?? 0 };
    const [left, bottom, right, top] = sprite.$shape.border;
    return { min: 0, preferred: (axis === 'x' ? left + right : bottom + top) / this.pixelsPerUnit };
  }

  protected override get $nativeSize(): Pair | undefined {
    const rect = this.overrideSprite?.$shape.rect;
    return rect && { x: rect[2] / this.pixelsPerUnit, y: rect[3] / this.pixelsPerUnit };
  }
}

export class RawImage extends MaskableGraphic {
  declare texture: Texture | null;
  declare uvRect: Rect;

  static {
    defineProperties(this, {
      texture: reference(Texture, 'm_Texture'),
      uvRect: saved(RectValue, 'm_UVRect', new Rect(0, 0, 1, 1)),
    });
  }

  protected override get $nativeSize(): Pair | undefined {
    const { texture, uvRect } = this;
    if (!texture) return undefined;
    return { x: Math.round(texture.width * uvRect.width), y: Math.round(texture.height * uvRect.height) };
  }
}
