import { asFields, type Field } from '../../prefabs/model';
import type { Component } from './objects';
import type { Property } from './properties';

/** What the prefab holds at a path among a component's fields. */
export function savedAt(component: Component, path: readonly string[]): Field | undefined {
  return path.reduce<Field | undefined>(
    (field, step) => (Array.isArray(field) ? field[Number(step)] : asFields(field)[step]),
    component.$serialized?.fields,
  );
}

/** As `defineProperties`, for those that few games use: each is read from the prefab only when it is asked for. */
export function defineRareProperties<Owner extends Component>(
  type: { readonly prototype: Owner; readonly name: string },
  properties: { readonly [Name in keyof Owner]?: Property<Owner, Owner[Name]> },
): void {
  for (const [name, property] of Object.entries(properties) as [string, Property<Owner>][]) {
    const { kind, path, initial } = property;
    const savedIn = (owner: Owner): unknown => {
      const field = savedAt(owner, path);
      return field === undefined || !kind.read ? initial : kind.read(field, owner.$values.resolve);
    };
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      get(this: Owner) {
        const state = this.$native(this.$state);
        const value = name in state ? state[name] : savedIn(this);
        return kind.give ? kind.give(value) : value;
      },
      set(this: Owner, given: unknown) {
        const value = kind.take(this.$native(given), `${type.name}.${name}`);
        if (property.set) property.set(this, value);
        else this.$state[name] = value;
      },
    });
  }
}
