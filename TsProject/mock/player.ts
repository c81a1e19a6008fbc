import { Signal, SLOT_NAME } from '../runtime/unity/signals';
import type { PrefabSource } from './bridge/assets';
import { Bridge } from './bridge/bridge';
import { UnityEngine } from './engine/namespace';
import { Type } from './engine/objects';
import { World } from './world';

/** What differs between Node, a browser and QuickJS. */
export interface Platform {
  readonly prefabs: PrefabSource;
  /** Resolves once every promise job that is queued, or that those queue, has run. */
  drainJobs(): Promise<void>;
}

/** One process of the mocked app: it installs `CS`, and plays the part of `StageHost`. */
export class Player {
  readonly world = new World();
  readonly bridge: Bridge;
  private readonly globals: Record<string, unknown>;

  constructor(
    private readonly platform: Platform,
    files: Map<string, string>,
  ) {
    World.current = this.world;
    this.bridge = new Bridge(platform.prefabs, files);
    this.globals = {
      CS: { UnityEngine, PuerStage: { Bridge: { Current: this.bridge } } },
      puer: { $typeof: (type: Type['$class']) => new Type(type) },
      [SLOT_NAME]: this.bridge.$channel.slot,
    };
    Object.assign(globalThis, this.globals);
  }

  /** An outermost call into the game. As on PuerTS, promise jobs run when it returns. */
  async enter<T>(call: () => T): Promise<T> {
    try {
      return call();
    } finally {
      await this.platform.drainJobs();
    }
  }

  signal(id: number, x = 0, y = 0, text: string | null = null): Promise<boolean> {
    return this.enter(() => this.bridge.$channel.send(id, x, y, text));
  }

  async frame(seconds: number): Promise<void> {
    for (const report of this.bridge.Assets.$poll()) await this.enter(report);
    await this.signal(Signal.Frame, seconds * this.world.timeScale, seconds);
    await this.enter(() => this.world.endFrame(seconds));
  }

  uninstall(): void {
    if (World.current !== this.world) return;
    World.current = undefined;
    for (const name of Object.keys(this.globals)) Reflect.deleteProperty(globalThis, name);
  }
}
