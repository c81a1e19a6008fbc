// Types whose members are of several kinds, where a Struct's are all floats.
import { asFields } from '../../prefabs/model';
import { CsObject } from './strict';
import { instanceOf, type Kind } from './values';

/** Each member's type, and its value until it is set. */
export type Members = Readonly<Record<string, readonly [kind: Kind<unknown>, blank: unknown]>>;

interface Holder {
  readonly $given: Record<string, unknown>;
}

/** Gives a class checked accessors over `$given`. */
export function declareMembers(
  type: { readonly name: string; readonly prototype: Holder },
  members: Members,
): void {
  for (const [name, [kind, blank]] of Object.entries(members)) {
    const where = `${type.name}.${name}`;
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      get(this: Holder) {
        const value = name in this.$given ? this.$given[name] : blank;
        return kind.give ? kind.give(value) : value;
      },
      set(this: Holder, value: unknown) {
        this.$given[name] = kind.take(value, where);
      },
    });
  }
}

/** A value type. It is copied each time that it crosses between a script and C#. */
export class Compound extends CsObject {
  $given: Record<string, unknown> = {};
}

/** Declares the members of `type`, and gives its kind. A file has `name` as `m_Name`, or else it is as in `usual`. */
export function declareCompound<T extends Compound>(
  type: (new () => T) & { readonly prototype: T },
  members: Members,
  usual: Holder['$given'] = {},
): Required<Kind<T>> {
  const holding = (given: Holder['$given']): T => Object.assign(new type(), { $given: { ...given } });
  const kind: Required<Kind<T>> = {
    take: (value, where) => kind.give(instanceOf(type, value, where)),
    give: (value) => holding(value.$given),
    read(field, resolve) {
      const value = holding(usual);
      for (const [name, [member]] of Object.entries(members)) {
        const saved = asFields(field)[`m_${name.charAt(0).toUpperCase()}${name.slice(1)}`];
        if (saved !== undefined) value.$given[name] = member.read?.(saved, resolve);
      }
      return value;
    },
  };
  declareMembers(type, members);
  // What an array or a list needs to hold it by value.
  Object.defineProperty(type, '$element', { value: { kind, blank: new type() } });
  return kind;
}
