import type { Component, GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import { Vector2 } from '../../mock/engine/structs';
import { Graphic } from '../../mock/engine/ui';
import { ContentSizeFitter, LayoutElement, LayoutGroup } from '../../mock/engine/ui/layout';
import { enabledOn, savedFlag, savedNumber } from '../saved';
import { driveControls } from './controls';
import { type Arrangement, arrangementOf, EXTENT } from './groups';
import { AXES, type Axis, type Claim, resolveClaims, type Sizes } from './sizes';

/** The size that a text or a sprite prefers. Its width is settled by the time that its height is asked for. */
export type MeasureGraphic = (graphic: Graphic, axis: Axis) => number;

const AspectMode = { WidthControlsHeight: 1, HeightControlsWidth: 2, FitInParent: 3, EnvelopeParent: 4 };

/** Runs layout groups and fitters as uGUI does: all widths, then all heights, each from the top down. */
export function layOut(root: GameObject, measure: MeasureGraphic): void {
  const nodes = root.$subtree((node) => node.$active);
  for (const axis of AXES) {
    const pass = new Pass(axis, measure);
    for (const { transform } of nodes) if (transform instanceof RectTransform) pass.control(transform);
  }
}

class Pass {
  private readonly sizes = new Map<RectTransform, Sizes>();

  constructor(
    private readonly axis: Axis,
    private readonly measure: MeasureGraphic,
  ) {}

  control(rect: RectTransform): void {
    const { gameObject } = rect;
    const sizeFitter = enabledOn(gameObject, ContentSizeFitter);
    const aspectFitter = enabledOn(gameObject, 'AspectRatioFitter');
    if (sizeFitter) this.fitContent(rect, sizeFitter);
    if (aspectFitter) fitAspect(rect, aspectFitter);
    this.arrangement(rect)?.apply();
    driveControls(gameObject, this.axis);
  }

  private fitContent(rect: RectTransform, fitter: Component): void {
    const mode = savedNumber(fitter, this.axis === 'x' ? 'm_HorizontalFit' : 'm_VerticalFit');
    const size = ([undefined, 'min', 'preferred'] as const)[mode];
    if (size) resize(rect, this.axis, this.sizesOf(rect)[size]);
  }

  private arrangement({ gameObject, $children }: RectTransform): Arrangement | undefined {
    const group = enabledOn(gameObject, LayoutGroup);
    if (!group) return undefined;
    const children = $children.filter((child) => child instanceof RectTransform).filter(takesPart);
    return arrangementOf(group, children, this.axis, (child) => this.sizesOf(child));
  }

  private sizesOf(rect: RectTransform): Sizes {
    const sizes = this.sizes.get(rect) ?? resolveClaims(this.claimsOn(rect));
    this.sizes.set(rect, sizes);
    return sizes;
  }

  private claimsOn(rect: RectTransform): Claim[] {
    const graphic = enabledOn(rect.gameObject, Graphic);
    const element = enabledOn(rect.gameObject, LayoutElement);
    return [
      this.arrangement(rect)?.measure() ?? {},
      graphic ? { min: 0, preferred: this.measure(graphic, this.axis) } : {},
      element ? claimOf(element, this.axis) : {},
    ];
  }
}

function takesPart({ gameObject }: RectTransform): boolean {
  const element = gameObject.$find(LayoutElement);
  return gameObject.$active && !(element && savedFlag(element, 'm_IgnoreLayout'));
}

function claimOf(element: LayoutElement, axis: Axis): Claim {
  const size = (name: string): number => savedNumber(element, `m_${name}${EXTENT[axis]}`, -1);
  const priority = savedNumber(element, 'm_LayoutPriority', 1);
  return { min: size('Min'), preferred: size('Preferred'), flexible: size('Flexible'), priority };
}

function fitAspect(rect: RectTransform, fitter: Component): void {
  const mode = savedNumber(fitter, 'm_AspectMode');
  const ratio = savedNumber(fitter, 'm_AspectRatio') || 1;
  if (mode === AspectMode.WidthControlsHeight) resize(rect, 'y', rect.rect.width / ratio);
  if (mode === AspectMode.HeightControlsWidth) resize(rect, 'x', rect.rect.height * ratio);
  if (mode < AspectMode.FitInParent || !(rect.parent instanceof RectTransform)) return;
  const room = rect.parent.rect;
  const width = (mode === AspectMode.FitInParent ? Math.min : Math.max)(room.width, room.height * ratio);
  rect.anchorMin = rect.anchoredPosition = Vector2.zero;
  rect.anchorMax = Vector2.one;
  rect.sizeDelta = new Vector2(width - room.width, width / ratio - room.height);
}

function resize(rect: RectTransform, axis: Axis, size: number): void {
  rect.SetSizeWithCurrentAnchors(AXES.indexOf(axis), size);
}
