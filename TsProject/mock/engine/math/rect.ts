import { declareFields, Struct, structKind } from '../../interop/struct';
import { Float } from '../../interop/values';
import { clamp01, mix, shareOf } from './scalars';
import { nameValues, Vector2, Vector2Value, Vector3 } from './vectors';

const point = (value: unknown): Vector2 => Vector2Value.take(value, 'This member of Rect');
const float = (value: unknown): number => Float.take(value, 'This member of Rect');

export class Rect extends Struct {
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;

  static {
    declareFields(this, 'x', 'y', 'width', 'height');
    nameValues(this, { zero: [] });
  }

  /** Four numbers, or two vectors. */
  constructor(...positionAndSize: (number | Vector2)[]) {
    super(
      positionAndSize.length === 2 ? positionAndSize.flatMap((part) => point(part).$values) : positionAndSize,
    );
  }

  static op_Equality(lhs: Rect, rhs: Rect): boolean {
    return lhs.Equals(rhs);
  }

  static op_Inequality(lhs: Rect, rhs: Rect): boolean {
    return !lhs.Equals(rhs);
  }

  static MinMaxRect(xmin: number, ymin: number, xmax: number, ymax: number): Rect {
    return new Rect(xmin, ymin, float(xmax) - xmin, float(ymax) - ymin);
  }

  static NormalizedToPoint({ xMin, xMax, yMin, yMax }: Rect, normalizedRectCoordinates: Vector2): Vector2 {
    const { x, y } = point(normalizedRectCoordinates);
    return new Vector2(mix(xMin, xMax, clamp01(x)), mix(yMin, yMax, clamp01(y)));
  }

  static PointToNormalized({ xMin, xMax, yMin, yMax }: Rect, position: Vector2): Vector2 {
    const { x, y } = point(position);
    return new Vector2(shareOf(xMin, xMax, x), shareOf(yMin, yMax, y));
  }

  Set(x: number, y: number, width: number, height: number): void {
    Object.assign(this, new Rect(x, y, width, height));
  }

  get xMin(): number {
    return this.x;
  }

  set xMin(x: number) {
    this.min = new Vector2(x, this.y);
  }

  get yMin(): number {
    return this.y;
  }

  set yMin(y: number) {
    this.min = new Vector2(this.x, y);
  }

  get xMax(): number {
    return Math.fround(this.x + this.width);
  }

  set xMax(x: number) {
    this.width = float(float(x) - this.x);
  }

  get yMax(): number {
    return Math.fround(this.y + this.height);
  }

  set yMax(y: number) {
    this.height = float(float(y) - this.y);
  }

  get position(): Vector2 {
    return this.min;
  }

  set position(position: Vector2) {
    Object.assign(this, point(position));
  }

  get center(): Vector2 {
    return new Vector2(this.x + this.width / 2, this.y + this.height / 2);
  }

  set center(center: Vector2) {
    this.position = new Vector2(point(center).x - this.width / 2, center.y - this.height / 2);
  }

  get min(): Vector2 {
    return new Vector2(this.x, this.y);
  }

  /** The opposite corner stays where it is. */
  set min(min: Vector2) {
    Object.assign(this, { position: min, max: this.max });
  }

  get max(): Vector2 {
    return new Vector2(this.xMax, this.yMax);
  }

  set max(max: Vector2) {
    Object.assign(this, { xMax: point(max).x, yMax: max.y });
  }

  get size(): Vector2 {
    return new Vector2(this.width, this.height);
  }

  set size(size: Vector2) {
    Object.assign(this, { width: point(size).x, height: size.y });
  }

  Contains(position: Vector2 | Vector3): boolean {
    const { x, y } = position instanceof Vector3 ? position : point(position);
    return x >= this.x && x < this.xMax && y >= this.y && y < this.yMax;
  }

  Overlaps(other: Rect): boolean {
    const { xMin, xMax, yMin, yMax } = RectValue.take(other, 'Rect.Overlaps');
    return xMax > this.x && xMin < this.xMax && yMax > this.y && yMin < this.yMax;
  }

  override ToString(): string {
    const parts = Object.entries(this).map(([name, value]) => `${name}:${(value as number).toFixed(2)}`);
    return `(${parts.join(', ')})`;
  }
}

export const RectValue = structKind(Rect);
