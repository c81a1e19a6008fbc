import { toError } from '../../runtime/core/errors';
import { LoadState } from '../../runtime/unity/signals';
import { type AssetLibrary, type AssetLoadMock, PendingLoad } from '../engine/asset-library';
import type { UnityObject } from '../engine/unity-object';
import type { AnyClass } from '../interop/strict';
import { classOf, type Type } from '../interop/system';
import type { Channel } from './channel';
import { SceneLoad, type SharedScenes } from './scenes';

type Load = Pick<PendingLoad, 'isHeld' | 'advance' | 'asset' | 'failure'> | SceneLoad;

const describe = (thrown: unknown): string => `The asset loader threw: ${toError(thrown).message}`;

/** `AssetBridge.cs`. A load is done on the next frame, unless a test holds, slows or fails its key. */
export class AssetBridge {
  private readonly pending = new Map<number, Load>();
  private readonly loaded = new Map<number, UnityObject>();
  private readonly scenes: SharedScenes = new Map();

  constructor(
    private readonly channel: Channel,
    private readonly library: AssetLibrary,
  ) {}

  get $isLoading(): boolean {
    return [...this.pending.values()].some((load) => !load.isHeld);
  }

  Load(key: string, type: Type): number {
    const { load, served } = this.start(key, classOf(type, 'AssetBridge.Load'));
    return this.channel.acquire(`the asset '${key}'`, (id) => {
      this.pending.set(id, load);
      return () => {
        this.pending.delete(id);
        this.loaded.delete(id);
        served?.dispose?.();
      };
    });
  }

  Get(id: number): UnityObject | null {
    return this.loaded.get(id) ?? null;
  }

  /** One function for each signal that is due, since promise jobs run between them. */
  $poll(seconds: number): (() => void)[] {
    const moving = [...this.pending].filter(([, load]) => !load.isHeld);
    return moving.map(([id, load]) => this.report.bind(this, id, load, load.advance(seconds)));
  }

  private start(key: string, type: AnyClass): { load: Load; served?: Pick<AssetLoadMock, 'dispose'> } {
    if (type === (CS.UnityEngine.SceneManagement.Scene as unknown)) {
      const load = new SceneLoad(key, this.scenes, this.library.conditions);
      return { load, served: load };
    }
    try {
      const served = this.library.conditions.loader?.load(key);
      return { load: new PendingLoad(this.library, key, type, served?.asset), served };
    } catch (thrown) {
      return { load: { isHeld: false, advance: () => 1, asset: undefined, failure: describe(thrown) } };
    }
  }

  private report(id: number, load: Load, progress: number): void {
    if (progress < 1) return void this.channel.send(id, progress, LoadState.Loading);
    if (!this.pending.delete(id)) return;
    const failure = this.finish(id, load);
    this.channel.send(id, 1, failure === null ? LoadState.Done : LoadState.Failed, failure);
  }

  /** Gives the reason for a failure. */
  private finish(id: number, load: Load): string | null {
    if (load instanceof SceneLoad) return load.failure;
    try {
      const { asset } = load;
      if (asset) this.loaded.set(id, asset);
      return asset ? null : load.failure;
    } catch (thrown) {
      return describe(thrown);
    }
  }
}
