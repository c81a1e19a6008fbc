import { declareFields, Struct, type StructClass, structKind } from '../interop/struct';
import { clamp, Float } from '../interop/values';

/** Vectors and colours that are closer than this are equal to Unity's `==`. */
const EPSILON = 1e-5;

/** The struct whose every field is `combine` of that field of `a` and of `b`. */
function zip<T extends Struct>(
  type: StructClass<T>,
  a: T,
  b: T,
  combine: (a: number, b: number) => number,
): T {
  const valuesOf = (operand: T) => structKind(type).take(operand, `An operator of ${type.name}`).$values;
  const right = valuesOf(b);
  return new type(...valuesOf(a).map((left, index) => combine(left, right[index] as number)));
}

function distance<T extends Struct>(type: StructClass<T>, a: T, b: T): number {
  return Math.fround(Math.hypot(...zip(type, a, b, (left, right) => left - right).$values));
}

abstract class Blendable extends Struct {
  static op_Equality<T extends Struct>(this: StructClass<T>, lhs: T, rhs: T): boolean {
    return distance(this, lhs, rhs) < EPSILON;
  }

  static op_Inequality<T extends Struct>(this: StructClass<T>, lhs: T, rhs: T): boolean {
    return !(distance(this, lhs, rhs) < EPSILON);
  }

  static Lerp<T extends Struct>(this: StructClass<T>, a: T, b: T, t: number): T {
    return zip(this, a, b, (from, to) => from + (to - from) * clamp(Float.take(t, 'Lerp'), 0, 1));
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

  static op_Division<T extends Struct>(this: StructClass<T>, a: T, d: number): T {
    return zip(this, a, a, (value) => value / Float.take(d, 'op_Division'));
  }

  static Scale<T extends Struct>(this: StructClass<T>, a: T, b: T): T {
    return zip(this, a, b, (left, right) => left * right);
  }

  static Distance<T extends Struct>(this: StructClass<T>, a: T, b: T): number {
    return distance(this, a, b);
  }

  get magnitude(): number {
    return Math.fround(Math.hypot(...this.$values));
  }

  get normalized(): this {
    const { magnitude } = this;
    const type = this.constructor as StructClass<this>;
    return zip(type, this, this, (value) => (magnitude > EPSILON ? value / magnitude : 0));
  }

  override ToString(): string {
    return `(${this.$values.map((value) => value.toFixed(2)).join(', ')})`;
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

  static get green(): Color {
    return new Color(0, 1, 0);
  }

  static get blue(): Color {
    return new Color(0, 0, 1);
  }

  static get yellow(): Color {
    return new Color(1, 235 / 255, 4 / 255);
  }

  static get gray(): Color {
    return new Color(0.5, 0.5, 0.5);
  }

  static get clear(): Color {
    return new Color();
  }

  override ToString(): string {
    return `RGBA(${this.$values.map((value) => value.toFixed(3)).join(', ')})`;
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

  static op_Equality(lhs: Rect, rhs: Rect): boolean {
    return lhs.Equals(rhs);
  }

  static op_Inequality(lhs: Rect, rhs: Rect): boolean {
    return !lhs.Equals(rhs);
  }

  get xMin(): number {
    return this.x;
  }

  get yMin(): number {
    return this.y;
  }

  get xMax(): number {
    return this.max.x;
  }

  get yMax(): number {
    return this.max.y;
  }

  get center(): Vector2 {
    return new Vector2(this.x + this.width / 2, this.y + this.height / 2);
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

  Contains(point: Vector2): boolean {
    const { x, y } = Vector2Value.take(point, 'Rect.Contains');
    return x >= this.x && x < this.xMax && y >= this.y && y < this.yMax;
  }

  override ToString(): string {
    return `(${Object.entries(this)
      .map(([name, value]) => `${name}:${(value as number).toFixed(2)}`)
      .join(', ')})`;
  }
}

export const Vector2Value = structKind(Vector2);
export const Vector3Value = structKind(Vector3);
export const ColorValue = structKind(Color);
export const RectValue = structKind(Rect);
