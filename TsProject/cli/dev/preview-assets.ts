import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { readFont } from '../../mock/node/fonts';
import { readPicture } from '../../mock/node/pictures';
import { isBuiltIn } from '../../mock/node/shapes';
import { ProjectError } from '../../prefabs/errors';
import { asFields, asText, type Fields, nodesOf } from '../../prefabs/model';
import { UnityProject } from '../../prefabs/project';
import { PICTURE } from '../../prefabs/sprites';
import type { AssetData, FontData, PictureData } from '../../dev-protocol/site-data';
import { isLfsPointer } from '../git-lfs';
import { changesProject } from './file-kinds';

export interface Served {
  readonly type: string;
  readonly body: string | Buffer;
}

/** The formats that both Unity and the page read. */
const FILE_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.bmp', 'image/bmp'],
  ['.tga', 'image/x-tga'],
  ['.psd', 'image/vnd.adobe.photoshop'],
  ['.ttf', 'font/ttf'],
  ['.otf', 'font/otf'],
]);

/** The message of a user's mistake. Anything else is thrown on. */
export function problemOf(thrown: unknown): string {
  if (thrown instanceof ProjectError) return thrown.message;
  throw thrown;
}

/** The project's assets, read as the page asks for them. */
export class PreviewAssets {
  private opened: UnityProject | undefined;
  /** A file has a URL only once a prefab or a key has led to it. */
  private readonly filesByUrl = new Map<string, string>();
  /** What the served data refers to. The page can ask for no other GUID. */
  private readonly referredGuids = new Set<string>();

  constructor(private readonly folder: string) {}

  keys(): string[] {
    return this.project.keys().map(([key]) => key);
  }

  describe(key: string): AssetData {
    return this.withPictures(() => {
      const [prefab, picture] = [this.project.prefabAt(key), this.project.pictureAt(key)];
      const others = this.project.othersAt(key, false);
      const resources = this.project.resourcesAt(key);
      return {
        prefab,
        picture,
        ...(others.length > 0 && { others }),
        ...(resources.length > 0 && { resources }),
      };
    });
  }

  /** For a load that may give a TextAsset. No other reads a text file, and so none fails for one that is damaged. */
  describeWithText(key: string): AssetData {
    return this.withPictures(() => {
      const others = this.project.othersAt(key, true);
      // A text file may hold anything, such as a key to a service, so the page gets only those that a player would.
      for (const { file } of others.filter(({ text }) => text !== undefined)) {
        const problem = this.project.keyTable.whyUnserved(file, key);
        if (problem !== undefined) throw new ProjectError(file, problem);
      }
      return { others };
    });
  }

  /** The viewer shows any prefab of its list, although no asset system may give that to a game. */
  describeViewed(key: string): AssetData {
    return this.withPictures(() => {
      const file = this.project.keyTable.prefabWith(key);
      return file === undefined ? {} : { prefab: this.project.prefab(file) };
    });
  }

  describeReferred(guid: string): AssetData {
    return this.withPictures(() => {
      const asset = this.referredGuids.has(guid) ? this.project.assetWith(guid) : undefined;
      return asset ? { others: [asset] } : {};
    });
  }

  font(guid: string): FontData | undefined {
    const file = isBuiltIn(guid) ? undefined : this.project.fileOf(guid);
    const font = file === undefined ? undefined : readFont(this.project, file);
    if (!font) return undefined;
    const { advanceOf, ...metrics } = font.shape;
    const advances = Object.fromEntries(font.characters().map((code) => [code, advanceOf(code)]));
    return { metrics, advances, url: this.offer(font.file) };
  }

  async file(url: string): Promise<Served | undefined> {
    const file = this.filesByUrl.get(url);
    if (file === undefined || !this.exists(file)) return undefined;
    return { type: typeOf(file) as string, body: await readFile(join(this.folder, file)) };
  }

  update(changedPaths: readonly string[]): void {
    // Saving code, the commonest change, must not have the project searched again.
    const assets = changedPaths.filter(changesProject);
    // The settings say which prefabs have a key.
    if (assets.includes(join(this.folder, 'package.json'))) this.opened = undefined;
    if (assets.length > 0) this.opened?.refresh(assets);
  }

  private get project(): UnityProject {
    return (this.opened ??= new UnityProject(this.folder));
  }

  private withPictures(read: () => Omit<AssetData, 'pictures'>): AssetData {
    try {
      const data = read();
      const references = referencesIn(data);
      for (const { guid } of references) this.referredGuids.add(asText(guid));
      // Type 3 is an imported file. Scripts and prefabs are among those, and are known by their own fileIDs.
      const imported = references.filter(({ type, fileID }) => type === '3' && fileID !== '11500000');
      const guids = new Set(imported.map(({ guid }) => asText(guid)));
      const files = new Map([...guids].map((guid) => [guid, this.project.fileOf(guid)]));
      if (data.picture) files.set(data.picture.file, data.picture.file);
      const pictures: Record<string, PictureData> = {};
      for (const [name, file] of files)
        if (file && PICTURE.test(file) && this.exists(file)) pictures[name] = this.describePicture(file);
      return { ...data, pictures };
    } catch (thrown) {
      return { pictures: {}, problem: problemOf(thrown) };
    }
  }

  private describePicture(file: string): PictureData {
    const excuse = this.excuseFor(file);
    return { ...readPicture(this.folder, file), file, ...(excuse ? { excuse } : { url: this.offer(file) }) };
  }

  private excuseFor(file: string): string | undefined {
    if (isLfsPointer(join(this.folder, file))) return 'is a Git LFS pointer. Run `git lfs pull`.';
    return typeOf(file) ? undefined : 'is in a format that the preview does not read.';
  }

  /** A file has a URL only if a browser can use it. */
  private offer(file: string | undefined): string | undefined {
    if (file === undefined || typeOf(file) === undefined || !this.exists(file)) return undefined;
    const url = `/files/${Buffer.from(file).toString('base64url')}`;
    this.filesByUrl.set(url, file);
    return url;
  }

  private exists(file: string): boolean {
    return existsSync(join(this.folder, file));
  }
}

function typeOf(file: string): string | undefined {
  return FILE_TYPES.get(extname(file).toLowerCase());
}

/** Each reference to another file. */
function referencesIn({ prefab, others = [] }: Omit<AssetData, 'pictures'>): Fields[] {
  const roots = [prefab, ...others.map((asset) => asset.prefab)].filter((root) => root !== undefined);
  const parts = [
    ...roots.flatMap(nodesOf).flatMap(({ components }) => components),
    ...others.flatMap(({ objects }) => objects),
  ];
  const fields = parts.map((part) => part.fields);
  // Lists and [Serializable] objects may hold them at any depth.
  for (const holder of fields)
    for (const value of Object.values(holder).flat())
      if (typeof value === 'object') fields.push(asFields(value));
  return fields.filter(({ guid }) => guid !== undefined);
}
