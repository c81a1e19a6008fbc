import type { FontData } from '../../dev-protocol/site-data';
import type { Label } from '../../mock/engine/ui';
import { Outline, Shadow } from '../../mock/engine/ui/effects';
import type { Line, TextBlock } from '../../mock/layout/typeset';
import { element, setStyle } from '../dom';
import { cssColor, type Rgba } from './colors';
import type { Fonts } from './fonts';
import type { Painter } from './painter';
import { styleOf } from './text-styles';

/** Draws the lines that the mock has broken a label into. Each run of text is a text node. */
export class LabelPainter implements Painter {
  readonly element = element('div', 'graphic label');
  /** While it is typed into, every line is drawn, for the caret to scroll to. */
  isEdited = false;
  private drawn: { readonly block: TextBlock; readonly room: string } | undefined;
  private font: FontData | undefined;

  constructor(
    private readonly label: Label,
    private readonly fonts: Fonts,
  ) {
    this.font = fonts.get(label.font?.$source.guid);
  }

  paint(color: Rgba): void {
    const font = this.fonts.get(this.label.font?.$source.guid);
    // A font that could not be fetched at first has come since.
    if (font !== this.font) this.label.$onChange();
    this.font = font;
    const { $room, $style } = this.label;
    setStyle(this.element, {
      color: cssColor({ ...color, a: 1 }),
      opacity: `${color.a}`,
      textShadow: shadowsOf(this.label),
    });
    const [block, room] = [this.label.$blockIn($room), `${$room.x} ${$room.y} ${this.isEdited}`];
    if (this.drawn?.block === block && this.drawn.room === room) return;
    this.drawn = { block, room };
    this.element.classList.toggle('editing', this.isEdited);

    const [left, top, right, bottom] = $style.margin;
    const fits = (line: Line, index: number): boolean => index === 0 || line.bottom <= $room.y + 0.5;
    const shown = $style.overflow === 'show' ? block.lines : block.lines.filter(fits);
    const start = ($room.y - (shown.at(-1)?.bottom ?? 0)) * $style.alignment.y;
    const lines = this.isEdited ? withEmptyEnd(block.lines, $style.lineHeight) : shown;
    setStyle(this.element, {
      inset: `${top}px ${right}px ${bottom}px ${left}px`,
      fontFamily: this.fonts.familyOf(font),
    });
    this.element.replaceChildren(...lines.map((line) => this.drawLine(line, block.fontSize, start)));
    if ($style.overflow === 'ellipsis' && lines.length < block.lines.length)
      this.element.lastElementChild?.append('…');
  }

  private drawLine(
    { runs, ending, top, bottom, fontSize }: Line,
    labelSize: number,
    start: number,
  ): HTMLElement {
    const { alignment, letterSpacing, overflow, wraps } = this.label.$style;
    const spans = runs.map(({ text, tags }) => {
      const span = element('span', '', text);
      setStyle(span, styleOf(tags, labelSize));
      return span;
    });
    const line = element('div', 'line', ...spans, element('span', 'ending', ending));
    line.classList.toggle('cut', overflow === 'ellipsis' && !wraps);
    setStyle(line, {
      top: `${start + top}px`,
      left: `${alignment.x * 100}%`,
      translate: `${alignment.x * -100}%`,
      fontSize: `${fontSize}px`,
      lineHeight: `${bottom - top}px`,
      letterSpacing: `${letterSpacing}em`,
    });
    return line;
  }
}

/** After a last line break the caret needs a line, though that may take no room. */
function withEmptyEnd(lines: readonly Line[], lineHeight: number): readonly Line[] {
  const last = lines.at(-1);
  if (!last?.ending.endsWith('\n')) return lines;
  const step = last.fontSize * lineHeight;
  return [...lines, { ...last, runs: [], ending: '', top: last.top + step, bottom: last.bottom + step }];
}

/** An Outline is a Shadow in all four diagonal directions. */
function shadowsOf({ gameObject }: Label): string {
  return gameObject.$components
    .flatMap((effect) => {
      if (!(effect instanceof Shadow && effect.enabled)) return [];
      const { x, y } = effect.effectDistance;
      const color = cssColor(effect.effectColor);
      const signs = effect instanceof Outline ? [1, -1] : [1];
      return signs.flatMap((across) => signs.map((down) => `${x * across}px ${-y * down}px ${color}`));
    })
    .join();
}
