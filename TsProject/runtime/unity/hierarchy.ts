import type { Scope } from '../core/scope';
import { destroy, isAlive } from './liveness';

type RectTransform = CS.UnityEngine.RectTransform;

/** What the game puts under the host's root: the scenes, the input blocker, then the groups above both. */
export class Hierarchy {
  /** Inactive, so that what is made under it stays asleep until it is moved. */
  readonly waiting: RectTransform;
  readonly #scenes: RectTransform;
  readonly #blocker: CS.UnityEngine.GameObject;
  readonly #groups = new Map<string, RectTransform>();

  constructor(ui: CS.PuerStage.UiBridge, groups: readonly string[], scope: Scope) {
    const stage = ui.CreateNode('PuerStage', ui.Root);
    const { gameObject } = stage;
    scope.add(() => destroy(gameObject));
    this.waiting = ui.CreateNode('Waiting', stage);
    this.waiting.gameObject.SetActive(false);
    this.#scenes = ui.CreateNode('Scenes', stage);
    this.#blocker = ui.CreateShield('InputBlocker', stage, 0).gameObject;
    this.#blocker.SetActive(false);
    for (const name of groups) this.#groups.set(name, ui.CreateNode(name, stage));
  }

  /** Where the lowest screens of `group` go, or without one, the scenes. */
  floorOf(group: string | undefined): RectTransform {
    return (group === undefined ? undefined : this.#groups.get(group)) ?? this.#scenes;
  }

  setInputBlocked(blocked: boolean): void {
    if (isAlive(this.#blocker)) this.#blocker.SetActive(blocked);
  }
}
