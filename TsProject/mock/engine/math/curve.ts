import { asFields, asList, type Fields } from '../../../prefabs/model';
import { CsArray } from '../../interop/collections';
import { CsObject } from '../../interop/strict';
import { declareFields, Struct, structKind } from '../../interop/struct';
import { Float, instanceOf } from '../../interop/values';

export class Keyframe extends Struct {
  declare time: number;
  declare value: number;
  declare inTangent: number;
  declare outTangent: number;

  static {
    declareFields(this, 'time', 'value', 'inTangent', 'outTangent');
  }

  constructor(...timeValueAndTangents: number[]) {
    super(timeValueAndTangents, 0, 0);
  }
}

const inOrder = (keys: readonly unknown[]): Keyframe[] =>
  keys.map((key) => structKind(Keyframe).take(key, 'AnimationCurve')).sort((a, b) => a.time - b.time);

/** Its keys have no weights, and it keeps its first and last values outside them. */
export class AnimationCurve extends CsObject {
  private $keys: readonly Keyframe[];

  constructor(...keys: Keyframe[]) {
    super();
    this.$keys = inOrder(keys);
  }

  static Linear(timeStart: number, valueStart: number, timeEnd: number, valueEnd: number): AnimationCurve {
    const slope = (valueEnd - valueStart) / (timeEnd - timeStart);
    return new AnimationCurve(
      new Keyframe(timeStart, valueStart, 0, slope),
      new Keyframe(timeEnd, valueEnd, slope, 0),
    );
  }

  static EaseInOut(timeStart: number, valueStart: number, timeEnd: number, valueEnd: number): AnimationCurve {
    return new AnimationCurve(new Keyframe(timeStart, valueStart), new Keyframe(timeEnd, valueEnd));
  }

  static $from({ m_Curve }: Fields): AnimationCurve {
    const keyOf = ({ time, value, inSlope, outSlope }: Fields): Keyframe =>
      new Keyframe(...[time, value, inSlope, outSlope].map(Number));
    return new AnimationCurve(...asList(m_Curve).map(asFields).map(keyOf));
  }

  /** A copy: a change to it counts once it is set again. */
  get keys(): CsArray<Keyframe> {
    return new CsArray(Keyframe, [...this.$keys]);
  }

  set keys(keys: CsArray<Keyframe>) {
    this.$keys = inOrder(instanceOf(CsArray, keys, 'AnimationCurve.keys').$items);
  }

  get length(): number {
    return this.$keys.length;
  }

  /** A cubic Hermite spline. An infinite tangent makes a step. */
  Evaluate(time: number): number {
    const at = Float.take(time, 'AnimationCurve.Evaluate');
    const passed = this.$keys.filter((key) => key.time <= at).length;
    const [from, to] = [this.$keys[passed - 1], this.$keys[passed]];
    if (!from || !to) return (from ?? to)?.value ?? 0;
    if (!Number.isFinite(from.outTangent + to.inTangent)) return from.value;
    const span = to.time - from.time;
    const t = (at - from.time) / span;
    const bend = t * (1 - t) * span * ((1 - t) * from.outTangent - t * to.inTangent);
    return Math.fround(from.value + (to.value - from.value) * t * t * (3 - 2 * t) + bend);
  }
}
