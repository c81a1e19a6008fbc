import type { FontShape } from './shapes';

/** The widths of printable ASCII in Arial and Liberation Sans, in thousandths of the font size. */
const ASCII_WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
  556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278,
  500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469,
  556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500,
  278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const FIRST_PRINTABLE = 32;
/** Those of the Russian alphabet, capitals first. */
const CYRILLIC_WIDTHS = [
  667, 656, 667, 542, 677, 667, 923, 604, 719, 719, 583, 656, 833, 722, 778, 719, 667, 722, 611, 635, 760,
  667, 740, 667, 917, 938, 792, 885, 656, 719, 1010, 722, 556, 573, 531, 365, 583, 556, 669, 458, 559, 559,
  438, 583, 688, 552, 556, 542, 556, 500, 458, 500, 823, 500, 573, 521, 802, 823, 625, 719, 521, 510, 750,
  542,
];
const FIRST_CYRILLIC = 0x410;
const EM_DASH = 0x2014;
const USUAL_WIDTH = 0.556;
const SPACES_TO_A_TAB = 4;

/** Unity's default font, which also stands for any that cannot be read. */
export const DEFAULT_FONT: FontShape = {
  ascent: 0.905,
  descent: 0.212,
  lineHeight: 1.15,
  advanceOf(codePoint) {
    if (codePoint === EM_DASH) return 1;
    const width = ASCII_WIDTHS[codePoint - FIRST_PRINTABLE] ?? CYRILLIC_WIDTHS[codePoint - FIRST_CYRILLIC];
    return width && width / 1000;
  },
  spacing: 0,
  boldSpacing: 0.04,
};

/** Characters that are set on a square, and between which a line may break. */
export const SQUARE =
  /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3ffff}\p{Emoji_Presentation}]/u;
const INVISIBLE = /[\p{M}\p{Cf}\p{Cc}]/u;

/** In font sizes. Unity takes a character that a font lacks from another font, so that width is estimated. */
export function advanceOf(font: FontShape, character: string): number {
  if (character === '\t') return SPACES_TO_A_TAB * advanceOf(font, ' ');
  if (INVISIBLE.test(character)) return 0;
  const own = font.advanceOf(character.codePointAt(0) ?? 0);
  if (own !== undefined) return own;
  if (SQUARE.test(character)) return 1;
  return DEFAULT_FONT.advanceOf(character.normalize('NFKD').charCodeAt(0)) ?? USUAL_WIDTH;
}
