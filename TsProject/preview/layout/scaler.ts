import type { GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import { Vector2, Vector3 } from '../../mock/engine/structs';
import { CanvasScaler } from '../../mock/engine/ui/layout';
import { enabledOn, savedNumber } from '../saved';
import type { CanvasRule } from '../site-data';

/** In pixels. */
export interface ScreenSize {
  readonly width: number;
  readonly height: number;
}

const WITH_SCREEN_SIZE = 1;

/** Pixels to a canvas unit. */
export function scaleFor({ width, height, match }: CanvasRule, screen: ScreenSize): number {
  const [across, down] = [screen.width / width, screen.height / height];
  if (match === 'expand') return Math.min(across, down);
  if (match === 'shrink') return Math.max(across, down);
  return across ** (1 - match) * down ** match;
}

/** The scale that a root canvas's own CanvasScaler gives it. */
export function ownScale(canvas: GameObject, screen: ScreenSize): number {
  const scaler = enabledOn(canvas, CanvasScaler);
  if (!scaler) return 1;
  const read = (path: string, fallback?: number): number => savedNumber(scaler, path, fallback);
  if (read('m_UiScaleMode') !== WITH_SCREEN_SIZE) return read('m_ScaleFactor', 1);
  const match = ([read('m_MatchWidthOrHeight'), 'expand', 'shrink'] as const)[read('m_ScreenMatchMode')] ?? 0;
  const [width, height] = [read('m_ReferenceResolution.x', 800), read('m_ReferenceResolution.y', 600)];
  return scaleFor({ width, height, match }, screen);
}

/** Makes a root canvas cover the screen. */
export function fitCanvas({ transform }: GameObject, { width, height }: ScreenSize, scale: number): void {
  if (!(transform instanceof RectTransform)) return;
  transform.pivot = new Vector2(0.5, 0.5);
  transform.sizeDelta = new Vector2(width / scale, height / scale);
  transform.localScale = new Vector3(scale, scale, scale);
  transform.anchoredPosition = new Vector2(width / 2, height / 2);
}
