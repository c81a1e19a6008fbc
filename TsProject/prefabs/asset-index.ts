import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isRecord, readBytes, readJsonObject } from './files';
import { scan } from './scan';

/** Looking for one kind spares reading the `.meta` of every picture and sound. */
export type AssetKind = 'prefab' | 'script' | 'other';

/** The path from `folder` to `path`, as the project writes it. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, resolve(folder, path)).replaceAll('\\', '/');
}

/** Some folders' files, read no sooner than they are asked for. */
class Shelf {
  private scanned: string[] | undefined;
  private readonly guids = new Map<AssetKind, Map<string, string>>();

  constructor(
    private readonly folder: string,
    private readonly tops: () => readonly string[],
  ) {}

  get files(): readonly string[] {
    return (this.scanned ??= scan(this.folder, this.tops()));
  }

  find(guid: string, kind: AssetKind): string | undefined {
    const guids = this.guids.get(kind) ?? this.readGuids(kind);
    this.guids.set(kind, guids);
    return guids.get(guid);
  }

  private readGuids(kind: AssetKind): Map<string, string> {
    const guids = new Map<string, string>();
    for (const meta of this.files) {
      const file = meta.slice(0, -'.meta'.length);
      if (!meta.endsWith('.meta') || kindOf(file) !== kind || !existsSync(resolve(this.folder, meta)))
        continue;
      const guid = /^\ufeff?guid: *["']?(\w+)/m.exec(readBytes(this.folder, meta).toString())?.[1];
      // A `.meta` that a move left behind has the same GUID as the real one.
      if (guid !== undefined && (!guids.has(guid) || existsSync(resolve(this.folder, file))))
        guids.set(guid, file);
    }
    return guids;
  }
}

export function kindOf(file: string): AssetKind {
  if (/\.prefab$/i.test(file)) return 'prefab';
  return /\.cs$/i.test(file) ? 'script' : 'other';
}

/** Which files a project has, and which has a given GUID. */
export class AssetIndex {
  private readonly own: Shelf;
  private readonly borrowed: Shelf;
  private linked: Map<string, string> | undefined;

  constructor(
    private readonly folder: string,
    alsoSearch: readonly string[],
  ) {
    this.own = new Shelf(folder, () => ['.', ...this.linkedPackages().keys()]);
    this.borrowed = new Shelf(folder, () => [...alsoSearch, 'Library/PackageCache']);
  }

  /** The project's own prefabs. Those of downloaded packages are only found by GUID. */
  prefabs(): string[] {
    return this.own.files.filter((file) => kindOf(file) === 'prefab');
  }

  find(guid: string, kind: AssetKind): string | undefined {
    return this.own.find(guid, kind) ?? this.borrowed.find(guid, kind);
  }

  /** The path as Unity shows it, where a package goes by its name, whatever its folder is called. */
  assetPathOf(file: string): string {
    for (const [top, name] of this.linkedPackages()) {
      if (file.startsWith(`${top}/`)) return `Packages/${name}${file.slice(top.length)}`;
    }
    const top = /^Packages\/[^/]+(?=\/)/.exec(file)?.[0];
    if (top === undefined || !existsSync(join(this.folder, top, 'package.json'))) return file;
    const { name } = readJsonObject(this.folder, `${top}/package.json`);
    return typeof name === 'string' ? `Packages/${name}${file.slice(top.length)}` : file;
  }

  /** The names of the packages that the manifest takes from a folder, by that folder. */
  private linkedPackages(): Map<string, string> {
    if (this.linked) return this.linked;
    const manifest = 'Packages/manifest.json';
    const { dependencies } = existsSync(join(this.folder, manifest))
      ? readJsonObject(this.folder, manifest)
      : {};
    this.linked = new Map();
    for (const [name, source] of Object.entries(isRecord(dependencies) ? dependencies : {})) {
      if (typeof source !== 'string' || !source.startsWith('file:')) continue;
      this.linked.set(
        pathFrom(this.folder, resolve(this.folder, 'Packages', source.slice('file:'.length))),
        name,
      );
    }
    return this.linked;
  }
}
