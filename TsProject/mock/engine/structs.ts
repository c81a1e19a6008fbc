import { asFields } from '../../prefabs/model';
import { CsObject, fullNameOf } from '../interop/strict';
import { clamp, Float, type Kind, mismatch } from '../interop/values';

/** A value type made of floats. It is copied each time that it crosses between a script and C#. */
abstract class Struct extends CsObject {
  static $fields: readonly string[] = [];

  /** No arguments make the zero value; `optional` are the defaults of the last fields. */
  constructor(values: readonly unknown[], ...optional: number[]) {
    super();
    const { $fields, name } = new.target;
    for (let index = 0; index < $fields.length; index++) {
      const value =
        values.length === 0 ? 0 : (values[index] ?? optional[index - $fields.length + optional.length]);
      Reflect.set(this, $fields[index] as string, Float.take(value, name));
    }
  }

  static op_Equality(lhs: Struct, rhs: Struct): boolean {
    return lhs.Equals(rhs);
  }

  static op_Inequality(lhs: Struct, rhs: Struct): boolean {
    return !lhs.Equals(rhs);
  }

  Equals(other: unknown): boolean {
    if (!(other instanceof Struct) || other.constructor !== this.constructor) return false;
    return Object.entries(this).every(([name, value]) => Reflect.get(other, name) === value);
  }
}

type StructClass<T> = (new (...values: number[]) => T) & { $fields: readonly string[] };

function declareFields(type: StructClass<Struct>, ...names: string[]): void {
  type.$fields = names;
  for (const name of names) Object.defineProperty(type.prototype, name, { writable: true });
}

function kindOf<T extends Struct>(type: StructClass<T>): Required<Kind<T>> {
  const copy = (from: object): T =>
    new type(...type.$fields.map((name) => Reflect.get(from, name) as number));
  return {
    take(value, where) {
      if (value instanceof type) return copy(value);
      const name = fullNameOf(type);
      const advice = `PuerTS would pass all zeros. Use new CS.${name}(${type.$fields.join(', ')}).`;
      throw mismatch(where, `a ${name}`, value, value instanceof CsObject ? '' : advice);
    },
    give: (value) => Object.assign(Object.create(type.prototype as object) as T, value),
    read: (field) => new type(...type.$fields.map((name) => Number(asFields(field)[name] ?? 0))),
  };
}

/** The struct whose every field is `combine` of that field of `a` and of `b`. */
function zip<T extends Struct>(
  type: StructClass<T>,
  a: T,
  b: T,
  combine: (a: number, b: number) => number,
): T {
  const [left, right] = [a, b].map((operand) =>
    kindOf(type).take(operand, `An operator of ${type.name}`),
  ) as [T, T];
  const fieldOf = (struct: T, name: string): number => Reflect.get(struct, name) as number;
  return new type(...type.$fields.map((name) => combine(fieldOf(left, name), fieldOf(right, name))));
}

abstract class Blendable extends Struct {
  static Lerp<T extends Struct>(this: StructClass<T>, a: T, b: T, t: number): T {
    return zip(this, a, b, (from, to) => from + (to - from) * clamp(t, 0, 1));
  }
}

abstract class Vector extends Blendable {
  static op_Addition<T extends Struct>(this: StructClass<T>, a: T, b: T): T {
    return zip(this, a, b, (left, right) => left + right);
  }

  static op_Subtraction<T extends Struct>(this: StructClass<T>, a: T, b: T): T {
    return zip(this, a, b, (left, right) => left - right);
  }

  static op_Multiply<T extends Struct>(this: StructClass<T>, a: T, d: number): T {
    return zip(this, a, a, (value) => value * Float.take(d, 'op_Multiply'));
  }

  get magnitude(): number {
    return Math.fround(Math.hypot(...(Object.values(this) as number[])));
  }
}

export class Vector2 extends Vector {
  declare x: number;
  declare y: number;

  static {
    declareFields(this, 'x', 'y');
  }

  constructor(...xy: number[]) {
    super(xy);
  }

  static get zero(): Vector2 {
    return new Vector2();
  }

  static get one(): Vector2 {
    return new Vector2(1, 1);
  }
}

export class Vector3 extends Vector {
  declare x: number;
  declare y: number;
  declare z: number;

  static {
    declareFields(this, 'x', 'y', 'z');
  }

  constructor(...xyz: number[]) {
    super(xyz, 0);
  }

  static get zero(): Vector3 {
    return new Vector3();
  }

  static get one(): Vector3 {
    return new Vector3(1, 1, 1);
  }
}

export class Color extends Blendable {
  declare r: number;
  declare g: number;
  declare b: number;
  declare a: number;

  static {
    declareFields(this, 'r', 'g', 'b', 'a');
  }

  constructor(...rgba: number[]) {
    super(rgba, 1);
  }

  static get white(): Color {
    return new Color(1, 1, 1);
  }

  static get black(): Color {
    return new Color(0, 0, 0);
  }

  static get red(): Color {
    return new Color(1, 0, 0);
  }

  static get clear(): Color {
    return new Color();
  }
}

export class Rect extends Struct {
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;

  static {
    declareFields(this, 'x', 'y', 'width', 'height');
  }

  constructor(...positionAndSize: number[]) {
    super(positionAndSize);
  }

  get min(): Vector2 {
    return new Vector2(this.x, this.y);
  }

  get max(): Vector2 {
    return new Vector2(this.x + this.width, this.y + this.height);
  }

  get size(): Vector2 {
    return new Vector2(this.width, this.height);
  }
}

export const Vector2Value = kindOf(Vector2);
export const Vector3Value = kindOf(Vector3);
export const ColorValue = kindOf(Color);
export const RectValue = kindOf(Rect);
