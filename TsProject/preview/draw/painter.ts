import type { SpriteShape } from '../../mock/layout/shapes';
import type { Pair } from '../../mock/layout/sizes';
import type { Rgba } from './colors';

/** A sprite that is ready to draw. Its `rect` is from the top left. */
export interface Drawable extends SpriteShape {
  readonly source: CanvasImageSource;
}

/** Keeps one element looking like one graphic. */
export interface Painter {
  readonly element: HTMLElement;
  /** `density` is how many of the monitor's pixels a canvas unit covers. */
  paint(color: Rgba, size: Pair, density: number): void;
}
