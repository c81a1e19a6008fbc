// The geometry of sliced and filled images.

/** A stretch of a sprite, and the stretch of the image that shows it. */
export interface Slice {
  readonly from: number;
  readonly fromSize: number;
  readonly to: number;
  readonly toSize: number;
}

/** One axis of a sliced image. Its borders are `scale` times the sprite's, and shrink alike where they do not fit. */
export function slicesOf(
  spriteSize: number,
  [before, after]: readonly [number, number],
  scale: number,
  size: number,
): [Slice, Slice, Slice] {
  const fitted = Math.min(scale, size / (before + after || 1));
  // Whole pixels, or seams would show.
  const [start, end] = [Math.round(before * fitted), Math.round(size - after * fitted)];
  const middle = Math.max(spriteSize - before - after, 1);
  return [
    { from: 0, fromSize: before, to: 0, toSize: start },
    { from: Math.min(before, spriteSize - middle), fromSize: middle, to: start, toSize: end - start },
    { from: spriteSize - after, fromSize: after, to: end, toSize: size - end },
  ];
}

export interface Fill {
  /** Horizontal, vertical, then radial through 90, 180 and 360 degrees. */
  readonly method: number;
  readonly origin: number;
  readonly isClockwise: boolean;
  readonly amount: number;
}

/** By method and origin: the centre in percent, and where a clockwise sweep starts, in degrees from the top. */
const SWEEPS = [
  [
    [0, 100, 0],
    [0, 0, 90],
    [100, 0, 180],
    [100, 100, 270],
  ],
  [
    [50, 100, 270],
    [0, 50, 0],
    [50, 0, 90],
    [100, 50, 180],
  ],
  [
    [50, 50, 180],
    [50, 50, 90],
    [50, 50, 0],
    [50, 50, 270],
  ],
] as const;

/** A CSS mask that leaves the filled part. */
export function fillMask({ method, origin, isClockwise, amount }: Fill): string {
  const sweep = SWEEPS[method - 2]?.[origin];
  if (!sweep) {
    const side = (method === 0 ? ['right', 'left'] : ['top', 'bottom'])[origin % 2] as string;
    return `linear-gradient(to ${side}, #000 ${amount * 100}%, #0000 0)`;
  }
  const [x, y, start] = sweep;
  const whole = 90 * 2 ** (method - 2);
  const from = isClockwise ? start : start + whole * (1 - amount);
  return `conic-gradient(from ${from}deg at ${x}% ${y}%, #000 ${whole * amount}deg, #0000 0)`;
}
