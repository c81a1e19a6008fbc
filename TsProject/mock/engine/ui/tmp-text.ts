import type { Fields } from '../../../prefabs/model';
import { Bool, Float, Int, NullableString, Str } from '../../interop/values';
import { meshPartsOf, runsOf, type TextPart } from '../../layout/rich-text';
import type { FontShape } from '../../layout/shapes';
import type { Axis, Claim } from '../../layout/sizes';
import { typeset } from '../../layout/typeset';
import { defineProperties, reference, saved } from '../properties';
import { Color, ColorValue, Vector2, Vector4, Vector4Value } from '../structs';
import { OpaqueAsset } from '../opaque-asset';
import { Label, tagsOf, type TextStyle } from './label';
import { defineWatched } from './layout-behaviour';
import { TMP_ENUMS } from './text-enums';
import { noteTextChange, updateMesh } from './text-mesh';

const { HorizontalAlignmentOptions: Horizontal, VerticalAlignmentOptions: Vertical } = TMP_ENUMS;
const { TextOverflowModes, TextWrappingModes } = TMP_ENUMS;

const ESCAPES = /\\(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([nrtv\\]))/g;
const CONTROL_CHARACTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' };
/** Newer files have this in `m_textAlignment`, and a field for each direction. */
const SPLIT_ALIGNMENT = 0xffff;
/** The rest are centred. */
const ALIGNMENTS: Record<number, number> = {
  ...{ [Horizontal.Left]: 0, [Horizontal.Justified]: 0, [Horizontal.Flush]: 0, [Horizontal.Right]: 1 },
  ...{ [Vertical.Top]: 0, [Vertical.Bottom]: 1 },
};
const OVERFLOWS: Record<number, TextStyle['overflow']> = {
  [TextOverflowModes.Ellipsis]: 'ellipsis',
  [TextOverflowModes.Truncate]: 'cut',
};

export class TMP_FontAsset extends OpaqueAsset {}

/** As in Unity 6, which converts `\u0041` whatever the settings are. */
export class TMP_Text extends Label {
  declare richText: boolean;
  declare parseCtrlCharacters: boolean;
  declare fontStyle: number;
  declare horizontalAlignment: number;
  declare verticalAlignment: number;
  declare textWrappingMode: number;
  declare overflowMode: number;
  declare characterSpacing: number;
  declare lineSpacing: number;
  /** Left, top, right and bottom. */
  declare margin: Vector4;
  declare enableAutoSizing: boolean;
  declare fontSizeMin: number;
  declare fontSizeMax: number;
  declare maxVisibleCharacters: number;

  static {
    defineProperties(this, {
      color: saved(ColorValue, 'm_fontColor', Color.white),
      maxVisibleCharacters: saved(Int, '', 99999),
    });
    defineWatched(this, {
      text: saved(NullableString, 'm_text', null, (label, text) => {
        if (text !== label.text) noteTextChange(label);
        label.$state.text = text;
      }),
      font: reference(TMP_FontAsset, 'm_fontAsset'),
      richText: saved(Bool, 'm_isRichText', true),
      parseCtrlCharacters: saved(Bool, 'm_parseCtrlCharacters', true),
      fontSize: saved(Float, 'm_fontSize', 36),
      fontStyle: saved(Int, 'm_fontStyle', 0),
      horizontalAlignment: saved(Int, 'm_HorizontalAlignment', Horizontal.Left),
      verticalAlignment: saved(Int, 'm_VerticalAlignment', Vertical.Top),
      textWrappingMode: saved(Int, 'm_TextWrappingMode', TextWrappingModes.Normal),
      overflowMode: saved(Int, 'm_overflowMode', TextOverflowModes.Overflow),
      characterSpacing: saved(Float, 'm_characterSpacing', 0),
      lineSpacing: saved(Float, 'm_lineSpacing', 0),
      margin: saved(Vector4Value, 'm_margin', Vector4.zero),
      enableAutoSizing: saved(Bool, 'm_enableAutoSizing', false),
      fontSizeMin: saved(Float, 'm_fontSizeMin', 18),
      fontSizeMax: saved(Float, 'm_fontSizeMax', 72),
    });
  }

  get alpha(): number {
    return this.color.a;
  }

  set alpha(a: number) {
    this.color = Object.assign(this.color, { a });
  }

  get alignment(): number {
    return this.horizontalAlignment | this.verticalAlignment;
  }

  set alignment(alignment: number) {
    this.horizontalAlignment = Int.take(alignment, 'TMP_Text.alignment') & 0xff;
    this.verticalAlignment = alignment & 0xff00;
  }

