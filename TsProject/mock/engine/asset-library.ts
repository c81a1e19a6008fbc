import {
  IN_RESOURCES,
  type Picture,
  type PrefabNode,
  type Resource,
  type SavedAsset,
  SPRITE_ID,
  TEXTURE_ID,
} from '../../prefabs/model';
import type { AnyClass } from '../interop/strict';
import { perWorld } from '../world';
import { AssetObjects } from './asset-objects';
import { AudioClip } from './audio';
import type { GameObject } from './objects';
import { OpaqueAsset, TextAsset } from './opaque-asset';
import { Sprite, Texture2D } from './pictures';
import type { ComponentLookup } from './prefab-asset';
import type { UnityObject } from './unity-object';

/** Where the mock finds assets: files in Node, or data that was read beforehand. */
export interface AssetSources {
  readonly prefabs: (key: string) => PrefabNode | undefined;
  readonly pictures?: (key: string) => Picture | undefined;
  /** The files with this key that are neither. A text file is read only if it is wanted. */
  readonly others?: (key: string, wantsText: boolean) => readonly SavedAsset[];
  /** What is at or under a path in the Resources folders. Without it, every key is taken for one of theirs. */
  readonly resources?: (path: string) => readonly Resource[];
  /** The file that a reference with this GUID leads to. */
  readonly referred?: (guid: string) => SavedAsset | undefined;
}

const nameOf = (file: string): string => file.replace(/^.*\/|\.\w+$/g, '');

/** `IAssetLoader`. What `load` throws fails that load. */
export interface AssetLoaderMock {
  load(key: string): AssetLoadMock;
}

/** `IAssetLoad`. */
export interface AssetLoadMock {
  /** The key of the project's prefab or picture that it gives. */
  readonly asset: string;
  /** Called exactly once, whether or not the load is done. */
  dispose?(): void;
}

/** What a test has arranged for loads, by key. It outlasts a kill. */
export class LoadConditions {
  readonly held = new Set<string>();
  readonly failures = new Map<string, string>();
  readonly seconds = new Map<string, number>();
  /** How long a scene takes to unload. */
  readonly unloadSeconds = new Map<string, number>();
  /** Pictures that are in no file. */
  readonly pictures = new Set<string>();
  /** Clips that are in no file. */
  readonly sounds = new Set<string>();
  loader: AssetLoaderMock | undefined;
}

const installed = perWorld<{ library?: AssetLibrary }>(() => ({}));

/** The assets of the current process. */
export const library = (): AssetLibrary => installed().library as AssetLibrary;

/** The assets of one process. Loading a key twice gives the same object. */
export class AssetLibrary {
  private readonly prefabs = new Map<string, GameObject>();
  private readonly addedClips = new Map<string, UnityObject[]>();
  private readonly objects: AssetObjects;

  constructor(
    private readonly sources: AssetSources,
    readonly conditions: LoadConditions,
    lookUp: ComponentLookup,
  ) {
    this.objects = new AssetObjects((guid) => sources.referred?.(guid), lookUp);
    installed().library = this;
  }

  find(key: string, type: AnyClass): UnityObject | undefined {
    if (this.conditions.failures.has(key)) return undefined;
    const isWanted = (asset: UnityObject): boolean => asset instanceof type;
    return (
      this.prefabAt(key, type).find(isWanted) ??
      this.pictureAt(key).find(isWanted) ??
      this.addedClipAt(key).find(isWanted) ??
      this.othersAt(key, type).find(isWanted)
    );
  }

  /** The key that finds `path` in Resources and nowhere else. What a test adds is in no file, so every loader finds it. */
  resourceKey(path: string): string {
    const isAdded = this.conditions.pictures.has(path) || this.conditions.sounds.has(path);
    return isAdded || !this.sources.resources ? path : IN_RESOURCES + path;
  }

