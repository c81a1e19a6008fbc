import type { PrefabNode } from '../../prefabs/model';
import type { AnyClass } from '../interop/strict';

import { buildPrefabAsset, type ComponentLookup } from './prefab-asset';
import { Sprite, Texture2D, type UnityObject } from './unity-object';

/** Where the mock finds assets: files in Node, or data that was read beforehand. */
export interface AssetSources {
  readonly prefabs: (key: string) => PrefabNode | undefined;
  /** The project's file for the picture with this key. */
  readonly pictures?: (key: string) => string | undefined;
}

/** What a test has arranged for loads, by key. It outlasts a kill. */
export class LoadConditions {
  readonly held = new Set<string>();
  readonly failures = new Map<string, string>();
  readonly seconds = new Map<string, number>();
  /** Pictures that are in no file. */
  readonly pictures = new Set<string>();
}

/** The assets of one process. Loading a key twice gives the same object. */
export class AssetLibrary {
  private readonly loaded = new Map<string, UnityObject[]>();

  constructor(
    private readonly sources: AssetSources,
    readonly conditions: LoadConditions,
    private readonly lookUp: ComponentLookup,
  ) {}

  find(key: string, type: AnyClass): UnityObject | undefined {
    if (this.conditions.failures.has(key)) return undefined;
    const assets = this.loaded.get(key) ?? this.read(key);
    if (assets.length > 0) this.loaded.set(key, assets);
    return assets.find((asset) => asset instanceof type);
  }

  private read(key: string): UnityObject[] {
    const prefab = this.sources.prefabs(key);
    const root = prefab && buildPrefabAsset(prefab, this.lookUp);
    const file = this.sources.pictures?.(key);
    const name = key.slice(key.lastIndexOf('/') + 1);
    const isPicture = file !== undefined || this.conditions.pictures.has(key);
    return [
      ...(root ? [root, ...root.$components] : []),
      ...(isPicture ? [new Texture2D(name, { file }), new Sprite(name, { file })] : []),
    ];
  }
}

/** One load on its way, which a test may hold, slow down or fail. */
export class PendingLoad {
  private waited = 0;

  constructor(
    private readonly library: AssetLibrary,
    readonly key: string,
    private readonly type: AnyClass,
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
    return this.library.find(this.key, this.type);
  }

  get failure(): string {
    return (
      this.library.conditions.failures.get(this.key) ?? `The project has no ${this.type.name} with that key.`
    );
  }
}
