import { boxOf } from '../../interop/puer';
import { declareFields, Struct, type StructClass, structKind } from '../../interop/struct';
import { clamp, Float, Int, mismatch } from '../../interop/values';
import { world } from '../../world';
import { defineConstants } from '../settings';
import { Blendable, distance, EPSILON, partsOf, zip } from './blendable';
import { dampedStep, DEGREES, mix, roundToEven } from './scalars';

function dot<T extends Struct>(type: StructClass<T>, a: T, b: T): number {
  const right = partsOf(type, b);
  return partsOf(type, a).reduce((sum, left, index) => sum + left * (right[index] as number), 0);
}

function withLength<T extends Struct>(type: StructClass<T>, vector: T, length: number): T {
  const magnitude = Math.sqrt(dot(type, vector, vector));
  return zip(type, vector, 0, (value) => (magnitude > EPSILON ? (value / magnitude) * length : 0));
}

abstract class Vector extends Blendable {
  static op_UnaryNegation<T extends Struct>(this: StructClass<T>, a: T): T {
    return zip(this, a, 0, (value) => 0 - value);
  }

  static Scale<T extends Struct>(this: StructClass<T>, a: T, b: T): T {
    return zip(this, a, b, (left, right) => left * right);
  }

  static Min<T extends Struct>(this: StructClass<T>, lhs: T, rhs: T): T {
    return zip(this, lhs, rhs, Math.min);
  }

  static Max<T extends Struct>(this: StructClass<T>, lhs: T, rhs: T): T {
    return zip(this, lhs, rhs, Math.max);
  }

  static Distance<T extends Struct>(this: StructClass<T>, a: T, b: T): number {
    return distance(this, a, b);
  }

  static Dot<T extends Struct>(this: StructClass<T>, lhs: T, rhs: T): number {
    return Math.fround(dot(this, lhs, rhs));
  }

  static MoveTowards<T extends Struct>(this: StructClass<T>, current: T, target: T, step: number): T {
    const [gap, most] = [distance(this, current, target), Float.take(step, 'MoveTowards')];
    return zip(this, current, target, (from, to) =>
      gap === 0 || gap <= most ? to : mix(from, to, most / gap),
    );
  }

  get sqrMagnitude(): number {
    return Math.fround(dot(this.constructor as StructClass<this>, this, this));
  }

  get magnitude(): number {
    return Math.fround(Math.hypot(...this.$values));
  }

  get normalized(): this {
    return withLength(this.constructor as StructClass<this>, this, 1);
  }

  Normalize(): void {
    Object.assign(this, this.normalized);
  }

  Scale(scale: this): void {
    Object.assign(
      this,
      zip(this.constructor as StructClass<this>, this, scale, (left, right) => left * right),
    );
  }

  Set(...values: number[]): void {
    Object.assign(this, new (this.constructor as StructClass<this>)(...values));
  }

  override ToString(): string {
    return `(${this.$values.map((value) => value.toFixed(2)).join(', ')})`;
  }
}

/** A vector in a plane or in space. */
abstract class Direction extends Vector {
  static Angle<T extends Struct>(this: StructClass<T>, from: T, to: T): number {
    const lengths = Math.sqrt(dot(this, from, from) * dot(this, to, to));
    return lengths < 1e-15
      ? 0
      : Math.fround(Math.acos(clamp(dot(this, from, to) / lengths, -1, 1)) * DEGREES);
  }

  static ClampMagnitude<T extends Struct>(this: StructClass<T>, vector: T, maxLength: number): T {
    const length = Math.sqrt(dot(this, vector, vector));
    const most = Float.take(maxLength, 'ClampMagnitude');
    return zip(this, vector, 0, (value) => (length > most ? (value / length) * most : value));
  }

  static Reflect<T extends Struct>(this: StructClass<T>, inDirection: T, inNormal: T): T {
    const depth = dot(this, inDirection, inNormal);
    return zip(this, inDirection, inNormal, (value, normal) => value - 2 * depth * normal);
  }

  static SmoothDamp<T extends Struct>(
    this: StructClass<T>,
    current: T,
    target: T,
    currentVelocity: unknown,
    smoothTime: number,
    maxSpeed = Infinity,
    deltaTime = world().time.delta,
  ): T {
    const box = boxOf(currentVelocity, 'SmoothDamp');
    const motion = { position: partsOf(this, current), velocity: partsOf(this, box.$value ?? new this()) };
    const time = Float.take(smoothTime, 'SmoothDamp');
    const { position, velocity } = dampedStep(motion, partsOf(this, target), time, maxSpeed, deltaTime);
    box.$value = new this(...velocity);
    return new this(...position);
  }
}

/** Gives a struct its named values, such as `up`. Each read makes a new one. */
export function nameValues<T>(
  type: StructClass<T>,
  values: Readonly<Record<string, readonly number[]>>,
): void {
  for (const [name, parts] of Object.entries(values))
    defineConstants(type, { [name]: () => new type(...parts) });
}

