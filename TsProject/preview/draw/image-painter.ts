import type { AssetSource } from '../../mock/layout/shapes';
import { type Graphic, Image, RawImage } from '../../mock/engine/ui';
import { IMAGE_ENUMS } from '../../mock/engine/ui/graphics';
import type { Pair } from '../../mock/layout/sizes';
import { element, setStyle } from '../dom';
import { cssColor, type Rgba } from './colors';
import type { Drawable, Painter } from './painter';
import { fillMask, slicesOf } from './slices';
import type { Sprites } from './sprites';

const ImageType = IMAGE_ENUMS.Type;
const LONGEST_SIDE = 2048;

/** An Image or a RawImage: a plain colour, or a bitmap that is drawn again only when it would differ. */
export class ImagePainter implements Painter {
  readonly element = element('canvas', 'graphic');
  private drawn: { readonly sprite: Drawable; readonly look: string } | undefined;
  private shape: string | undefined;

  constructor(
    private readonly graphic: Graphic,
    private readonly sprites: Sprites,
  ) {
    this.element.width = this.element.height = 0;
  }

  /** What a Mask with this image lets through, as a CSS mask. */
  get mask(): string {
    if (!this.drawn || this.element.width === 0) return '';
    return (this.shape ??= `url(${stencilOf(this.element).toDataURL()}) 0 0 / 100% 100%`);
  }

  paint(color: Rgba, size: Pair, density: number): void {
    const { graphic, source } = this;
    const tint = cssColor({ ...color, a: 1 });
    const keepsAspect = graphic instanceof Image && graphic.preserveAspect && !this.hasBorders;
    const { pivot } = graphic.rectTransform;
    // What a game's own kind of graphic draws is unknown, and is often nothing.
    const isPlain = !source && (graphic instanceof Image || graphic instanceof RawImage);
    setStyle(this.element, {
      background: isPlain ? tint : '',
      opacity: `${color.a}`,
      mask: source && graphic instanceof Image && this.type === ImageType.Filled ? fillOf(graphic) : '',
      objectFit: keepsAspect ? 'contain' : '',
      objectPosition: `${pivot.x * 100}% ${(1 - pivot.y) * 100}%`,
    });
    const sprite = source && this.sprites.get(source);
    if (!sprite) {
      this.clear();
      return;
    }

    const area = areaOf(graphic, sprite);
    const fit = Math.min(size.x / area[2], size.y / area[3]);
    const [width, height] = keepsAspect ? [area[2] * fit, area[3] * fit] : [size.x, size.y];
    // In steps, so that an image is not drawn again on each frame of a zoom.
    const scale = Math.min(2 ** Math.ceil(Math.log2(density)), LONGEST_SIDE / Math.max(width, height));
    const look = JSON.stringify([width, height, scale, tint, area, this.type, this.slicing]);
    if (this.drawn?.sprite === sprite && this.drawn.look === look) return;
    this.clear();
    this.drawn = { sprite, look };
    if (!(width > 0 && height > 0 && scale > 0)) return;
    Object.assign(this.element, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const context = this.element.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    this.drawSlices(context, { ...sprite, rect: area }, scale);
    multiplyPixels(context, color);
  }

  private clear(): void {
    if (this.drawn) this.element.width = this.element.height = 0;
    this.drawn = this.shape = undefined;
  }

  private get source(): AssetSource | undefined {
    const { graphic } = this;
    if (graphic instanceof Image) return graphic.overrideSprite?.$source;
    return graphic instanceof RawImage ? graphic.texture?.$source : undefined;
  }

  private get type(): number {
    return this.graphic instanceof Image ? this.graphic.type : ImageType.Simple;
  }

  private get hasBorders(): boolean {
    return this.graphic instanceof Image && this.graphic.$hasBorders;
  }

  /** `unitsPerPixel` is how many canvas units a pixel of a sprite with one pixel to the unit would cover. */
  private get slicing(): { readonly unitsPerPixel: number; readonly fillsCentre: boolean } {
    const { graphic } = this;
    const image = graphic instanceof Image ? graphic : undefined;
    const units = graphic.canvas?.referencePixelsPerUnit ?? 100;
    return {
      unitsPerPixel: units / (image?.pixelsPerUnitMultiplier ?? 1),
      fillsCentre: image?.fillCenter ?? true,
    };
  }

  private drawSlices(context: CanvasRenderingContext2D, sprite: Drawable, scale: number): void {
    const { unitsPerPixel, fillsCentre } = this.slicing;
    const [x, y, width, height] = sprite.rect;
    const [left, bottom, right, top] = this.hasBorders ? sprite.border : [0, 0, 0, 0];
    const zoom = (scale * unitsPerPixel) / sprite.pixelsPerUnit;
    const columns = slicesOf(width, [left, right], zoom, context.canvas.width);
    const rows = slicesOf(height, [top, bottom], zoom, context.canvas.height);
    const isHollow = left + bottom + right + top > 0 && !fillsCentre;
    for (const column of columns) {
      for (const row of rows) {
        if (isHollow && column === columns[1] && row === rows[1]) continue;
        const from = [x + column.from, y + row.from, column.fromSize, row.fromSize] as const;
        const to = [column.to, row.to, column.toSize, row.toSize] as const;
        if (Math.min(column.fromSize, row.fromSize, column.toSize, row.toSize) <= 0) continue;
        if (this.type === ImageType.Tiled) tile(context, sprite.source, from, to, zoom);
        else context.drawImage(sprite.source, ...from, ...to);
      }
    }
  }
}

/** Unity masks with a stencil: a pixel that is not wholly clear lets everything through. */
function stencilOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = canvas;
  const image = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  const { data } = image;
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 0) data[at] = 255;
  const stencil = Object.assign(element('canvas'), { width, height });
  stencil.getContext('2d')?.putImageData(image, 0, 0);
  return stencil;
}

/** The canvas's own `multiply` would lighten what is partly clear. */
function multiplyPixels(context: CanvasRenderingContext2D, { r, g, b }: Rgba): void {
  if (r === 1 && g === 1 && b === 1) return;
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = image;
  for (const [channel, factor] of [r, g, b].entries())
    for (let at = channel; at < data.length; at += 4) data[at] = (data[at] as number) * factor;
  context.putImageData(image, 0, 0);
}

type Area = Drawable['rect'];

/** From the bottom left, as Unity lays tiles. */
function tile(
  context: CanvasRenderingContext2D,
  source: CanvasImageSource,
  from: Area,
  to: Area,
  zoom: number,
) {
  const piece = Object.assign(element('canvas'), { width: from[2], height: from[3] });
  piece.getContext('2d')?.drawImage(source, ...from, 0, 0, piece.width, piece.height);
  const pattern = context.createPattern(piece, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().translate(to[0], to[1] + to[3]).scale(zoom));
  context.fillStyle = pattern;
  context.fillRect(...to);
}

function areaOf(graphic: Graphic, { rect }: Drawable): Area {
  if (!(graphic instanceof RawImage)) return rect;
  const { x, y, width, height } = graphic.uvRect;
  return [x * rect[2], (1 - y - height) * rect[3], width * rect[2], height * rect[3]];
}

function fillOf(image: Image): string {
  return fillMask({
    method: image.fillMethod,
    origin: image.fillOrigin,
    isClockwise: image.fillClockwise,
    amount: image.fillAmount,
  });
}
