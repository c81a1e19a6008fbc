import { csEnum } from '../interop/strict';
import { Float, instanceOf, Int } from '../interop/values';
import { type AssetSource, type SpriteShape, spriteShapeOf } from '../layout/shapes';
import { perWorld, world } from '../world';
import { OpaqueAsset } from './opaque-asset';
import { Rect, RectValue, type Vector2, Vector2Value, Vector4, Vector4Value } from './structs';

type Saved = ConstructorParameters<typeof OpaqueAsset>;
type Sides = [number, number, number, number];

export class Texture extends OpaqueAsset {
  get width(): number {
    return this.$whole.rect[2];
  }

  get height(): number {
    return this.$whole.rect[3];
  }

  private get $whole(): SpriteShape {
    return spriteShapeOf(world().device.shapes, { ...this.$native(this.$source), fileID: undefined });
  }
}

export const TextureFormat = csEnum('UnityEngine.TextureFormat', {
  ...{ Alpha8: 1, ARGB4444: 2, RGB24: 3, RGBA32: 4, ARGB32: 5, RGB565: 7, R16: 9, DXT1: 10, DXT5: 12 },
  ...{ RGBA4444: 13, BGRA32: 14, RHalf: 15, RGBAHalf: 17, RFloat: 18, RGBAFloat: 20 },
});

export const SpriteMeshType = csEnum('UnityEngine.SpriteMeshType', { FullRect: 0, Tight: 1 });

export function blankPicture(width: unknown, height: unknown, where: string): AssetSource {
  const rect = [0, 0, Int.take(width, where), Int.take(height, where)] as const;
  return { shape: { rect, border: [0, 0, 0, 0], pixelsPerUnit: 100 } };
}

const white = perWorld(() => new Texture2D('UnityWhite', blankPicture(4, 4, 'whiteTexture')));

export class Texture2D extends Texture {
  /** A script gives a width and a height. */
  constructor(nameOrWidth: Saved[0] | number, sourceOrHeight?: AssetSource | number, load?: Saved[2]) {
    const isMade = typeof nameOrWidth === 'number';
    super(
      isMade ? '' : nameOrWidth,
      isMade ? blankPicture(nameOrWidth, sourceOrHeight, 'new Texture2D') : (sourceOrHeight as AssetSource),
      isMade ? undefined : load,
    );
    this.$wasMade = isMade;
  }

  static get whiteTexture(): Texture2D {
    return white();
  }

  /** It has no pixels to read into, or to upload. */
  ReadPixels(source: Rect): void {
    RectValue.take(this.$native(source), 'Texture2D.ReadPixels');
  }

  Apply(): void {
    this.$native(this);
  }
}

export class Sprite extends OpaqueAsset {
  private $texture: Texture2D | undefined;

  /** Between `pixelsPerUnit` and the border come two settings of the mesh. */
  static Create(
    texture: Texture2D | null,
    rect: Rect,
    pivot: Vector2,
    pixelsPerUnit = 100,
    ...rest: unknown[]
  ): Sprite | null {
    const where = 'Sprite.Create';
    if (texture == null) return null;
    const { width, height, $source } = instanceOf(Texture2D, texture, where);
    const part = RectValue.take(rect, where);
    Vector2Value.take(pivot, where);
    if (part.xMax > width || part.yMax > height)
      throw new Error(
        `ArgumentException: a sprite of ${part.ToString()} does not fit a texture of ${width} by ${height}.`,
      );
    if (!(Float.take(pixelsPerUnit, where) > 0))
      throw new Error("ArgumentException: a sprite's pixelsPerUnit must be above 0.");
    const border = Vector4Value.take(rest[2] ?? Vector4.zero, where).$values as Sides;
    const shape = { rect: [part.x, part.y, part.width, part.height] as const, border, pixelsPerUnit };
    return Object.assign(new Sprite('', { ...$source, shape }), { $wasMade: true, $texture: texture });
  }

  get $shape(): SpriteShape {
    return spriteShapeOf(world().device.shapes, this.$source);
  }

  get rect(): Rect {
    return new Rect(...this.$native(this.$shape).rect);
  }

  get border(): Vector4 {
    return new Vector4(...this.$native(this.$shape).border);
  }

  get pixelsPerUnit(): number {
    return this.$native(this.$shape).pixelsPerUnit;
  }

  /** As if it were in no atlas. */
  get texture(): Texture2D {
    return (this.$texture ??= new Texture2D(() => this.name, this.$source));
  }
}
