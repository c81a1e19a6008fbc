import type { Scope } from '../core/scope';
import type { PlacedNode, Placement } from '../scenes/screens/view';
import { findComponent } from './components';
import type { EngineAccess } from './engine';
import { destroy, isAlive } from './liveness';

type GameObject = CS.UnityEngine.GameObject;
type RectTransform = CS.UnityEngine.RectTransform;

const BACKDROP_OPACITY = 0.6;
/** A layer's parent may be a small dialog, and the backdrop must still reach the edges of the screen. */
const BACKDROP_OVERHANG = 20_000;

/** A view's objects in the hierarchy: its root, and the backdrop beneath it if it is modal. */
export class ViewNode implements PlacedNode {
  readonly transform: RectTransform;
  #backdrop: GameObject | undefined;
  #restorePose: (() => void) | undefined;

  /** A node that is not `owned` belongs to another view's prefab, and goes with that. */
  constructor(
    readonly gameObject: GameObject,
    readonly owned: boolean,
  ) {
    this.transform = gameObject.transform as RectTransform;
  }

  /** Takes on a prefab's new `instance`. Without one, it is an empty node that fills `parent`. */
  static create(
    engine: EngineAccess,
    name: string,
    instance: GameObject | undefined,
    parent: RectTransform,
  ): ViewNode {
    if (!instance) return new ViewNode(engine.bridge.Ui.CreateNode(name, parent).gameObject, true);
    const node = new ViewNode(instance, true);
    engine.bridge.Ui.FitRoot(node.transform);
    node.gameObject.SetActive(true);
    return node;
  }

  arrange(engine: EngineAccess, { backdrop, behind, parent }: Placement, scope: Scope): void {
    if (backdrop) {
      const { Ui, Controls } = engine.bridge;
      const button = Ui.CreateShield(
        `${this.gameObject.name}Backdrop`,
        this.transform.parent,
        BACKDROP_OPACITY,
      );
      this.#backdrop = button.gameObject;
      if (parent)
        (button.transform as RectTransform).sizeDelta = new CS.UnityEngine.Vector2(
          BACKDROP_OVERHANG,
          BACKDROP_OVERHANG,
        );
      engine.channel.own(Controls.OnClick(button), scope, () => backdrop.onTap());
      this.raise();
    }
    if (behind) this.transform.SetAsFirstSibling();
  }

  raise(): void {
    this.#backdrop?.transform.SetAsLastSibling();
    this.transform.SetAsLastSibling();
  }

  notePose(): void {
    const { gameObject, transform } = this;
    if (!isAlive(gameObject)) return;
    const { anchoredPosition, localScale, localEulerAngles } = transform;
    const group = (): CS.UnityEngine.CanvasGroup | undefined =>
      findComponent(gameObject, CS.UnityEngine.CanvasGroup);
    const alpha = group()?.alpha ?? 1;
    this.#restorePose = () => {
      Object.assign(transform, { anchoredPosition, localScale, localEulerAngles });
      // The transition may have added it.
      const faded = group();
      if (faded) faded.alpha = alpha;
    };
  }

  hide(): void {
    if (!isAlive(this.gameObject)) return;
    this.#setActive(false);
    this.#restorePose?.();
  }

  show(behind: boolean): void {
    this.#setActive(true);
    if (behind) this.transform.SetAsFirstSibling();
    else this.raise();
  }

  remove(): void {
    destroy(this.#backdrop);
    if (this.owned) destroy(this.gameObject);
  }

  #setActive(isActive: boolean): void {
    this.#backdrop?.SetActive(isActive);
    this.gameObject.SetActive(isActive);
  }
}
