import { boxOf } from '../../interop/puer';
import { CsObject } from '../../interop/strict';
import { declareFields, Struct, structKind } from '../../interop/struct';
import { Float, Int, mismatch, Str } from '../../interop/values';
import { Blendable } from './blendable';
import { clamp01, roundToEven, wrap } from './scalars';
import { nameValues } from './vectors';

export class Color extends Blendable {
  declare r: number;
  declare g: number;
  declare b: number;
  declare a: number;
  declare static readonly white: Color;
  declare static readonly black: Color;
  declare static readonly clear: Color;

  static {
    declareFields(this, 'r', 'g', 'b', 'a');
    nameValues(this, { white: [1, 1, 1], black: [0, 0, 0], gray: [0.5, 0.5, 0.5], grey: [0.5, 0.5, 0.5] });
    nameValues(this, { red: [1, 0, 0], green: [0, 1, 0], blue: [0, 0, 1], clear: [0, 0, 0, 0] });
    nameValues(this, { yellow: [1, 235 / 255, 4 / 255], cyan: [0, 1, 1], magenta: [1, 0, 1] });
  }

  constructor(...rgba: number[]) {
    super(rgba, 1);
  }

  static HSVToRGB(H: number, S: number, V: number): Color {
    const take = (value: number): number => Float.take(value, 'Color.HSVToRGB');
    const channel = (offset: number): number => {
      const sixths = wrap(offset + take(H) * 6, 6);
      return take(V) * (1 - take(S) * clamp01(Math.min(sixths, 4 - sixths)));
    };
    return new Color(channel(5), channel(3), channel(1));
  }

  static RGBToHSV(rgbColor: Color, H: unknown, S: unknown, V: unknown): void {
    const { r, g, b } = ColorValue.take(rgbColor, 'Color.RGBToHSV');
    const most = Math.max(r, g, b);
    const range = most - Math.min(r, g, b);
    const sixths = most === r ? (g - b) / range : most === g ? 2 + (b - r) / range : 4 + (r - g) / range;
    const values = range === 0 ? [0, 0, most] : [wrap(sixths / 6, 1), range / most, most];
    [H, S, V].forEach(
      (box, index) => (boxOf(box, 'Color.RGBToHSV').$value = Math.fround(values[index] ?? 0)),
    );
  }

  /** From sRGB. */
  get linear(): Color {
    return this.$converted((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  }

  get gamma(): Color {
    return this.$converted((value) =>
      value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055,
    );
  }

  get grayscale(): number {
    return Math.fround(0.299 * this.r + 0.587 * this.g + 0.114 * this.b);
  }

  override ToString(): string {
    return `RGBA(${this.$values.map((value) => value.toFixed(3)).join(', ')})`;
  }

  private $converted(convert: (value: number) => number): Color {
    return new Color(...[this.r, this.g, this.b].map(convert), this.a);
  }
}

export const ColorValue = structKind(Color);

const bytesOf = (color: Color): number[] =>
  color.$values.map((value) => roundToEven(Math.fround(clamp01(value) * 255)));
const colorOf = (bytes: readonly number[]): Color => new Color(...bytes.map((byte) => byte / 255));

export class Color32 extends Struct {
  static {
    declareFields(this, 'r', 'g', 'b', 'a');
  }

  constructor(...rgba: number[]) {
    super(rgba.map((value) => Int.take(value, 'Color32') & 255));
  }

  /** Each channel is cut down to a whole number. */
  static Lerp(a: Color32, b: Color32, t: number): Color32 {
    const share = clamp01(Float.take(t, 'Color32.Lerp'));
    const to = structKind(Color32).take(b, 'Color32.Lerp').$values;
    const between = (from: number, index: number): number =>
      Math.fround(from + Math.fround(((to[index] ?? 0) - from) * share));
    return new Color32(...structKind(Color32).take(a, 'Color32.Lerp').$values.map(between));
  }

  /** Both ways between a Color32 and a Color, since PuerTS converts nothing by itself. */
  static op_Implicit(c: Color | Color32): Color | Color32 {
    if (c instanceof Color) return new Color32(...bytesOf(c));
    if (c instanceof Color32) return colorOf(c.$values);
    throw mismatch('Color32.op_Implicit', 'a Color or a Color32', c);
  }

  override ToString(): string {
    return `RGBA(${this.$values.join(', ')})`;
  }
}

const HTML_COLORS = new Map(
  Object.entries({
    ...{ red: '#f00', cyan: '#0ff', blue: '#00f', darkblue: '#00008b', lightblue: '#add8e6', lime: '#0f0' },
    ...{ purple: '#800080', yellow: '#ff0', fuchsia: '#f0f', white: '#fff', silver: '#c0c0c0', aqua: '#0ff' },
    ...{ grey: '#808080', black: '#000', orange: '#ffa500', brown: '#a52a2a', maroon: '#800000' },
    ...{ green: '#008000', olive: '#808000', navy: '#000080', teal: '#008080', magenta: '#f0f' },
    transparent: '#0000',
  }),
);

const hexOf = (color: Color): string =>
  bytesOf(ColorValue.take(color, 'ColorUtility'))
    .map((byte) => byte.toString(16).toUpperCase().padStart(2, '0'))
    .join('');

export class ColorUtility extends CsObject {
  /** A text that is no colour gives white. */
  static TryParseHtmlString(htmlString: string, color: unknown): boolean {
    const text = Str.take(htmlString, 'ColorUtility.TryParseHtmlString').toLowerCase();
    const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(HTML_COLORS.get(text) ?? text)?.[1];
    const pairs = digits && (digits.length > 4 ? digits : digits.replace(/./g, '$&$&')).match(/../g);
    const parsed = pairs ? colorOf(pairs.map((pair) => parseInt(pair, 16))) : Color.white;
    boxOf(color, 'ColorUtility.TryParseHtmlString').$value = parsed;
    return digits !== undefined;
  }

  static ToHtmlStringRGB(color: Color): string {
    return hexOf(color).slice(0, 6);
  }

  static ToHtmlStringRGBA(color: Color): string {
    return hexOf(color);
  }
}
