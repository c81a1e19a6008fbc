import { type Label, TMP_Text } from '../../mock/engine/ui';
import { savedFlag, savedNumber } from '../saved';
import { type RunStyle, TAG_STYLES } from './rich-text';

/** How either kind of label sets its text. */
export interface TextSettings {
  readonly font: RunStyle;
  readonly horizontal: string;
  readonly vertical: string;
  readonly wraps: boolean;
  /** What becomes of the lines that do not fit. */
  readonly overflow: 'show' | 'cut' | 'ellipsis';
  /** In font sizes. */
  readonly lineHeight: number;
  readonly margin: readonly [top: number, right: number, bottom: number, left: number];
  /** The range of font sizes, if the label takes the largest that fits. */
  readonly autoSize: readonly [min: number, max: number] | undefined;
}

/** Of Liberation Sans, the default font of both kinds. */
const LINE_HEIGHT = 1.15;
const HORIZONTAL = ['left', 'center', 'right', 'justify', 'justify', 'center'];
const VERTICAL = ['start', 'center', 'end', 'center', 'center', 'center'];
/** By bit. */
const FONT_STYLES = ['b', 'i', 'u', 'lowercase', 'uppercase', 'smallcaps', 's'] as const;
/** Newer files have this in `m_textAlignment`, and a field for each direction. */
const SPLIT_ALIGNMENT = 0xffff;

export function textSettingsOf(label: Label): TextSettings {
  return label instanceof TMP_Text ? meshSettingsOf(label) : legacySettingsOf(label);
}

function fontOf(bits: number): RunStyle {
  const styles = FONT_STYLES.filter((_, bit) => bits & (1 << bit)).map((name) => TAG_STYLES[name]);
  return Object.assign({}, ...styles) as RunStyle;
}

function legacySettingsOf(label: Label): TextSettings {
  const read = (name: string, fallback?: number): number =>
    savedNumber(label, `m_FontData.m_${name}`, fallback);
  return {
    font: fontOf(read('FontStyle')),
    horizontal: HORIZONTAL[read('Alignment') % 3] ?? 'left',
    vertical: VERTICAL[Math.floor(read('Alignment') / 3)] ?? 'start',
    wraps: !read('HorizontalOverflow'),
    overflow: read('VerticalOverflow') ? 'show' : 'cut',
    lineHeight: LINE_HEIGHT * read('LineSpacing', 1),
    margin: [0, 0, 0, 0],
    autoSize: read('BestFit') ? [read('MinSize'), read('MaxSize')] : undefined,
  };
}

function meshSettingsOf(label: Label): TextSettings {
  const read = (name: string, fallback?: number): number => savedNumber(label, `m_${name}`, fallback);
  const joined = read('textAlignment', SPLIT_ALIGNMENT);
  const alignment =
    joined === SPLIT_ALIGNMENT ? read('HorizontalAlignment') | read('VerticalAlignment') : joined;
  const wrapping = read('TextWrappingMode', read('enableWordWrapping', 1));
  return {
    font: { ...fontOf(read('fontStyle')), letterSpacing: `${read('characterSpacing') / 100}em` },
    horizontal: HORIZONTAL[Math.log2(alignment & 0xff)] ?? 'left',
    vertical: VERTICAL[Math.log2(alignment >> 8)] ?? 'start',
    wraps: wrapping === 1 || wrapping === 2,
    overflow: (['show', 'ellipsis', 'show', 'cut'] as const)[read('overflowMode')] ?? 'show',
    lineHeight: LINE_HEIGHT + read('lineSpacing') / 100,
    margin: [read('margin.y'), read('margin.z'), read('margin.w'), read('margin.x')],
    autoSize: savedFlag(label, 'm_enableAutoSizing') ? [read('fontSizeMin'), read('fontSizeMax')] : undefined,
  };
}
