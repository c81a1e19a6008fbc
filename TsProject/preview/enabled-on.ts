import type { Behaviour } from '../mock/engine/behaviour';
import type { GameObject } from '../mock/engine/objects';
import type { AnyClass } from '../mock/interop/strict';

/** The first enabled component of a class. */
export function enabledOn<T extends Behaviour>(node: GameObject, type: AnyClass<T>): T | undefined {
  return node.$components.find((part): part is T => part instanceof type && part.enabled);
}
