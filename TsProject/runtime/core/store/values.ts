import { IS_DEVELOPMENT } from '../development';
import { isPlainObject, setOwn } from '../plain-data';

/** An array or a plain object. A path leads into nothing else, and anything else is compared by identity. */
export type Container = Record<string, unknown>;

/** The lack of a child. An array's item that is `undefined` still holds its place. */
export const ABSENT = Symbol();

export function isContainer(value: unknown): value is Container {
  return Array.isArray(value) || isPlainObject(value);
}

/** No object inherits one of these, so a field that holds one is its own. */
export function isScalar(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean';
}

/** Neither what is inherited nor an array's `length` is a child. */
export function hasChild(value: unknown, key: string): value is Container {
  return isContainer(value) && Object.prototype.propertyIsEnumerable.call(value, key);
}

export function childOf(value: unknown, key: string): unknown {
  return hasChild(value, key) ? value[key] : undefined;
}

/** `ABSENT` removes a record's entry, or an array's last item. */
export function put(container: Container, key: string, value: unknown): void {
  if (value !== ABSENT) {
    if (key in Object.prototype) setOwn(container, key, value);
    else container[key] = value;
  } else if (Array.isArray(container)) container.pop();
  else Reflect.deleteProperty(container, key);
}

/** In development, changing what a store handed out throws, where it would otherwise go unheard. */
export function seal<T extends object>(container: T): T {
  return IS_DEVELOPMENT ? Object.freeze(container) : container;
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || Object.is(a, b);
}
