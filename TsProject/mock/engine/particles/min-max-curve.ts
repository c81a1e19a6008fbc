import { asFields } from '../../../prefabs/model';
import { csEnum } from '../../interop/strict';
import { declareFields, Struct, structKind } from '../../interop/struct';
import { Float, type Kind } from '../../interop/values';

export const ParticleSystemCurveMode = csEnum('UnityEngine.ParticleSystemCurveMode', {
  ...{ Constant: 0, Curve: 1, TwoCurves: 2, TwoConstants: 3 },
});

const { Constant, TwoConstants } = ParticleSystemCurveMode;

/** One constant, or two. A curve that a prefab holds stands as its multiplier. */
export class MinMaxCurve extends Struct {
  declare mode: number;
  declare constantMin: number;
  declare constantMax: number;

  static {
    declareFields(this, 'mode', 'constantMin', 'constantMax');
  }

  /** A script gives one constant or two, and the mock all three fields. */
  constructor(...values: number[]) {
    super([...([[], [Constant, 0], [TwoConstants]][values.length] ?? []), ...values]);
  }

  static op_Implicit(constant: number): MinMaxCurve {
    return new MinMaxCurve(constant);
  }

  get constant(): number {
    return this.constantMax;
  }

  set constant(constant: number) {
    this.constantMax = Float.take(constant, 'MinMaxCurve.constant');
  }

  get $most(): number {
    return this.mode === TwoConstants ? Math.max(this.constantMin, this.constantMax) : this.constantMax;
  }
}

export const MinMaxCurveValue: Kind<MinMaxCurve> = {
  ...structKind(MinMaxCurve),
  read(field) {
    const { minMaxState = 0, minScalar = 0, scalar = 0 } = asFields(field);
    return new MinMaxCurve(Number(minMaxState), Number(minScalar), Number(scalar));
  },
};
