import type { PrefabNode } from '../../prefabs/model';
import { LoadState } from '../../runtime/unity/signals';
import type { GameObject } from '../engine/objects';
import { buildPrefabAsset } from '../engine/prefab-asset';
import type { Channel } from './channel';

/** Where the mock finds prefabs: files in Node, or data that was read beforehand. */
export type PrefabSource = (key: string) => PrefabNode | undefined;

/** `AssetBridge.cs`. A load is done on the next frame, unless a test holds or fails its key. */
export class AssetBridge {
  readonly $held = new Set<string>();
  readonly $failures = new Map<string, string>();
  private readonly pending = new Map<number, string>();
  private readonly loaded = new Map<number, GameObject>();

  constructor(
    private readonly channel: Channel,
    private readonly source: PrefabSource,
  ) {}

  get $isLoading(): boolean {
    return [...this.pending.values()].some((key) => !this.$held.has(key));
  }

  Load(key: string): number {
    return this.channel.acquire(`the asset '${key}'`, (id) => {
      this.pending.set(id, key);
      return () => {
        this.pending.delete(id);
        this.loaded.delete(id);
      };
    });
  }

  Get(id: number): GameObject | null {
    return this.loaded.get(id) ?? null;
  }

  /** One function for each signal that is due, since promise jobs run between them. */
  $poll(): (() => void)[] {
    return [...this.pending]
      .filter(([, key]) => !this.$held.has(key))
      .map(
        ([id, key]) =>
          () =>
            this.finish(id, key),
      );
  }

  private finish(id: number, key: string): void {
    if (!this.pending.delete(id)) return;
    const failure = this.$failures.get(key);
    const prefab = failure === undefined ? this.source(key) : undefined;
    if (prefab) this.loaded.set(id, buildPrefabAsset(prefab));
    const reason = failure ?? 'No Resources folder holds a GameObject at that path.';
    this.channel.send(id, 1, prefab ? LoadState.Done : LoadState.Failed, prefab ? null : reason);
  }
}
