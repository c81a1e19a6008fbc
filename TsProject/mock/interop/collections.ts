import { type AnyClass, CsObject, fullNameOf } from './strict';
import { Struct, type StructClass, structKind } from './struct';
import { classOf, type Type } from './system';
import { Bool, Double, Float, instanceOf, Int, type Kind, Long, NullableString } from './values';

/** What a collection holds, and what each place of a new array starts as. */
interface Element {
  readonly kind: Kind<unknown>;
  readonly blank: unknown;
}

const primitive = (kind: Kind<unknown>, blank: unknown) =>
  class extends CsObject {
    static readonly $element: Element = { kind, blank };
  };

/** The classes under `System` that stand for JS's own values. */
export const PRIMITIVES = {
  Boolean: primitive(Bool, false),
  Double: primitive(Double, 0),
  Int32: primitive(Int, 0),
  Int64: primitive(Long, 0n),
  Single: primitive(Float, 0),
  String: primitive(NullableString, null),
};

/** An enum is no class. */
function elementOf(type: AnyClass | object): Element {
  if (typeof type !== 'function') return PRIMITIVES.Int32.$element;
  const { $element, prototype } = type as { $element?: Element; prototype: unknown };
  if ($element) return $element;
  if (prototype instanceof Struct) {
    const struct = type as StructClass<Struct>;
    return { kind: structKind(struct), blank: new struct() };
  }
  const take = (value: unknown, where: string) =>
    value == null ? null : instanceOf(type as AnyClass, value, where);
  return { kind: { take }, blank: null };
}

/** What arrays and lists share: neither has `[0]` or `length`. */
class Indexed<T> extends CsObject {
  protected readonly $kind: Kind<T>;

  constructor(
    protected readonly $itemType: AnyClass | object,
    readonly $items: T[],
  ) {
    super();
    this.$kind = elementOf($itemType).kind as Kind<T>;
  }

  get_Item(index: number): T {
    const item = this.$items[this.$within(index)] as T;
    return this.$kind.give ? this.$kind.give(item) : item;
  }

  set_Item(index: number, item: T): void {
    this.$items[this.$within(index)] = this.$take(item);
  }

  override $copy(copyOf: (item: unknown) => unknown): this {
    const copy = Object.create(Reflect.getPrototypeOf(this)) as this;
    return Object.assign(copy, this, { $items: this.$items.map(copyOf) });
  }

  protected $take(item: T): T {
    return this.$kind.take(item, `This ${fullNameOf(this)}`);
  }

  protected $within(index: number, places = this.$items.length): number {
    const at = Int.take(index, `An index of ${fullNameOf(this)}`);
    if (at >= 0 && at < places) return at;
    throw new RangeError(`Index ${at} is out of range: the ${fullNameOf(this)} holds ${this.$items.length}.`);
  }
}

export class CsArray<T> extends Indexed<T> {
  static CreateInstance(type: Type, length: number, ...more: number[]): CsArray<unknown> {
    if (more.length > 0) throw new TypeError("The mock's arrays have one dimension.");
    const itemType = classOf(type, 'Array.CreateInstance');
    const items = new Array<unknown>(Int.take(length, 'Array.CreateInstance'));
    return new CsArray(itemType, items.fill(elementOf(itemType).blank));
  }

  get Length(): number {
    return this.$items.length;
  }
}

export class CsList<T> extends Indexed<T> {
  constructor(itemType: AnyClass | object, items: T[] | undefined) {
    if (!items)
      throw new TypeError('List$1 needs its item type. Make the class with puer.$generic(List$1, type).');
    super(itemType, items);
  }

  /** What `puer.$generic` makes. Only such a list can be iterated on PuerTS. */
  static $generic(itemType: AnyClass | object): AnyClass {
    return class List extends CsList<unknown> {
      constructor(capacityOrItems: unknown = 0) {
        super(itemType, []);
        if (typeof capacityOrItems !== 'number') this.AddRange(capacityOrItems as Indexed<unknown>);
      }

      *[Symbol.iterator](): Iterator<unknown> {
        for (let index = 0; index < this.Count; index++) yield this.get_Item(index);
      }
    };
  }

  get Count(): number {
    return this.$items.length;
  }

  Add(item: T): void {
    this.$items.push(this.$take(item));
  }

  AddRange(items: Indexed<T>): void {
    const given = items instanceof CsArray ? items : instanceOf<Indexed<T>>(CsList, items, 'List.AddRange');
    for (const item of [...given.$items] as T[]) this.Add(item);
  }

  Insert(index: number, item: T): void {
    this.$items.splice(this.$within(index, this.Count + 1), 0, this.$take(item));
  }

  IndexOf(item: T): number {
    const wanted = this.$take(item);
    return this.$items.findIndex((held) => (held instanceof Struct ? held.Equals(wanted) : held === wanted));
  }

  Contains(item: T): boolean {
    return this.IndexOf(item) >= 0;
  }

  Remove(item: T): boolean {
    const index = this.IndexOf(item);
    if (index >= 0) this.RemoveAt(index);
    return index >= 0;
  }

  RemoveAt(index: number): void {
    this.$items.splice(this.$within(index), 1);
  }

  Clear(): void {
    this.$items.length = 0;
  }

  ToArray(): CsArray<T> {
    return new CsArray(this.$itemType, [...this.$items]);
  }
}
