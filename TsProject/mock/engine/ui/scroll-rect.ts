import { Bool, clamp, Float } from '../../interop/values';
import { MonoBehaviour, type Pointer } from '../behaviour';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { Vector2, Vector2Value } from '../structs';

type Axis = 'x' | 'y';

/** It has no inertia and no elasticity: a drag stops at the edge, and where it is let go. */
export class ScrollRect extends MonoBehaviour {
  private $lastReported = '';

  declare content: RectTransform | null;
  declare viewport: RectTransform | null;
  declare horizontal: boolean;
  declare vertical: boolean;
  declare velocity: Vector2;
  declare readonly onValueChanged: UnityEvent<[position: Vector2]>;

  static {
    defineProperties(this, {
      content: reference(RectTransform, 'm_Content'),
      viewport: reference(RectTransform, 'm_Viewport'),
      horizontal: saved(Bool, 'm_Horizontal', true),
      vertical: saved(Bool, 'm_Vertical', true),
      velocity: saved(Vector2Value, '', Vector2.zero),
    });
    defineEvents(this, 'onValueChanged');
  }

  get normalizedPosition(): Vector2 {
    return new Vector2(this.$positionOn('x'), this.$positionOn('y'));
  }

  set normalizedPosition(position: Vector2) {
    const { x, y } = Vector2Value.take(position, 'ScrollRect.normalizedPosition');
    this.horizontalNormalizedPosition = x;
    this.verticalNormalizedPosition = y;
  }

  get horizontalNormalizedPosition(): number {
    return this.$positionOn('x');
  }

  set horizontalNormalizedPosition(part: number) {
    this.$scroll('x', (_, hidden) => Float.take(part, 'ScrollRect.horizontalNormalizedPosition') * hidden);
  }

  get verticalNormalizedPosition(): number {
    return this.$positionOn('y');
  }

  set verticalNormalizedPosition(part: number) {
    this.$scroll('y', (_, hidden) => Float.take(part, 'ScrollRect.verticalNormalizedPosition') * hidden);
  }

  StopMovement(): void {
    this.velocity = Vector2.zero;
  }

  override $onDrag({ delta }: Pointer): void {
    const { x, y } = this.$view.lossyScale;
    if (this.horizontal) this.$scroll('x', (offset, hidden) => clamp(offset - delta.x / x, 0, hidden));
    if (this.vertical) this.$scroll('y', (offset, hidden) => clamp(offset - delta.y / y, 0, hidden));
  }

  /** Reports once a frame, if the content has moved or it or the viewport has changed size. */
  override $lateUpdate(): void {
    if (!this.content || this.content.$isDestroyed) return;
    const now = JSON.stringify([this.content.anchoredPosition, this.content.rect, this.$view.rect]);
    if (now === this.$lastReported) return;
    this.$lastReported = now;
    this.onValueChanged.Invoke(this.normalizedPosition);
  }

  private get $view(): RectTransform {
    return this.viewport ?? (this.transform as RectTransform);
  }

  /** How much of the content is out of view, and how much of that lies before the view's left or bottom. */
  private $measure(axis: Axis): { offset: number; hidden: number } {
    if (!this.content) return { offset: 0, hidden: 0 };
    const [view, content] = [this.$view.rect, this.content.rect];
    const hidden = Math.max(content.size[axis] - view.size[axis], 0);
    const offset = view.min[axis] - this.content.localPosition[axis] - content.min[axis];
    return { offset: hidden === 0 ? 0 : offset, hidden };
  }

  private $positionOn(axis: Axis): number {
    const { offset, hidden } = this.$measure(axis);
    return hidden === 0 ? 0 : Math.fround(offset / hidden);
  }

  private $scroll(axis: Axis, to: (offset: number, hidden: number) => number): void {
    const { offset, hidden } = this.$measure(axis);
    const moved = offset - to(offset, hidden);
    this.content?.$set('anchoredPosition', axis, this.content.anchoredPosition[axis] + moved);
  }
}
