import { asText, type Field } from '../../prefabs/model';
import { type AnyClass, CsObject, fullNameOf } from './strict';

/** Turns a `{ fileID }` of a prefab into the object that it names, if that is a `type`. */
export type Resolve = (reference: Field, type: AnyClass) => unknown;

/** How values of one C# type cross the boundary. */
export interface Kind<T> {
  /** A script's value as C# gets it. Throws where PuerTS would silently pass something else. */
  take(value: unknown, where: string): T;
  /** C#'s value as a script gets it. */
  give?(value: T): T;
  /** The value that a prefab holds. */
  read?(field: Field, resolve: Resolve): T;
}

function describeValue(value: unknown): string {
  if (value instanceof CsObject) return `a ${fullNameOf(value)}`;
  if (Array.isArray(value)) return 'a JS array';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return 'an object literal';
  if (typeof value === 'string') return `the string ${JSON.stringify(value)}`;
  return value == null ? String(value) : `the ${typeof value} ${(value as number).toString()}`;
}

export function mismatch(where: string, wanted: string, value: unknown, advice = ''): TypeError {
  return new TypeError(
    `${where} takes ${wanted}, and was given ${describeValue(value)}. ${advice}`.trimEnd(),
  );
}

export const Float = {
  take(value, where) {
    if (typeof value === 'number') return Math.fround(value);
    throw mismatch(where, 'a float', value, 'PuerTS would pass NaN or 0.');
  },
  read: (field) => Math.fround(Number(field)),
} satisfies Kind<number>;

/** Also an enum. */
export const Int = {
  take(value, where) {
    if (typeof value === 'number') return value | 0;
    throw mismatch(where, 'an int or an enum', value, 'PuerTS would pass 0.');
  },
  read: (field) => Number(field),
} satisfies Kind<number>;

export const Double = {
  take(value, where) {
    if (typeof value === 'number') return value;
    throw mismatch(where, 'a number', value, 'PuerTS would pass NaN or 0.');
  },
  read: (field) => Number(field),
} satisfies Kind<number>;

export const Long = {
  take(value, where) {
    if (typeof value === 'bigint') return value;
    throw mismatch(where, 'a long', value, 'PuerTS would pass 0. Use a BigInt, such as 5n.');
  },
  read: (field) => BigInt(asText(field)),
} satisfies Kind<bigint>;

export const Bool = {
  take(value, where) {
    if (typeof value === 'boolean') return value;
    throw mismatch(where, 'a bool', value, 'Pass true or false.');
  },
  read: (field) => field !== '0',
} satisfies Kind<boolean>;

export const NullableString = {
  take(value, where) {
    if (value == null) return null;
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    throw mismatch(where, 'a string', value, 'Convert it first.');
  },
  read: asText,
} satisfies Kind<string | null>;

/** A string that Unity stores as empty when it is null. */
export const Str = {
  take: (value, where) => NullableString.take(value, where) ?? '',
  read: asText,
} satisfies Kind<string>;

/** An argument that must be an instance of `type`. */
export function instanceOf<T>(type: AnyClass<T>, value: unknown, where: string): T {
  if (value instanceof type) return value;
  const wouldBeNull = typeof value === 'object' && value !== null && !(value instanceof CsObject);
  const advice = Array.isArray(value)
    ? 'PuerTS would pass null. Use CS.System.Array.CreateInstance, or puer.$generic for a List.'
    : 'PuerTS would pass null.';
  throw mismatch(where, `a ${fullNameOf(type)}`, value, wouldBeNull ? advice : '');
}

/** `value`, or a copy if Unity saves it by value. */
export function ownCopy(value: unknown, copyOf = (part: unknown): unknown => ownCopy(part)): unknown {
  return (value instanceof CsObject && value.$copy?.(copyOf)) || value;
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : Math.min(value, most);
}
