import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { AssetIndex, pathFrom } from './asset-index';
import { ProjectError } from './errors';
import { readText } from './files';
import { type LoadKey, loadKeyOf } from './keys';
import { groupBy } from './lists';
import type { PrefabNode } from './model';
import { PrefabReader } from './reader';
import { isFolder } from './scan';
import { badSetting, type PrefabSettings, prefabSettingsOf, readSettings } from './settings';

export interface ProjectOptions {
  /** In place of those in the project's package.json. */
  readonly settings?: PrefabSettings;
  /** Folders to find GUIDs in although Unity would not, such as a package's `Samples~`. */
  readonly alsoSearch?: readonly string[];
}

interface Loadable extends LoadKey {
  readonly file: string;
}

/** The prefabs of a Unity project. Paths are from its folder, with forward slashes. */
export class UnityProject {
  readonly folder: string;
  readonly settings: PrefabSettings;
  private readonly alsoSearch: readonly string[];
  private index: AssetIndex;
  private reader: PrefabReader;
  /** By key, in lower case. */
  private loadables: Map<string, Loadable[]> | undefined;

  constructor(folder: string, { settings, alsoSearch = [] }: ProjectOptions = {}) {
    this.folder = resolve(folder);
    if (!isFolder(this.folder))
      throw new ProjectError(this.folder, "is not a folder. Name the Unity project's folder.");
    this.settings = settings ?? prefabSettingsOf(readSettings(this.folder));
    this.alsoSearch = alsoSearch.map((path) => pathFrom(this.folder, path));
    this.index = new AssetIndex(this.folder, this.alsoSearch);
    this.reader = new PrefabReader(this.folder, this.index, this.settings.scripts);
  }

  /** The result is shared: do not change it. */
  prefab(file: string): PrefabNode {
    return this.reader.read(pathFrom(this.folder, file));
  }

  /** The prefab's file, and those of all that it nests or is a variant of. */
  filesOf(file: string): string[] {
    return [...this.reader.filesOf(pathFrom(this.folder, file))];
  }

  /** What a game gets when it loads `key`. */
  prefabAt(key: string): PrefabNode | undefined {
    const [match, rival] = (this.loadablesByKey().get(key.toLowerCase()) ?? []).filter(
      (loadable) => loadable.ignoresCase || loadable.key === key,
    );
    if (match && rival) {
      throw new ProjectError(
        match.file,
        `and ${rival.file} have the same load key, '${key}'. Rename one, or change puerstage.prefabs.key or .folders in package.json.`,
      );
    }
    return match && this.reader.read(match.file);
  }

  /** Each prefab that a game can load, with its key. */
  keys(): [key: string, file: string][] {
    return [...this.loadablesByKey().values()].flat().map(({ key, file }) => [key, file]);
  }

  /** The prefabs that Resources can load, by key. */
  resources(): Map<string, string> {
    const loadables = [...this.loadablesByKey().values()].flat();
    return new Map(loadables.filter(({ ignoresCase }) => ignoresCase).map(({ key, file }) => [key, file]));
  }

  /** The path as Unity shows it, where a package goes by its name. */
  assetPathOf(file: string): string {
    return this.index.assetPathOf(file);
  }

  read(file: string): string {
    return readText(this.folder, file);
  }

  fileOf(guid: string): string | undefined {
    return (
      this.index.find(guid, 'prefab') ?? this.index.find(guid, 'script') ?? this.index.find(guid, 'other')
    );
  }

  /** Takes note that files were saved, added or deleted. If they are all edited prefabs, the rest is kept. */
  refresh(paths: readonly string[]): void {
    const files = paths.map((path) => pathFrom(this.folder, path));
    const prefabs = new Set(this.index.prefabs());
    if (files.every((file) => prefabs.has(file) && existsSync(resolve(this.folder, file)))) {
      this.reader.forget(files);
      return;
    }
    this.index = new AssetIndex(this.folder, this.alsoSearch);
    this.reader = new PrefabReader(this.folder, this.index, this.settings.scripts);
    this.loadables = undefined;
  }

  private loadablesByKey(): Map<string, Loadable[]> {
    if (this.loadables) return this.loadables;
    const prefabs = this.index.prefabs().map((file) => ({ file, assetPath: this.assetPathOf(file) }));
    const barren = this.settings.folders?.find(
      (folder) => !prefabs.some(({ assetPath }) => assetPath.startsWith(`${folder}/`)),
    );
    if (barren !== undefined)
      throw badSetting(
        'puerstage.prefabs.folders',
        `${barren} holds no prefab. Write it as Unity shows it, from Assets or Packages.`,
      );
    const loadables = prefabs.flatMap(({ file, assetPath }) => {
      const key = loadKeyOf(assetPath, this.settings);
      return key ? [{ ...key, file }] : [];
    });
    return (this.loadables = groupBy(loadables, ({ key }) => key.toLowerCase()));
  }
}
