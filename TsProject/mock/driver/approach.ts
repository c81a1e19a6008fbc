// From a target, as a test names it, to the place where a finger lands on it.
import type { PointerMessage } from '../engine/behaviour';
import type { GameObject } from '../engine/objects';
import { Selectable } from '../engine/ui';
import type { AnyClass } from '../interop/strict';
import { locateAll, type Target } from './finder';
import { type Landing, TouchMap, whyInert } from './reach';
import { scrollIntoView, scrollViewsAround } from './scroll-into-view';
import { handlerOf, lineageOf } from './touch';

/** What an action is done to. */
export interface Need {
  /** Its name, for a target that has none. */
  readonly name: string;
  /** It must get one of these from the finger. */
  readonly messages: readonly PointerMessage[];
  readonly receiverOf: (match: GameObject) => GameObject | undefined;
}

function takerOf(name: string, ...messages: PointerMessage[]): Need {
  // A disabled control is what the test meant, and is refused as that.
  const isMeant = (node: GameObject): boolean =>
    handlerOf(node, ...messages) === node ||
    messages.some((message) => node.$find(Selectable)?.[message] !== undefined);
  return { name, messages, receiverOf: (match) => lineageOf(match).find(isMeant) };
}

export const TAP = takerOf('Button', '$onPointerClick', '$onPointerDown');
export const PRESS = takerOf(
  'component that takes touches',
  '$onPointerDown',
  '$onPointerClick',
  '$onDrag',
  '$onPointerEnter',
);
export const DRAG = takerOf('component that takes drags', '$onDrag');

export function controlOf(name: string, type: AnyClass): Need {
  return { ...TAP, name, receiverOf: (match) => lineageOf(match).find((above) => above.$find(type)) };
}

export interface Approach extends Landing {
  readonly receiver: GameObject;
}

/** The way to the first match that a player could touch, or else what is in the way of the first. */
export async function approach(
  root: GameObject,
  target: Target,
  need: Need,
  runFrame: () => Promise<void>,
): Promise<Approach | string> {
  let obstacle: string | undefined;
  let map: TouchMap | undefined;
  for (const match of locateAll(root, target)) {
    const receiver = match.$isDestroyed ? undefined : need.receiverOf(match);
    if (!receiver) continue;
    const refusal = whyInert(match.activeInHierarchy ? receiver : match);
    let aim = refusal ?? (map ??= new TouchMap()).aimAt(receiver, need.messages, match);
    const views = map && !refusal && typeof aim === 'string' ? scrollViewsAround(receiver) : [];
    const outermost = views.at(-1)?.gameObject;
    // Only a view that can itself be touched is scrolled.
    const hold = outermost && map?.aimWithin(outermost);
    if (typeof hold === 'object') {
      scrollIntoView(receiver, views);
      await runFrame();
      map = new TouchMap();
      if (match.$isDestroyed) aim = 'it was destroyed as it was scrolled into view';
      else aim = whyInert(receiver) ?? map.aimAt(receiver, need.messages, match);
    }
    if (typeof aim !== 'string') return { ...aim, receiver };
    obstacle ??=
      typeof hold === 'string' ? `${aim}; and its scroll view cannot be scrolled, as ${hold}` : aim;
  }
  return obstacle ?? `it has no ${need.name}, and is part of none`;
}
