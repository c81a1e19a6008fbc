import { CanvasRenderer } from '../../mock/engine/ui/effects';
import type { Graphic } from '../../mock/engine/ui';

export interface Rgba {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export function multiply(first: Rgba, second: Rgba): Rgba {
  return { r: first.r * second.r, g: first.g * second.g, b: first.b * second.b, a: first.a * second.a };
}

/** A graphic's own colour, times its renderer's, which is what `CrossFadeColor` and `CrossFadeAlpha` change. */
export function colorOf({ color, gameObject }: Graphic): Rgba {
  const renderer = gameObject.$find(CanvasRenderer);
  return renderer ? multiply(color, renderer.GetColor()) : color;
}

export function cssColor({ r, g, b, a }: Rgba): string {
  return `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
}
