import type { TextPart } from '../../mock/engine/ui/graphics';

/** CSS properties. No value is a game's own text: each is a constant, a number or a checked colour. */
export type RunStyle = Readonly<Record<string, string>>;

export interface Run {
  readonly text: string;
  readonly style: RunStyle;
}

export const TAG_STYLES = {
  b: { fontWeight: 'bold' },
  i: { fontStyle: 'italic' },
  u: { textDecoration: 'underline' },
  s: { textDecoration: 'line-through' },
  lowercase: { textTransform: 'lowercase' },
  uppercase: { textTransform: 'uppercase' },
  allcaps: { textTransform: 'uppercase' },
  smallcaps: { fontVariant: 'small-caps' },
  sub: { verticalAlign: 'sub', fontSize: '0.5em' },
  sup: { verticalAlign: 'super', fontSize: '0.5em' },
  nobr: { whiteSpace: 'pre' },
} satisfies Record<string, RunStyle>;

/** Splits a label into runs of one style each. A tag that the preview cannot show has no effect. */
export function runsOf(parts: readonly TextPart[], fontSize: number): Run[] {
  const runs: Run[] = [];
  const open = new Map<string, RunStyle[]>();
  for (const part of parts) {
    if (part === '') continue;
    if (typeof part === 'string') {
      const style = {};
      for (const styles of open.values()) Object.assign(style, styles.at(-1));
      runs.push({ text: part, style });
      continue;
    }
    const tag = part.tag.toLowerCase().replace(/^<#/, '<color=#');
    const [, closes, name = '', value = ''] = /^<(\/?)([\w-]+)=?["']?([^"'>]*)/.exec(tag) ?? [];
    const styles = open.get(name) ?? [];
    open.set(name, styles);
    if (closes) styles.pop();
    else styles.push(styleOf(name, value, fontSize));
  }
  return runs;
}

function styleOf(name: string, value: string, fontSize: number): RunStyle {
  const isColor = /^(?:#[\da-f]{3,8}|[a-z]+)$/.test(value);
  if (name === 'color' && isColor) return { color: value };
  if (name === 'mark' && isColor) return { background: value };
  if (name === 'size') return { fontSize: `${sizeOf(value, fontSize)}px` };
  return Object.hasOwn(TAG_STYLES, name) ? TAG_STYLES[name as keyof typeof TAG_STYLES] : {};
}

function sizeOf(value: string, fontSize: number): number {
  const amount = parseFloat(value);
  if (Number.isNaN(amount)) return fontSize;
  if (value.endsWith('%')) return (fontSize * amount) / 100;
  if (value.endsWith('em')) return fontSize * amount;
  return /^[+-]/.test(value) ? fontSize + amount : amount;
}
