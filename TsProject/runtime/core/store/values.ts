import { IS_DEVELOPMENT } from '../development';
import { isPlainObject, MAX_DEPTH, setOwn } from '../plain-data';

/** An array or a plain object. A path leads into nothing else, and anything else is compared by identity. */
export type Container = Record<string, unknown>;

export function isContainer(value: unknown): value is Container {
  return Array.isArray(value) || isPlainObject(value);
}

/** No object inherits one of these, so a field that holds one is its own. */
export function isScalar(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean';
}

/** Neither what is inherited nor an array's `length` is a child. */
export function childOf(value: unknown, key: string): unknown {
  return isContainer(value) && Object.prototype.propertyIsEnumerable.call(value, key)
    ? value[key]
    : undefined;
}

export function assign(container: Container, key: string, value: unknown): void {
  if (key in Object.prototype) setOwn(container, key, value);
  else container[key] = value;
}

/** In development, changing what a store handed out throws, where it would otherwise go unheard. */
export function seal<T extends object>(container: T): T {
  return IS_DEVELOPMENT ? Object.freeze(container) : container;
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || Object.is(a, b);
}

export function isEqual(a: unknown, b: unknown, depth = 0): boolean {
  if (isSame(a, b)) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  if (depth > MAX_DEPTH || keys.length !== Object.keys(b).length) return false;
  for (const key of keys) {
    if (!(key in b) || (a[key] !== b[key] && !isEqual(a[key], childOf(b, key), depth + 1))) return false;
  }
  return true;
}

/**
 * A copy of `value` that reuses each part of `old` that is equal, so it is `old` itself if nothing differs.
 * As in JSON, a field that is `undefined` is left out.
 */
export function adopt(value: unknown, old: unknown, path: string, depth: number): unknown {
  if (isSame(value, old)) return old;
  if (!isContainer(value)) return value;
  if (depth > MAX_DEPTH) {
    throw new Error(`The value for '${path}' contains itself, or is nested more than ${MAX_DEPTH} deep.`);
  }
  const isList = Array.isArray(value);
  const copy = (isList ? [] : {}) as Container;
  let isUnchanged = isContainer(old) && Array.isArray(old) === isList;
  let size = 0;
  for (const key of Object.keys(value)) {
    const before = childOf(old, key);
    const after = adopt(value[key], before, path, depth + 1);
    if (after === undefined && !isList) continue;
    assign(copy, key, after);
    isUnchanged &&= isSame(after, before);
    size++;
  }
  return isUnchanged && size === Object.keys(old as Container).length ? old : seal(copy);
}
