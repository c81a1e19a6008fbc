/** Copying recurses, and QuickJS has room for about 200 calls. */
export const MAX_DEPTH = 64;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function hasOwn(holder: object, key: string): boolean {
  return Object.prototype.hasOwnProperty.call(holder, key);
}

/** Reads without finding what every object inherits, such as `constructor`. */
export function getOwn(holder: object, key: string): unknown {
  return hasOwn(holder, key) ? (holder as Record<string, unknown>)[key] : undefined;
}

/** Assigns without letting a key called `__proto__` change the prototype. */
export function setOwn(target: object, key: string, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * A deep copy of what JSON can hold. Anything else is an error that names its field, starting from `path`.
 * As in JSON, a field that is `undefined` is left out.
 */
export function copyData<T>(value: T, path: string): T {
  return copy(value, path, isJsonScalar, []) as T;
}

/** As {@link copyData}, for what stays in memory: the language's own values, such as dates, pass as they are. */
export function copyState<T>(value: T, path: string): T {
  return copy(value, path, isBuiltIn, []) as T;
}

function isJsonScalar(value: unknown): boolean {
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** A function, or an instance of a game's class, would bring its old code through a hot reload. */
function isBuiltIn(value: unknown): boolean {
  if (Object(value) !== value || ArrayBuffer.isView(value)) return true;
  return [Date, Map, Set, ArrayBuffer].includes((value as object).constructor as never);
}

function copy(
  value: unknown,
  path: string,
  passes: (value: unknown) => boolean,
  ancestors: unknown[],
): unknown {
  if (passes(value)) return value;
  if (!Array.isArray(value) && !isPlainObject(value)) throw notData(path, `is ${kindOf(value)}`);
  if (ancestors.includes(value)) throw notData(path, 'contains itself');
  if (ancestors.length === MAX_DEPTH) throw notData(path, `is nested more than ${MAX_DEPTH} deep`);

  ancestors.push(value);
  let result: object;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (let i = 0; i < value.length; i++) items.push(copy(value[i], `${path}[${i}]`, passes, ancestors));
    result = items;
  } else {
    result = {};
    for (const [key, field] of Object.entries(value)) {
      if (field !== undefined) setOwn(result, key, copy(field, `${path}.${key}`, passes, ancestors));
    }
  }
  ancestors.pop();
  return result;
}

function kindOf(value: unknown): string {
  if (value === undefined || typeof value === 'number') return String(value);
  if (typeof value !== 'object') return `a ${typeof value}`;
  return `an instance of ${(value as { constructor?: { name: string } }).constructor?.name ?? 'a class'}`;
}

function notData(path: string, problem: string): Error {
  return new Error(
    `${path} ${problem}, so it cannot be saved. Keep to strings, finite numbers, booleans, null, arrays and plain objects.`,
  );
}
