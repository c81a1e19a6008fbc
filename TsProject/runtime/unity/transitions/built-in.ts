import type { Move, Transition } from '../../scenes/routes/transition';
import { HOST } from '../../scenes/screens/view';
import type { BaseViewComponent } from '../base-view-component';
import { ensureComponent } from '../components';
import { Engine } from '../engine';
import { setPosition, setScale } from '../motion';
import { tween } from './tween';

type Play = (view: BaseViewComponent, move: Move) => void | Promise<void>;

/** Declares a transition of your own. `move.scope` ends when the move does. */
export function defineTransition(transition: { enter: Play; exit: Play }): Transition {
  return transition;
}

/** Returns how to pose a view that is 0 to 1 shown. */
type Poser = (view: BaseViewComponent, move: Move) => (shown: number) => void;

/** A transition whose way out is its way in, reversed. */
function reversible(
  seconds: number,
  poser: Poser,
  startsUnseen: (view: BaseViewComponent) => boolean = () => true,
): Transition {
  return defineTransition({
    enter(view, move) {
      const pose = poser(view, move);
      const { context, services } = view[HOST];
      const isUnseen = !move.beneath && startsUnseen(view);
      const reveal = isUnseen ? services.get(Engine).entrances.conceal(context, move.scope) : undefined;
      return tween(view, move, seconds, (t) => {
        if (t > 0) reveal?.();
        pose(t);
      });
    },
    exit(view, move) {
      const pose = poser(view, move);
      return tween(view, move, seconds, (t) => pose(1 - t));
    },
  });
}

function fader(view: BaseViewComponent, { beneath }: Move): (shown: number) => void {
  // The lower screen stays solid, or what lies behind both would show through.
  if (beneath) return () => undefined;
  const group = ensureComponent(view.gameObject, CS.UnityEngine.CanvasGroup);
  const { alpha } = group;
  return (shown) => (group.alpha = alpha * shown);
}

/** Fades a screen in and out. */
export function fade({ seconds = 0.25 } = {}): Transition {
  return reversible(seconds, fader);
}

/** Grows a little as it fades in: for dialogs. */
export function pop({ seconds = 0.2 } = {}): Transition {
  return reversible(seconds, (view, move) => {
    if (move.beneath) return () => undefined;
    const fadeTo = fader(view, move);
    const { transform } = view;
    const { x, y, z } = transform.localScale;
    return (shown) => {
      const scale = 0.85 + 0.15 * shown;
      setScale(transform, x * scale, y * scale, z);
      fadeTo(shown);
    };
  });
}

const DIRECTIONS = { left: [-1, 0], right: [1, 0], top: [0, 1], bottom: [0, -1] } as const;
/** How far the lower screen drifts the other way, as a part of its size. */
const DRIFT = -0.3;

/** The options of `slide`. By default it comes from the right, in 0.3 seconds. */
export interface SlideOptions {
  readonly from?: keyof typeof DIRECTIONS;
  readonly seconds?: number;
}

/** Slides a screen in from one edge, and back out. The screen beneath drifts a little way with it. */
export function slide({ from = 'right', seconds = 0.3 }: SlideOptions = {}): Transition {
  const [right, up] = DIRECTIONS[from];
  const lengthOf = (node: CS.UnityEngine.Transform): number =>
    (node as CS.UnityEngine.RectTransform).rect[right ? 'width' : 'height'];
  // It starts just outside its parent, which may be a slot or a dialog.
  const startsUnseen = (view: BaseViewComponent): boolean =>
    lengthOf(view.transform.parent) >= lengthOf(view[HOST].services.get(Engine).bridge.Ui.Root);
  const poser: Poser = ({ transform }, { beneath }) => {
    const length = lengthOf(transform.parent);
    const { x, y } = transform.anchoredPosition;
    return (shown) => {
      const away = length * (1 - shown) * (beneath ? DRIFT : 1);
      setPosition(transform, x + right * away, y + up * away);
    };
  };
  return reversible(seconds, poser, startsUnseen);
}
