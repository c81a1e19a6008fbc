import { type AssetSource, BUILT_IN_PICTURES, type SpriteShape } from '../../mock/layout/shapes';
import { toError } from '../../runtime/core/errors';
import type { PictureData } from '../../dev-protocol/site-data';
import { fetchFile } from '../fetching';
import { BUILT_IN_SPRITES, placeholderSprite } from './built-in-sprites';
import { decodePicture } from './decode';
import type { Drawable } from './painter';

/** The project's pictures, each fetched when it is first shown. */
export class Sprites {
  private readonly pictures = new Map<string, PictureData>();
  /** By URL: the picture, why it cannot be read, or nothing yet. */
  private images = new Map<string, ImageBitmap | string | undefined>();
  private readonly drawables = new Map<string, Drawable>();
  private readonly excuses = new Set<string>();

  add(pictures: Readonly<Record<string, PictureData>>): void {
    for (const [name, picture] of Object.entries(pictures)) this.pictures.set(name, picture);
  }

  /** Has each picture fetched again the next time that it is shown. */
  forget(): void {
    this.images = new Map();
    this.drawables.clear();
  }

  pictureOf({ guid, file }: AssetSource): PictureData | undefined {
    return this.pictures.get(guid ?? file ?? '');
  }

  /** Why each placeholder since the last call was one. */
  takeExcuses(): string[] {
    const excuses = [...this.excuses];
    this.excuses.clear();
    return excuses;
  }

  /** Gives nothing while the picture is on its way. */
  get(source: AssetSource): Drawable | undefined {
    const { guid, fileID = '' } = source;
    if (guid === BUILT_IN_PICTURES)
      return (
        BUILT_IN_SPRITES.get(fileID)?.() ??
        this.placeholder(`Unity's built-in picture ${fileID} has no look-alike here.`)
      );
    const picture = this.pictureOf(source);
    if (!picture && source.shape) return this.placeholder('A texture that a script made has no pixels here.');
    if (!picture) return this.placeholder(`No picture of the project has the GUID ${guid ?? ''}.`);
    const { url, file, excuse = '' } = picture;
    if (url === undefined) return this.placeholder(`${file} ${excuse}`);
    const image = this.imageAt(url);
    if (image === undefined) return undefined;
    if (typeof image === 'string') return this.placeholder(`${file} cannot be read: ${image}`);
    const shape = source.shape ?? picture.sprites[fileID] ?? picture.whole;
    const key = `${url} ${JSON.stringify(shape)}`;
    const drawable = this.drawables.get(key) ?? cut(image, shape);
    this.drawables.set(key, drawable);
    return drawable;
  }

  private imageAt(url: string): ImageBitmap | string | undefined {
    const { images } = this;
    if (!images.has(url)) {
      images.set(url, undefined);
      void fetchFile(url, () => images.set(url, 'the dev server has not sent it yet'))
        .then(decodePicture)
        .catch((thrown: unknown) => toError(thrown).message)
        .then((image) => images.set(url, image));
    }
    return images.get(url);
  }

  private placeholder(excuse: string): Drawable {
    this.excuses.add(excuse);
    return placeholderSprite();
  }
}

function cut(source: ImageBitmap, { rect, border, pixelsPerUnit }: SpriteShape): Drawable {
  const [x, y, width, height] = rect;
  return { source, rect: [x, source.height - y - height, width, height], border, pixelsPerUnit };
}
