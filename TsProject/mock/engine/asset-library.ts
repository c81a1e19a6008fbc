import type { PrefabNode } from '../../prefabs/model';
import type { AnyClass } from '../interop/strict';

import type { GameObject } from './objects';
import { buildPrefabAsset, type ComponentLookup } from './prefab-asset';
import { Sprite, Texture2D, type UnityObject } from './unity-object';

/** Where the mock finds assets: files in Node, or data that was read beforehand. */
export interface AssetSources {
  readonly prefabs: (key: string) => PrefabNode | undefined;
  /** The project's file for the picture with this key. */
  readonly pictures?: (key: string) => string | undefined;
}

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
  loader: AssetLoaderMock | undefined;
}

/** The assets of one process. Loading a key twice gives the same object. */
export class AssetLibrary {
  private readonly prefabs = new Map<string, GameObject>();
  private readonly pictures = new Map<string, UnityObject[]>();

  constructor(
    private readonly sources: AssetSources,
    readonly conditions: LoadConditions,
    private readonly lookUp: ComponentLookup,
  ) {}

  find(key: string, type: AnyClass): UnityObject | undefined {
    if (this.conditions.failures.has(key)) return undefined;
    const isWanted = (asset: UnityObject): boolean => asset instanceof type;
    return this.prefabAt(key).find(isWanted) ?? this.pictureAt(key).find(isWanted);
  }

  /** Has each prefab read again the next time that it is loaded. */
  forgetPrefabs(): void {
    this.prefabs.clear();
  }

  /** Its root, which can also be loaded as any of its components. */
  private prefabAt(key: string): UnityObject[] {
    const prefab = this.prefabs.has(key) ? undefined : this.sources.prefabs(key);
    if (prefab) this.prefabs.set(key, buildPrefabAsset(prefab, this.lookUp));
    const root = this.prefabs.get(key);
    return root ? [root, ...root.$components] : [];
  }

  private pictureAt(key: string): UnityObject[] {
    const file = this.sources.pictures?.(key);
    if (file === undefined && !this.conditions.pictures.has(key)) return [];
    const name = (file?.replace(/\.\w+$/, '') ?? key).replace(/^.*\//, '');
    const assets = this.pictures.get(key) ?? [new Texture2D(name, { file }), new Sprite(name, { file })];
    this.pictures.set(key, assets);
    return assets;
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
