import { Bool, clamp, Float } from '../../interop/values';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { Selectable } from './selectable';

/** .NET rounds a half to the even neighbour. */
function roundToEven(value: number): number {
  return (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)) + 0;
}

/** A setter that may push the value into a new range. */
function thenRefit(name: string): (slider: Slider, value: unknown) => void {
  return (slider, value) => {
    slider.$state[name] = value;
    slider.$move(slider.value, true);
  };
}

export class Slider extends Selectable {
  declare value: number;
  declare minValue: number;
  declare maxValue: number;
  declare wholeNumbers: boolean;
  /** For whoever draws it: the mock moves neither. */
  declare $fillRect: RectTransform | null;
  declare $handleRect: RectTransform | null;
  declare readonly onValueChanged: UnityEvent<[value: number]>;

  static {
    defineProperties(this, {
      value: saved(Float, 'm_Value', 0, (slider, value) => slider.$move(value, true)),
      minValue: saved(Float, 'm_MinValue', 0, thenRefit('minValue')),
      maxValue: saved(Float, 'm_MaxValue', 1, thenRefit('maxValue')),
      wholeNumbers: saved(Bool, 'm_WholeNumbers', false, thenRefit('wholeNumbers')),
      $fillRect: reference(RectTransform, 'm_FillRect'),
      $handleRect: reference(RectTransform, 'm_HandleRect'),
    });
    defineEvents(this, 'onValueChanged');
  }

  get normalizedValue(): number {
    const range = this.maxValue - this.minValue;
    return range === 0 ? 0 : Math.fround((this.value - this.minValue) / range);
  }

  set normalizedValue(part: number) {
    const share = clamp(Float.take(part, 'Slider.normalizedValue'), 0, 1);
    this.value = this.minValue + (this.maxValue - this.minValue) * share;
  }

  SetValueWithoutNotify(input: number): void {
    this.$move(Float.take(input, 'Slider.SetValueWithoutNotify'), false);
  }

  $move(wanted: number, notify: boolean): void {
    const clamped = clamp(wanted, this.minValue, this.maxValue);
    const value = this.wholeNumbers ? roundToEven(clamped) : clamped;
    if (value === this.value) return;
    this.$state.value = value;
    if (notify) this.onValueChanged.Invoke(value);
  }
}
