import { type AnyClass, CsObject, fullNameOf } from './strict';
import { instanceOf, Int, mismatch } from './values';

/** `System.Type`. */
export class Type extends CsObject {
  constructor(readonly $class: AnyClass) {
    super();
  }

  get FullName(): string {
    return fullNameOf(this.$class);
  }

  get Name(): string {
    return this.FullName.slice(this.FullName.lastIndexOf('.') + 1);
  }
}

/** `puer.$typeof`. */
export function typeOf(type: AnyClass): Type {
  if (typeof type !== 'function') throw mismatch('puer.$typeof', 'a class under CS', type);
  // Kept on the prototype, which a class shares with any proxy of it.
  const prototype = type.prototype as { $systemType: Type };
  if (!Object.prototype.hasOwnProperty.call(prototype, '$systemType')) prototype.$systemType = new Type(type);
  return prototype.$systemType;
}

/** The class that a `System.Type` argument stands for. */
export function classOf(type: unknown, where: string): AnyClass {
  if (typeof type !== 'function') return instanceOf(Type, type, where).$class;
  throw new TypeError(`${where} takes a System.Type, and was given a class. Wrap it in puer.$typeof(…).`);
}

/** What arrays and lists share: neither has `[0]` or `length`. */
class Indexed<T> extends CsObject {
  constructor(readonly $items: T[] = []) {
    super();
  }

  get_Item(index: number): T {
    return this.$items[this.$within(index)] as T;
  }

  set_Item(index: number, item: T): void {
    this.$items[this.$within(index)] = item;
  }

  protected $within(index: number): number {
    const at = Int.take(index, `An index of ${fullNameOf(this)}`);
    if (at >= 0 && at < this.$items.length) return at;
    throw new RangeError(`Index ${at} is out of range: the ${fullNameOf(this)} holds ${this.$items.length}.`);
  }
}

export class CsArray<T> extends Indexed<T> {
  static CreateInstance(type: Type, length: number): CsArray<unknown> {
    const initial = DEFAULTS.get(classOf(type, 'Array.CreateInstance')) ?? null;
    return new CsArray(new Array<unknown>(Int.take(length, 'Array.CreateInstance')).fill(initial));
  }

  get Length(): number {
    return this.$items.length;
  }
}

export class CsList<T> extends Indexed<T> {
  get Count(): number {
    return this.$items.length;
  }

  Add(item: T): void {
    this.$items.push(item);
  }

  RemoveAt(index: number): void {
    this.$items.splice(this.$within(index), 1);
  }

  Clear(): void {
    this.$items.length = 0;
  }
}

class CsString extends CsObject {}
class Int32 extends CsObject {}
class Int64 extends CsObject {}
class Single extends CsObject {}

const DEFAULTS = new Map<AnyClass, unknown>([
  [Int32, 0],
  [Int64, 0n],
  [Single, 0],
]);

export const SYSTEM_TYPES = {
  Type,
  Array: CsArray,
  String: CsString,
  Int32,
  Int64,
  Single,
  'Collections.Generic.List$1': CsList,
};

/** A `ref` or `out` argument. */
class Box extends CsObject {
  constructor(public $value: unknown) {
    super();
  }
}

/** The mock of a generic method `M` is called `$genericM`, and takes the type arguments first. */
function genericMethod(
  type: AnyClass,
  name: string,
  ...typeArguments: AnyClass[]
): (...values: unknown[]) => unknown {
  const method = Reflect.get(type, `$generic${name}`) as ((...values: unknown[]) => unknown) | undefined;
  if (method) return method.bind(type, ...typeArguments);
  throw new TypeError(
    `The mock has no generic ${fullNameOf(type)}.${name}. Call an overload that takes a System.Type.`,
  );
}

/** A generic class is mocked once for all its type arguments. */
const PUER_MEMBERS = {
  $typeof: typeOf,
  $generic: (type: AnyClass): AnyClass => type,
  $genericMethod: genericMethod,
  $ref: (value?: unknown): Box => new Box(value),
  $unref: (box: Box): unknown => box.$value,
  $set: (box: Box, value: unknown): void => void (box.$value = value),
};

/** The `puer` global. */
export const createPuer = (): object =>
  new Proxy(
    { ...PUER_MEMBERS },
    {
      get(members, name): unknown {
        if (typeof name === 'symbol' || name in members) return Reflect.get(members, name);
        throw new TypeError(`The mock has no puer.${name}. A test can assign one after createUnity.`);
      },
    },
  );
