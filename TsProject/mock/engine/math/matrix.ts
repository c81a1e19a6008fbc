import { declareFields, Struct, structKind } from '../../interop/struct';
import { Int } from '../../interop/values';
import { partsOf } from './blendable';
import { Quaternion, QuaternionValue } from './quaternion';
import { nameValues, Vector3, Vector3Value, Vector4 } from './vectors';

const LINES = [0, 1, 2, 3];

/** Column by column, as Unity keeps them. */
const eachPlace = <T>(valueAt: (row: number, column: number) => T): T[] =>
  LINES.flatMap((column) => LINES.map((row) => valueAt(row, column)));

const sumOver = (lines: readonly number[], term: (line: number, place: number) => number): number =>
  lines.reduce((sum, line, place) => sum + term(line, place), 0);

const without = (lines: readonly number[], line: number): number[] => lines.filter((each) => each !== line);

function checked(index: number): number {
  const at = Int.take(index, 'An index of Matrix4x4');
  if (at >= 0 && at < LINES.length) return at;
  throw new RangeError(`IndexOutOfRangeException: a Matrix4x4 has no index ${index}.`);
}

export class Matrix4x4 extends Struct {
  declare static readonly identity: Matrix4x4;

  static {
    declareFields(this, ...eachPlace((row, column) => `m${row}${column}`));
    nameValues(this, { zero: [], identity: eachPlace((row, column) => Number(row === column)) });
  }

  /** A script gives four columns, and the mock all sixteen fields. */
  constructor(...values: (number | Vector4)[]) {
    super(values.length === 4 ? values.flatMap((column) => partsOf(Vector4, column)) : values);
  }

  /** The one that takes the origin to `origin`, and each axis where `mapVector` does. */
  static $affine(origin: Vector3, mapVector: (vector: Vector3) => Vector3): Matrix4x4 {
    const axes = [Vector3.right, Vector3.up, Vector3.forward].flatMap((axis) => [
      ...mapVector(axis).$values,
      0,
    ]);
    return new Matrix4x4(...axes, ...origin.$values, 1);
  }

  static TRS(pos: Vector3, q: Quaternion, s: Vector3): Matrix4x4 {
    const rotation = QuaternionValue.take(q, 'Matrix4x4');
    return Matrix4x4.$affine(Vector3Value.take(pos, 'Matrix4x4'), (axis) =>
      rotation.$turn(Vector3.Scale(axis, s)),
    );
  }

  static Translate(vector: Vector3): Matrix4x4 {
    return Matrix4x4.TRS(vector, Quaternion.identity, Vector3.one);
  }

  static Rotate(q: Quaternion): Matrix4x4 {
    return Matrix4x4.TRS(Vector3.zero, q, Vector3.one);
  }

  static Scale(vector: Vector3): Matrix4x4 {
    return Matrix4x4.TRS(Vector3.zero, Quaternion.identity, vector);
  }

  static Inverse(m: Matrix4x4): Matrix4x4 {
    return matrix(m).inverse;
  }

  static op_Multiply(lhs: Matrix4x4, rhs: Matrix4x4 | Vector4): Matrix4x4 | Vector4 {
    const left = matrix(lhs);
    if (!(rhs instanceof Matrix4x4)) return left.$times(partsOf(Vector4, rhs));
    return new Matrix4x4(...LINES.map((column) => left.$times(rhs.GetColumn(column).$values)));
  }

  static op_Equality(lhs: Matrix4x4, rhs: Matrix4x4): boolean {
    return LINES.every((at) => Vector4.op_Equality(matrix(lhs).GetColumn(at), matrix(rhs).GetColumn(at)));
  }

  static op_Inequality(lhs: Matrix4x4, rhs: Matrix4x4): boolean {
    return !Matrix4x4.op_Equality(lhs, rhs);
  }

  get determinant(): number {
    return Math.fround(this.$minor(LINES, LINES));
  }

  get transpose(): Matrix4x4 {
    return new Matrix4x4(...LINES.map((row) => this.GetRow(row)));
  }

  /** Zero, if it has none. */
  get inverse(): Matrix4x4 {
    const whole = this.$minor(LINES, LINES);
    const cofactor = (row: number, column: number): number =>
      (-1) ** (row + column) * this.$minor(without(LINES, row), without(LINES, column));
    return new Matrix4x4(
      ...eachPlace((row, column) => (whole === 0 ? 0 : 0 + cofactor(column, row) / whole)),
    );
  }

  GetColumn(index: number): Vector4 {
    return new Vector4(...LINES.map((row) => this.$at(row, checked(index))));
  }

  GetRow(index: number): Vector4 {
    return new Vector4(...LINES.map((column) => this.$at(checked(index), column)));
  }

  SetColumn(index: number, column: Vector4): void {
    partsOf(Vector4, column).forEach((value, row) => this.$put(row, checked(index), value));
  }

  SetRow(index: number, row: Vector4): void {
    partsOf(Vector4, row).forEach((value, column) => this.$put(checked(index), column, value));
  }

  GetPosition(): Vector3 {
    return this.MultiplyPoint3x4(Vector3.zero);
  }

  MultiplyPoint(point: Vector3): Vector3 {
    const { x, y, z, w } = this.$times([...partsOf(Vector3, point), 1]);
    return new Vector3(x / w, y / w, z / w);
  }

  MultiplyPoint3x4(point: Vector3): Vector3 {
    return new Vector3(...this.$times([...partsOf(Vector3, point), 1]).$values.slice(0, 3));
  }

  MultiplyVector(vector: Vector3): Vector3 {
    return new Vector3(...this.$times([...partsOf(Vector3, vector), 0]).$values.slice(0, 3));
  }

  private $at(row: number, column: number): number {
    return Reflect.get(this, `m${row}${column}`) as number;
  }

  private $put(row: number, column: number, value: number): void {
    Reflect.set(this, `m${row}${column}`, value);
  }

  private $times(vector: readonly number[]): Vector4 {
    return new Vector4(
      ...LINES.map((row) => sumOver(LINES, (column) => this.$at(row, column) * (vector[column] as number))),
    );
  }

  /** The determinant of some of its rows and columns. */
  private $minor([row, ...below]: readonly number[], columns: readonly number[]): number {
    if (row === undefined) return 1;
    return sumOver(
      columns,
      (column, place) => (-1) ** place * this.$at(row, column) * this.$minor(below, without(columns, column)),
    );
  }
}

const matrix = (value: unknown): Matrix4x4 => structKind(Matrix4x4).take(value, 'This method of Matrix4x4');
