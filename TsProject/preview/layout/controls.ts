// The parts of sliders and scroll views that Unity moves by itself.
import type { Component, GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import { Vector2 } from '../../mock/engine/structs';
import { Image, ScrollRect, Slider } from '../../mock/engine/ui';
import { clamp } from '../../mock/interop/values';
import { enabledOn, savedNumber, savedReference } from '../saved';
import type { Axis } from './sizes';

export const ImageType = { Simple: 0, Sliced: 1, Tiled: 2, Filled: 3 } as const;

const ScrollbarVisibility = { Permanent: 0, AutoHideAndExpand: 2 } as const;
const DIRECTION = { x: 'Horizontal', y: 'Vertical' } as const;

/** Of a slider or a scrollbar. */
export function directionOf(control: Component): { axis: Axis; isReversed: boolean } {
  const direction = savedNumber(control, 'm_Direction');
  return { axis: direction < 2 ? 'x' : 'y', isReversed: direction % 2 === 1 };
}

/** The share of a scroll view's content that is in view. */
export function shownShare({ content, viewport, transform }: ScrollRect, axis: Axis): number {
  const view = (viewport ?? (transform as RectTransform)).rect.size[axis];
  const whole = content?.rect.size[axis] ?? 0;
  return whole > view + 0.01 ? view / whole : 1;
}

export function scrollbarOf(scrollRect: ScrollRect, axis: Axis): Component | undefined {
  return savedReference(scrollRect, `m_${DIRECTION[axis]}Scrollbar`);
}

export function driveControls(node: GameObject, axis: Axis): void {
  const slider = enabledOn(node, Slider);
  const scrollRect = enabledOn(node, ScrollRect);
  if (slider && axis === 'x') driveSlider(slider);
  if (scrollRect) driveScrollbar(scrollRect, axis === 'x' ? 'y' : 'x');
}

function driveSlider(slider: Slider): void {
  const { $fillRect, $handleRect, normalizedValue } = slider;
  const image = $fillRect?.gameObject.$find(Image);
  const filled = image && savedNumber(image, 'm_Type') === ImageType.Filled ? image : undefined;
  if (filled) filled.fillAmount = normalizedValue;
  if ($fillRect) anchorAlong(slider, $fillRect, 0, filled ? 1 : normalizedValue);
  if ($handleRect) anchorAlong(slider, $handleRect, normalizedValue, normalizedValue);
}

/** The bar that scrolls along `axis` takes its room from the other. */
function driveScrollbar(scrollRect: ScrollRect, axis: Axis): void {
  const bar = scrollbarOf(scrollRect, axis);
  if (!bar) return;
  const setting = (name: string): number => savedNumber(scrollRect, `m_${DIRECTION[axis]}Scrollbar${name}`);
  const share = shownShare(scrollRect, axis);
  const scrolls = axis === 'x' ? scrollRect.horizontal : scrollRect.vertical;
  const isShown = scrolls && (share < 1 || setting('Visibility') === ScrollbarVisibility.Permanent);
  bar.gameObject.SetActive(isShown);

  const handle = savedReference(bar, 'm_HandleRect');
  const start = clamp(scrollRect.normalizedPosition[axis], 0, 1) * (1 - share);
  if (handle instanceof RectTransform) anchorAlong(bar, handle, start, start + share);

  const { viewport, transform } = scrollRect;
  if (setting('Visibility') !== ScrollbarVisibility.AutoHideAndExpand || viewport?.parent !== transform)
    return;
  const across = axis === 'x' ? 'y' : 'x';
  const thickness = (bar.transform as RectTransform).rect.size[across];
  viewport.anchorMin = viewport.anchoredPosition = Vector2.zero;
  viewport.anchorMax = Vector2.one;
  viewport.$set('sizeDelta', across, isShown ? -(thickness + setting('Spacing')) : 0);
}

function anchorAlong(control: Component, part: RectTransform, from: number, to: number): void {
  const { axis, isReversed } = directionOf(control);
  part.anchorMin = Object.assign(Vector2.zero, { [axis]: isReversed ? 1 - to : from });
  part.anchorMax = Object.assign(Vector2.one, { [axis]: isReversed ? 1 - from : to });
}