  /** Every `type` at or under `path`, the sprites of a sheet too. A prefab counts once. */
  resourcesAt(path: string, type: AnyClass): UnityObject[] {
    const isWanted = (asset: UnityObject): boolean => asset instanceof type;
    return (this.sources.resources?.(path) ?? []).flatMap(({ key: found, sheet }) => {
      const key = IN_RESOURCES + found;
      const picture = this.pictureAt(key);
      const sprites = sheet.flatMap((sprite) => this.assetsOf(key, sprite));
      return [
        ...this.prefabAt(key, type).filter(isWanted).slice(0, 1),
        ...(sheet.length > 0 ? [...picture.slice(0, 1), ...sprites] : picture),
        ...this.othersAt(key, type),
      ].filter(isWanted);
    });
  }

  /** Has each prefab and saved asset read again the next time that it is loaded. */
  forget(): void {
    this.prefabs.clear();
    this.objects.forget();
  }

  /** Its root, which can also be loaded as any of its components. */
  private prefabAt(key: string, type: AnyClass): UnityObject[] {
    if (type.prototype instanceof OpaqueAsset) return [];
    const prefab = this.prefabs.has(key) ? undefined : this.sources.prefabs(key);
    if (prefab) this.prefabs.set(key, this.objects.ofPrefab(prefab).root);
    const root = this.prefabs.get(key);
    if (!root) return [];
    return root instanceof type ? [root] : root.$components;
  }

  private addedClipAt(key: string): UnityObject[] {
    if (this.conditions.sounds.has(key) && !this.addedClips.has(key))
      this.addedClips.set(key, [new AudioClip(nameOf(key))]);
    return this.addedClips.get(key) ?? [];
  }

  private pictureAt(key: string): UnityObject[] {
    const picture = this.sources.pictures?.(key);
    return picture || this.conditions.pictures.has(key) ? this.assetsOf(key, picture) : [];
  }

  private othersAt(key: string, type: AnyClass): UnityObject[] {
    const wantsText = type === TextAsset || TextAsset.prototype instanceof type;
    return this.sources.others?.(key, wantsText).flatMap((asset) => this.objects.ofFile(asset)) ?? [];
  }

  /** Its texture and its sprite, or the one sprite of a sheet that it names. */
  private assetsOf(key: string, picture: Picture | undefined): UnityObject[] {
    const { file, guid, isSheet, sprite } = picture ?? {};
    const name = sprite?.name ?? (file === undefined ? key.replace(/^.*\//, '') : nameOf(file));
    const source = { file, ...(sprite?.fileID !== undefined && { fileID: sprite.fileID }) };
    const owner = guid ?? file ?? key;
    // A sheet as a whole is no sprite of Unity's, and an old sheet gives the usual id to its first one.
    const spriteId = sprite?.fileID ?? (isSheet ? '' : SPRITE_ID);
    const own = this.objects.shared(owner, spriteId, () => new Sprite(name, source));
    return sprite ? [own] : [this.objects.shared(owner, TEXTURE_ID, () => new Texture2D(name, source)), own];
  }
}

/** One load on its way, which a test may hold, slow down or fail. */
export class PendingLoad {
  private waited = 0;

  constructor(
    private readonly library: AssetLibrary,
    readonly key: string,
    private readonly type: AnyClass,
    /** The asset that is given, where a loader makes that another than the one asked for. */
    private readonly given = key,
  ) {}

  get isHeld(): boolean {
    return this.library.conditions.held.has(this.key);
  }

  /** Lets a frame pass, and gives the progress: 1 once it is over. */
  advance(seconds: number): number {
    const length = this.library.conditions.seconds.get(this.key) ?? 0;
    if (!this.isHeld) this.waited += seconds;
    if (this.waited < length) return this.waited / length;
    return this.isHeld ? 0 : 1;
  }

  get asset(): UnityObject | undefined {
    return this.library.conditions.failures.has(this.key)
      ? undefined
      : this.library.find(this.given, this.type);
  }

  get failure(): string {
    return (
      this.library.conditions.failures.get(this.key) ?? `The project has no ${this.type.name} with that key.`
    );
  }
}
