import { mismatch } from '../interop/values';
import { world } from '../world';

type Handler = (...values: unknown[]) => unknown;

/** Gives `holder` a C# event, as `add_name` and `remove_name`, with one list of handlers for each owner. */
function defineAccessors(
  holder: object,
  typeName: string,
  name: string,
  ownerOf: (receiver: object) => object,
): (owner: object, ...values: unknown[]) => void {
  const lists = new WeakMap<object, { handler: Handler; release: () => void }[]>();
  function add(this: object, handler: Handler): void {
    if (typeof handler !== 'function') throw mismatch(`${typeName}.add_${name}`, 'a function', handler);
    const release = world().hold(`a function given to ${typeName}.add_${name} and never removed`);
    const owner = ownerOf(this);
    lists.set(owner, [...(lists.get(owner) ?? []), { handler, release }]);
  }
  function remove(this: object, handler: Handler): void {
    const subscriptions = lists.get(ownerOf(this)) ?? [];
    const index = subscriptions.map((each) => each.handler).lastIndexOf(handler);
    if (index >= 0) subscriptions.splice(index, 1)[0]?.release();
  }
  Object.defineProperty(holder, `add_${name}`, { value: add, configurable: true });
  Object.defineProperty(holder, `remove_${name}`, { value: remove, configurable: true });
  return (owner, ...values) => {
    for (const { handler } of [...(lists.get(owner) ?? [])]) world().guard(() => handler(...values));
  };
}

/** Gives a class a static C# event. The function that it returns raises it. */
export function defineStaticEvent<Arguments extends unknown[] = []>(
  type: { readonly name: string },
  name: string,
): (...values: Arguments) => void {
  const raise = defineAccessors(type, type.name, name, world);
  return (...values) => raise(world(), ...values);
}

/** Gives each instance of a class a C# event. The function that it returns raises one instance's. */
export function defineInstanceEvent(
  type: { readonly name: string; readonly prototype: object },
  name: string,
): (owner: object, ...values: unknown[]) => void {
  return defineAccessors(type.prototype, type.name, name, (receiver) => receiver);
}
