export type Axis = 'x' | 'y';

export const AXES = ['x', 'y'] as const;

export type Pair<T = number> = Readonly<Record<Axis, T>>;

/** What an element asks for on one axis. */
export interface Sizes {
  readonly min: number;
  readonly preferred: number;
  readonly flexible: number;
}

/** One component's say in those sizes. It leaves out, or makes negative, what it has no view on. */
export interface Claim extends Partial<Sizes> {
  readonly priority?: number;
}

/** Where a child goes on one axis, from its parent's left or top. */
export interface Span {
  readonly start: number;
  readonly size: number;
}

/** The room that a group has for its children on one axis. */
export interface Track {
  /** The padding at the left or top, and at the other end. */
  readonly before: number;
  readonly after: number;
  readonly spacing: number;
  /** 0 is the left or top, and 1 the other end. */
  readonly alignment: number;
}

/** For each size, the claims of the highest priority count, and of those the largest. */
export function resolveClaims(claims: readonly Claim[]): Sizes {
  const resolve = (name: keyof Sizes): number => {
    const made = claims.filter((claim) => (claim[name] ?? -1) >= 0);
    const top = Math.max(...made.map(({ priority = 0 }) => priority));
    return Math.max(0, ...made.map((claim) => ((claim.priority ?? 0) === top ? (claim[name] ?? 0) : 0)));
  };
  const min = resolve('min');
  return { min, preferred: Math.max(min, resolve('preferred')), flexible: resolve('flexible') };
}

/** Where content of a given length starts in a track. */
export function alignedStart({ before, after, alignment }: Track, room: number, length: number): number {
  return before + (room - before - after - length) * alignment;
}
