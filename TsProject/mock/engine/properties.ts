import { asFields, type Field, type Fields } from '../../prefabs/model';
import type { AnyClass } from '../interop/strict';
import { Struct } from '../interop/struct';
import { instanceOf, type Kind } from '../interop/values';
import { world } from '../world';
import type { UnityObject } from './unity-object';

/** One property of a component: its type, where a prefab keeps it, and what setting it does. */
export interface Property<Owner = never, T = unknown> {
  readonly kind: Kind<T>;
  /** The way to it among the serialized fields. */
  readonly path: readonly string[];
  readonly initial: T;
  /** Runs in place of storing the value. */
  set?(owner: Owner, value: T): void;
}

/** `field` is a dotted path, or empty for a property that no prefab holds. */
export function saved<Owner, T>(
  kind: Kind<T>,
  field: string,
  initial: NoInfer<T>,
  set?: (owner: Owner, value: T) => void,
): Property<Owner, T> {
  return { kind, path: field.split('.'), initial, set };
}

/** For a property whose setter raises a number to `least`. */
export function atLeast(least: number, kind: Kind<number>): Kind<number> {
  return { ...kind, take: (value, where) => Math.max(kind.take(value, where), Math.fround(least)) };
}

/** A property that refers to another object. */
export function reference<Owner, T extends UnityObject>(
  type: AnyClass<T>,
  field: string,
  set?: (owner: Owner, value: T | null) => void,
): Property<Owner, T | null> {
  const kind: Kind<T | null> = {
    take: (value, where) => (value == null ? null : instanceOf(type, value, where)),
    give: (value) => (value?.$isDestroyed && !world().device.fakeNulls ? null : value),
    read: (target, resolve) => resolve(target, type) as T | null,
  };
  return saved(kind, field, null, set);
}

interface Stateful extends UnityObject {
  readonly $state: Record<string, unknown>;
}

interface StatefulClass<Owner> {
  readonly prototype: Owner;
  readonly name: string;
  /** A script's fields are C#'s own, so they can be read after its object is destroyed. */
  readonly $isScript: boolean;
  $properties: readonly (readonly [string, Property])[];
}

/** What lies at a path among saved fields. */
export function savedAt(fields: Fields | undefined, path: readonly string[]): Field | undefined {
  let field: Field | undefined = fields;
  for (const step of path) {
    if (field === undefined) break;
    field = Array.isArray(field) ? field[Number(step)] : asFields(field)[step];
  }
  return field;
}

/** What was set; or else what the prefab saved, read now if it has not been; or else the default. */
export function valueOf(owner: Stateful, name: string, { kind, path, initial }: Property): unknown {
  const { $state } = owner;
  if (name in $state) return $state[name];
  const { $values } = owner;
  const field = savedAt($values?.serialized?.fields, path);
  if (field === undefined || !$values || !kind.read) return initial;
  return ($state[name] = kind.read(field, $values.resolve));
}

/** Gives a class checked accessors over `$state`, which prefabs fill and `Instantiate` copies. */
export function defineProperties<Owner extends Stateful>(
  type: StatefulClass<Owner>,
  properties: { readonly [Name in keyof Owner]?: Property<Owner, Owner[Name]> },
): void {
  const entries = Object.entries(properties) as [string, Property<Owner>][];
  const { $isScript } = type;
  type.$properties = [...type.$properties, ...entries];
  for (const [name, property] of entries) {
    const { kind } = property;
    const where = `${type.name}.${name}`;
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      get(this: Owner) {
        const value = valueOf($isScript ? this : this.$native(this), name, property);
        return kind.give ? kind.give(value) : value;
      },
      set(this: Owner, given: unknown) {
        const value = kind.take(this.$native(given), where);
        if (property.set) property.set(this, value);
        else this.$state[name] = value;
      },
    });
  }
}

/** The values that one class finds in one component's saved fields, and that every copy in every test can share. */
interface Reading {
  readonly properties: StatefulClass<Stateful>['$properties'];
  readonly shared: Record<string, unknown>;
}

const readings = new WeakMap<Fields, Reading>();

function readingOf(properties: Reading['properties'], fields: Fields): Reading {
  const shared: Reading['shared'] = {};
  for (const [name, { kind, path }] of properties) {
    const field = savedAt(fields, path);
    if (field === undefined || !kind.read) continue;
    const value = kind.read(field, () => null);
    if (typeof value !== 'object' || value instanceof Struct) shared[name] = value;
  }
  return { properties, shared };
}

/** Fills `$state` with a prefab's plain values. A reference waits for `valueOf`, since most are never followed. */
export function readProperties(owner: Stateful, fields: Fields): void {
  const { $properties } = owner.constructor as unknown as StatefulClass<Stateful>;
  let reading = readings.get(fields);
  if (reading?.properties !== $properties) readings.set(fields, (reading = readingOf($properties, fields)));
  Object.assign(owner.$state, reading.shared);
}