function nameInfinities<T>(type: StructClass<T>): void {
  const filled = (value: number): number[] => type.$fields.map(() => value);
  nameValues(type, { positiveInfinity: filled(Infinity), negativeInfinity: filled(-Infinity) });
}

export class Vector2 extends Direction {
  declare x: number;
  declare y: number;
  declare static readonly zero: Vector2;
  declare static readonly one: Vector2;

  static {
    declareFields(this, 'x', 'y');
    nameValues(this, { zero: [0, 0], one: [1, 1], up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] });
    nameInfinities(this);
  }

  constructor(...xy: number[]) {
    super(xy);
  }

  /** Both ways between a Vector2 and a Vector3, since PuerTS converts nothing by itself. */
  static op_Implicit(v: Vector2 | Vector3): Vector2 | Vector3 {
    if (v instanceof Vector2) return new Vector3(v.x, v.y, 0);
    if (v instanceof Vector3) return new Vector2(v.x, v.y);
    throw mismatch('Vector2.op_Implicit', 'a Vector2 or a Vector3', v);
  }

  static Perpendicular(inDirection: Vector2): Vector2 {
    const { x, y } = Vector2Value.take(inDirection, 'Vector2.Perpendicular');
    return new Vector2(0 - y, x);
  }

  static SignedAngle(from: Vector2, to: Vector2): number {
    return Vector2.Angle(from, to) * (from.x * to.y >= from.y * to.x ? 1 : -1);
  }
}

export class Vector3 extends Direction {
  declare x: number;
  declare y: number;
  declare z: number;
  declare static readonly zero: Vector3;
  declare static readonly one: Vector3;
  declare static readonly up: Vector3;
  declare static readonly right: Vector3;
  declare static readonly forward: Vector3;

  static {
    declareFields(this, 'x', 'y', 'z');
    nameValues(this, { zero: [0, 0, 0], one: [1, 1, 1], up: [0, 1, 0], down: [0, -1, 0] });
    nameValues(this, { left: [-1, 0, 0], right: [1, 0, 0], forward: [0, 0, 1], back: [0, 0, -1] });
    nameInfinities(this);
  }

  constructor(...xyz: number[]) {
    super(xyz, 0);
  }

  static Normalize(value: Vector3): Vector3 {
    return withLength(Vector3, value, 1);
  }

  static Magnitude(vector: Vector3): number {
    return distance(Vector3, vector, Vector3.zero);
  }

  static Cross(lhs: Vector3, rhs: Vector3): Vector3 {
    const [a, b] = [Vector3Value.take(lhs, 'Vector3.Cross'), Vector3Value.take(rhs, 'Vector3.Cross')];
    return new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  static Project(vector: Vector3, onNormal: Vector3): Vector3 {
    const square = dot(Vector3, onNormal, onNormal);
    return Vector3.op_Multiply(onNormal, square === 0 ? 0 : dot(Vector3, vector, onNormal) / square);
  }

  static ProjectOnPlane(vector: Vector3, planeNormal: Vector3): Vector3 {
    return Vector3.op_Subtraction(vector, Vector3.Project(vector, planeNormal));
  }

  static SignedAngle(from: Vector3, to: Vector3, axis: Vector3): number {
    return Vector3.Angle(from, to) * (Vector3.Dot(axis, Vector3.Cross(from, to)) >= 0 ? 1 : -1);
  }
}

export class Vector4 extends Vector {
  declare x: number;
  declare y: number;
  declare z: number;
  declare w: number;
  declare static readonly zero: Vector4;

  static {
    declareFields(this, 'x', 'y', 'z', 'w');
    nameValues(this, { zero: [0, 0, 0, 0], one: [1, 1, 1, 1] });
  }

  constructor(...xyzw: number[]) {
    super(xyzw, 0, 0);
  }
}

/** A script keeps cells of a grid in it. Its fields are cut to whole numbers as it is made. */
export class Vector2Int extends Struct {
  static {
    declareFields(this, 'x', 'y');
    nameValues(this, { zero: [0, 0], one: [1, 1], up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] });
  }

  constructor(...xy: number[]) {
    super(xy.map((value) => Int.take(value, 'Vector2Int')));
  }

  static op_Addition(a: Vector2Int, b: Vector2Int): Vector2Int {
    return zip(Vector2Int, a, b, (left, right) => left + right);
  }

  static op_Subtraction(a: Vector2Int, b: Vector2Int): Vector2Int {
    return zip(Vector2Int, a, b, (left, right) => left - right);
  }

  static op_Equality(lhs: Vector2Int, rhs: Vector2Int): boolean {
    return distance(Vector2Int, lhs, rhs) === 0;
  }

  static RoundToInt(v: Vector2): Vector2Int {
    return new Vector2Int(...partsOf(Vector2, v).map(roundToEven));
  }

  static FloorToInt(v: Vector2): Vector2Int {
    return new Vector2Int(...partsOf(Vector2, v).map(Math.floor));
  }

  override ToString(): string {
    return `(${this.$values.join(', ')})`;
  }
}

export const Vector2Value = structKind(Vector2);
export const Vector3Value = structKind(Vector3);
export const Vector4Value = structKind(Vector4);
