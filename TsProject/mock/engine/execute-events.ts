import { type AnyClass, CsObject, fullNameOf } from '../interop/strict';
import { instanceOf } from '../interop/values';
import { world } from '../world';
import { Behaviour, type PointerMessage } from './behaviour';
import { isLeftButton, type PointerEventData } from './event-system';
import { GameObject } from './objects';
import { defineConstants } from './settings';

/** `ExecuteEvents.EventFunction`, which a script only hands back. */
class EventFunction extends CsObject {
  constructor(
    readonly $handler: AnyClass,
    readonly $message: PointerMessage,
  ) {
    super();
  }
}

const EVENTS =
  'PointerEnter PointerDown PointerUp PointerClick PointerExit InitializePotentialDrag BeginDrag Drag EndDrag Drop';

const FUNCTIONS = new Map(
  EVENTS.split(' ').map((event) => [
    event,
    new EventFunction(class extends CsObject {}, `$on${event}` as PointerMessage),
  ]),
);

/** The interfaces that a script gives to `puer.$genericMethod`. */
export const HANDLER_TYPES = Object.fromEntries(
  [...FUNCTIONS].map(([event, { $handler }]) => [`I${event}Handler`, $handler]),
);

/** It sends what a finger can. All its methods are generic. */
export class ExecuteEvents extends CsObject {
  static {
    for (const [event, functor] of FUNCTIONS) {
      const name = event === 'InitializePotentialDrag' ? event : `${event}Handler`;
      defineConstants(this, { [name.charAt(0).toLowerCase() + name.slice(1)]: functor });
    }
  }

  /** Gives whether `target` has a handler. What one throws goes to the console. */
  static $genericExecute(
    handler: AnyClass,
    target: GameObject | null,
    eventData: PointerEventData,
    functor: EventFunction,
  ): boolean {
    const { $handler, $message } = instanceOf(EventFunction, functor, 'ExecuteEvents');
    if ($handler !== handler)
      throw new TypeError(`This ExecuteEvents method takes the function of ${fullNameOf(handler)}.`);
    if (target == null || instanceOf(GameObject, target, 'ExecuteEvents').$isDestroyed) return false;
    if (!isLeftButton(eventData)) throw new Error('The mock has a finger, and no button but the left.');
    const takers = target.$components.filter(
      (part): part is Behaviour => part instanceof Behaviour && part.isActiveAndEnabled && !!part[$message],
    );
    for (const taker of takers) world().guard(() => taker[$message]?.(eventData));
    return takers.length > 0;
  }

  /** Gives the nearest object, from `root` up, that has a handler. */
  static $genericExecuteHierarchy(
    handler: AnyClass,
    root: GameObject | null,
    eventData: PointerEventData,
    functor: EventFunction,
  ): GameObject | null {
    const lineage = root == null ? [] : instanceOf(GameObject, root, 'ExecuteEvents').transform.$lineage();
    const nodes = lineage.map(({ gameObject }) => gameObject);
    return nodes.find((node) => ExecuteEvents.$genericExecute(handler, node, eventData, functor)) ?? null;
  }
}
