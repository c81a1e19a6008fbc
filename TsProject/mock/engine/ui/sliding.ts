// What a Slider and a Scrollbar share.
import { csEnum } from '../../interop/strict';
import { instanceOf, Int } from '../../interop/values';
import { across, type Axis, type Pair } from '../../layout/sizes';
import type { Pointer } from '../behaviour';
import { PointerEventData } from '../event-system';
import { reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { defineWatched } from './layout-behaviour';
import { boxOf, holds, pointIn } from './placement';
import { Selectable } from './selectable';

export const directionEnum = (owner: string) =>
  csEnum(`UnityEngine.UI.${owner}.Direction`, {
    LeftToRight: 0,
    RightToLeft: 1,
    BottomToTop: 2,
    TopToBottom: 3,
  });

export abstract class SlidingControl extends Selectable {
  /** How far from the handle's resting point the finger took hold of it. */
  private $grip = 0;

  declare direction: number;
  declare handleRect: RectTransform | null;

  static {
    defineWatched(this, {
      direction: saved(Int, 'm_Direction', 0),
      handleRect: reference(RectTransform, 'm_HandleRect'),
    });
  }

  /** Moves its parts to where its value puts them. */
  abstract $onChange(): void;
  /** What a finger slides along. */
  protected abstract get $track(): RectTransform | undefined;
  /** The share of the track that the handle takes. */
  protected abstract get $handleShare(): number;
  /** The point of the handle, in its own space, that stands for the value. */
  protected abstract get $restingPoint(): number;
  protected abstract $slideTo(share: number): void;

  override $onEnable(): void {
    this.$onChange();
  }

  override $onPointerDown(pointer?: Pointer): void {
    super.$onPointerDown();
    if (!pointer) return;
    const { handleRect, $axis } = this;
    const isOnHandle = handleRect && holds(boxOf(handleRect), pointIn(handleRect, pointer.position));
    this.$grip = isOnHandle ? pointIn(handleRect, pointer.position)[$axis] - this.$restingPoint : 0;
    if (!isOnHandle) this.$onDrag(pointer);
  }

  OnInitializePotentialDrag(eventData: PointerEventData): void {
    this.$onInitializePotentialDrag(instanceOf(PointerEventData, eventData, 'OnInitializePotentialDrag'));
  }

  override $onInitializePotentialDrag(pointer: Pointer): void {
    pointer.useDragThreshold = false;
  }

  override $onDrag({ position }: { readonly position: Pair }): void {
    const { $track, $axis, $handleShare } = this;
    if (!$track || !this.IsInteractable()) return;
    const length = $track.$sizeOn($axis);
    const along = (pointIn($track, position)[$axis] - this.$grip - $track.$startOn($axis)) / length;
    const share = (along - $handleShare / 2) / (1 - $handleShare);
    if (length > 0 && $handleShare < 1) this.$slideTo(this.$isReversed ? 1 - share : share);
  }

  /** Anchors a part to a stretch of its parent, measured in the control's direction. */
  protected $anchor(part: RectTransform | null, from: number, to: number): void {
    if (!part || part.$isDestroyed || !part.$layoutParent || part === this.transform) return;
    const { $axis, $isReversed } = this;
    part.$set('anchorMin', across($axis), 0);
    part.$set('anchorMax', across($axis), 1);
    part.$set('anchorMin', $axis, $isReversed ? 1 - to : from);
    part.$set('anchorMax', $axis, $isReversed ? 1 - from : to);
  }

  protected get $axis(): Axis {
    return this.direction < 2 ? 'x' : 'y';
  }

  private get $isReversed(): boolean {
    return this.direction % 2 === 1;
  }
}
