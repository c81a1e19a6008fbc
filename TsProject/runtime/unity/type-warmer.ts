import type { Services } from '../core/modules/services';
import type { Prefab } from './prefab';

type Use = () => unknown;

/**
 * PuerTS wraps every member of a C# class when a script first uses it, which can take several frames' time. So the
 * classes that the next screens will need are used ahead of them, one on each frame on which nothing is navigating.
 */
export class TypeWarmer {
  readonly #waiting: Use[] = [];
  readonly #used = new Set<unknown>();
  #stop: (() => void) | undefined;

  constructor(
    private readonly game: Services,
    private readonly isBusy: () => boolean,
  ) {}

  /** Those that transitions and lists use. */
  addCommon(bridge: CS.PuerStage.Bridge): void {
    this.#add(() => CS.UnityEngine.Vector3);
    this.#add(() => CS.UnityEngine.Color);
    this.#add(() => CS.UnityEngine.Time);
    this.#add(() => CS.UnityEngine.CanvasGroup);
    this.#add(() => CS.PuerStage.MotionBridge);
    this.#add(() => bridge.Lists);
  }

  /** Those of a prefab's members, and of the prefabs inside it. */
  addPrefab(prefab: Partial<Prefab<unknown>>): void {
    const members = Object.values(prefab.members ?? {});
    for (const member of members) {
      if (member.type) this.#add(member.type);
      if (member.prefab) members.push(...Object.values(member.prefab.members));
    }
  }

  #add(use: Use): void {
    this.#waiting.push(use);
    this.#stop ??= this.game.clock.onFrame(this.game.scope, () => this.isBusy() || this.#useNext());
  }

  #useNext(): void {
    for (let use = this.#waiting.shift(); use; use = this.#waiting.shift()) {
      const before = this.#used.size;
      if (this.#used.add(use()).size > before) return;
    }
    this.#stop?.();
    this.#stop = undefined;
  }
}