  get enableWordWrapping(): boolean {
    const mode = this.textWrappingMode;
    return mode === TextWrappingModes.Normal || mode === TextWrappingModes.PreserveWhitespace;
  }

  set enableWordWrapping(wraps: boolean) {
    this.textWrappingMode = Number(Bool.take(wraps, 'TMP_Text.enableWordWrapping'));
  }

  SetText(text: string | null, ...numbers: unknown[]): void {
    if (numbers.some((value) => typeof value === 'number'))
      throw new Error('The mocked TMP_Text.SetText does not format numbers. Build the string in TypeScript.');
    this.text = text;
  }

  GetParsedText(): string {
    return this.$shown;
  }

  ForceMeshUpdate(ignoreActiveState = false): void {
    if (Bool.take(ignoreActiveState, 'ForceMeshUpdate') || this.isActiveAndEnabled) updateMesh(this);
  }

  /** Takes a text, or a width and a height, or all three, or nothing. */
  GetPreferredValues(...values: (string | number)[]): Vector2 {
    if (values.length === 0)
      return new Vector2(this.$claim('x').preferred ?? 0, this.$claim('y').preferred ?? 0);
    const text = typeof values[0] === 'number' ? this.text : Str.take(values.shift(), 'GetPreferredValues');
    const width = Float.take(values[0] ?? 0, 'GetPreferredValues');
    const { $style } = this;
    const runs = runsOf(this.$partsOf(text), $style.tags);
    const fontSize = $style.autoSize?.[1] ?? this.fontSize;
    const sizeIn = (room: number) => typeset(runs, $style, fontSize, room).size;
    const { y } = sizeIn($style.wraps && width > 0 ? width : Infinity);
    return new Vector2(this.$withMargins('x', sizeIn(Infinity).x), this.$withMargins('y', y));
  }

  get $parts(): TextPart[] {
    return this.$partsOf(this.text);
  }

  $claim(axis: Axis): Claim {
    return { min: 0, preferred: this.$withMargins(axis, this.$blockIn(this.$roomFor(axis)).size[axis]) };
  }

  /** Older files have one field for both alignments, and a flag for wrapping. */
  override $read(fields: Fields): void {
    super.$read(fields);
    const joined = Number(fields.m_textAlignment ?? SPLIT_ALIGNMENT);
    if (joined !== SPLIT_ALIGNMENT)
      Object.assign(this.$state, { horizontalAlignment: joined & 0xff, verticalAlignment: joined & 0xff00 });
    if (fields.m_enableWordWrapping === '0') this.$state.textWrappingMode ??= TextWrappingModes.NoWrap;
  }

  protected $styleIn(font: FontShape): TextStyle {
    const { x, y, z, w } = this.margin;
    return {
      font,
      letterSpacing: this.characterSpacing / 100,
      lineHeight: font.lineHeight + this.lineSpacing / 100,
      keepsEmptyEnd: false,
      tags: tagsOf(this.fontStyle),
      alignment: {
        x: ALIGNMENTS[this.horizontalAlignment] ?? 0.5,
        y: ALIGNMENTS[this.verticalAlignment] ?? 0.5,
      },
      wraps: this.enableWordWrapping,
      overflow: OVERFLOWS[this.overflowMode] ?? 'show',
      margin: [x, y, z, w],
      autoSize: this.enableAutoSizing ? [this.fontSizeMin, this.fontSizeMax] : undefined,
    };
  }

  private $withMargins(axis: Axis, size: number): number {
    const [left, top, right, bottom] = this.$style.margin;
    const [before, after] = axis === 'x' ? [left, right] : [top, bottom];
    return size === 0 ? 0 : Math.ceil((size + Math.max(before, 0) + Math.max(after, 0)) * 100) / 100;
  }

  private $partsOf(source: string | null): TextPart[] {
    return this.$parse(source).map((part) => (typeof part === 'string' ? part.replace(/\u200b/g, '') : part));
  }

  $parse(source: string | null): TextPart[] {
    const [beforeNul = ''] = (source ?? '').split('\0');
    const text = beforeNul.replace(ESCAPES, (escape, short?: string, long?: string, control?: string) => {
      if (control === undefined) return String.fromCodePoint(parseInt(short ?? long ?? '', 16));
      return this.parseCtrlCharacters ? (CONTROL_CHARACTERS[control] as string) : escape;
    });
    return this.richText ? meshPartsOf(text) : [text];
  }
}

export class TextMeshProUGUI extends TMP_Text {}
export class TextMeshPro extends TMP_Text {}
