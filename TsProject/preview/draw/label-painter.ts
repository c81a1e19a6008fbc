import type { Label } from '../../mock/engine/ui';
import { byId, element, setStyle } from '../dom';
import type { Axis, Pair } from '../layout/sizes';
import { enabledOn, type Rgba, savedColor, savedNumber } from '../saved';
import { cssColor, type Painter } from './painter';
import { runsOf } from './rich-text';
import { type TextSettings, textSettingsOf } from './text-settings';

/** The browser breaks the lines. Each run of text is a text node. */
export class LabelPainter implements Painter {
  private readonly lines = element('div', 'lines');
  readonly element = element('div', 'graphic label', this.lines);
  private readonly settings: TextSettings;
  /** What the current text measures, by font size and width. */
  private readonly measured = new Map<string, Pair>();
  private content = '';
  private fitted = '';

  constructor(private readonly label: Label) {
    const { font, horizontal, vertical, wraps, lineHeight, margin } = (this.settings = textSettingsOf(label));
    setStyle(this.element, {
      inset: margin.map((side) => `${side}px`).join(' '),
      alignItems: `unsafe ${vertical}`,
      justifyContent: `unsafe ${horizontal === 'justify' ? 'left' : horizontal}`,
      textShadow: shadowsOf(label),
    });
    const whiteSpace = wraps ? 'pre-wrap' : 'pre';
    setStyle(this.lines, { ...font, whiteSpace, textAlign: horizontal, lineHeight: `${lineHeight}` });
  }

  preferredSize(axis: Axis): number {
    const [top, right, bottom, left] = this.settings.margin;
    this.refreshContent();
    if (axis === 'x') return this.measure(this.label.fontSize, Infinity).x + left + right;
    return this.measure(this.fontSizeWithin(this.room().x, Infinity), this.room().x).y + top + bottom;
  }

  paint(color: Rgba, size: Pair): void {
    setStyle(this.element, { color: cssColor({ ...color, a: 1 }), opacity: `${color.a}` });
    this.refreshContent();
    const { x: width, y: height } = this.room(size);
    if (this.fitted === `${width} ${height}`) return;
    this.fitted = `${width} ${height}`;
    const { wraps, overflow, lineHeight } = this.settings;
    const fontSize = this.fontSizeWithin(width, height);
    const mostLines = Math.max(1, Math.floor(height / (fontSize * lineHeight) + 0.05));
    const isCut = overflow !== 'show' && this.measure(fontSize, width).y > height;
    setStyle(this.lines, {
      fontSize: `${fontSize}px`,
      width: wraps ? '100%' : '',
      maxWidth: overflow === 'show' || wraps ? '' : '100%',
      maxHeight: isCut ? `${mostLines * lineHeight}em` : '',
      overflow: isCut || (overflow === 'ellipsis' && !wraps) ? 'clip' : '',
      textOverflow: overflow === 'ellipsis' ? 'ellipsis' : '',
      display: isCut && overflow === 'ellipsis' ? '-webkit-box' : '',
      webkitLineClamp: `${mostLines}`,
    });
  }

  private room(size: Pair = this.label.rectTransform.rect.size): Pair {
    const [top, right, bottom, left] = this.settings.margin;
    return { x: Math.max(size.x - left - right, 0), y: size.y - top - bottom };
  }

  private refreshContent(): void {
    const { $parts, fontSize } = this.label;
    const content = JSON.stringify([$parts, fontSize]);
    if (content === this.content) return;
    this.content = content;
    this.fitted = '';
    this.measured.clear();
    this.lines.replaceChildren();
    for (const { text, style } of runsOf($parts, fontSize))
      Object.assign(this.lines.appendChild(element('span', '', text)).style, style);
  }

  private fontSizeWithin(width: number, height: number): number {
    if (!this.settings.autoSize) return this.label.fontSize;
    let [fits, tooLarge] = this.settings.autoSize;
    for (let size = tooLarge; tooLarge - fits > 0.5; size = (fits + tooLarge) / 2) {
      const { x, y } = this.measure(size, width);
      if (x <= Math.ceil(width) && y <= height) fits = size;
      else tooLarge = size;
    }
    return fits;
  }

  private measure(fontSize: number, width: number): Pair {
    const key = `${fontSize} ${width}`;
    const known = this.measured.get(key);
    if (known) return known;
    const copy = byId('ruler').appendChild(this.lines.cloneNode(true) as HTMLElement);
    const maxWidth = this.settings.wraps && width < Infinity ? `${width}px` : '';
    const unclipped = { display: '', maxHeight: '', width: 'max-content' };
    Object.assign(copy.style, { ...unclipped, maxWidth, fontSize: `${fontSize}px` });
    const box = copy.getBoundingClientRect();
    copy.remove();
    const size = { x: Math.ceil(box.width), y: box.height };
    this.measured.set(key, size);
    return size;
  }
}

/** An Outline is a Shadow in all four diagonal directions. */
function shadowsOf({ gameObject }: Label): string {
  const directions = {
    Shadow: [[1, 1]],
    Outline: [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ],
  } as const;
  return Object.entries(directions)
    .flatMap(([type, signs]) => {
      const effect = enabledOn(gameObject, type);
      if (!effect) return [];
      const [x, y] = [savedNumber(effect, 'm_EffectDistance.x'), -savedNumber(effect, 'm_EffectDistance.y')];
      const color = cssColor(savedColor(effect, 'm_EffectColor'));
      return signs.map(([across, down]) => `${x * across}px ${y * down}px ${color}`);
    })
    .join();
}
