const MOST_ENTRIES = 6;
const LONGEST_TEXT = 80;

/** The entries of plain data. Any other object, such as one of Unity's, is not looked into. */
export function entriesOf(value: unknown): [string, unknown][] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const isPlain = [Object.prototype, Array.prototype, null].includes(Reflect.getPrototypeOf(value));
  return isPlain ? Object.entries(value) : undefined;
}

/** A value on one short line, however large or circular it is. */
export function summaryOf(value: unknown, depth = 2): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value);
  if (typeof value === 'function') return 'function';
  const entries = entriesOf(value);
  if (!entries) return value instanceof Object ? value.constructor.name : String(value);
  const isList = Array.isArray(value);
  const shown = entries
    .slice(0, depth > 0 ? MOST_ENTRIES : 0)
    .map(([key, item]) => `${isList ? '' : `${key}: `}${summaryOf(item, depth - 1)}`);
  if (shown.length < entries.length) shown.push('…');
  return isList ? `[${shown.join(', ')}]` : `{${shown.join(', ')}}`;
}
