import { isFields } from './format';

/** One state made of two. */
export interface Merged {
  readonly state: object;
  /** By path, each value that gave way to the other side's. */
  readonly losses: ReadonlyMap<string, unknown>;
}

/** Joins two states that grew from `defaults`, the later while the earlier could not be read. */
export function merge(earlier: object, later: object, defaults: object): Merged {
  const losses = new Map<string, unknown>();
  const join = (old: unknown, recent: unknown, initial: unknown, path: readonly string[]): unknown => {
    if (recent === initial) return old;
    if (isFields(old) && isFields(recent)) {
      const fields = [...new Set([...Object.keys(old), ...Object.keys(recent)])].map(
        (key) =>
          [
            key,
            join(fieldOf(old, key), fieldOf(recent, key), fieldOf(initial, key), [...path, key]),
          ] as const,
      );
      return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    }
    if (isAlike(recent, initial) || isAlike(recent, old)) return old;
    if (isAlike(old, initial)) return recent;
    const [kept, lost] = progressOf(old) > progressOf(recent) ? [old, recent] : [recent, old];
    if (lost !== undefined) losses.set(path.join('/'), lost);
    return kept;
  };
  return { state: join(earlier, later, defaults, []) as object, losses };
}

/** The later state began from nothing, so its 10 gold must not take the place of the earlier one's 5,000. */
function progressOf(value: unknown): number {
  if (value === undefined) return -Infinity;
  if (Array.isArray(value)) return value.length;
  return typeof value === 'number' ? value : 0;
}

function fieldOf(holder: unknown, key: string): unknown {
  return isFields(holder) && Object.prototype.hasOwnProperty.call(holder, key) ? holder[key] : undefined;
}

function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
