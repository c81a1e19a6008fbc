import { ListEvent } from '../../../runtime/unity/signals';
import { RectTransform } from '../../engine/rect-transform';
import type { ScrollRect } from '../../engine/ui';
import { UnityObject } from '../../engine/unity-object';
import { instanceOf } from '../../interop/values';
import { markForRebuild } from '../../layout/rebuild';
import { across, type Axis } from '../../layout/sizes';
import { world } from '../../world';
import { ListDrag } from './parts';

const MOST_PASSES = 4;
/** How long `settle` waits for a list that its script keeps moving. */
const MOST_FRAMES_TO_GLIDE = 120;

/** `Scroller.cs`. */
export class Scroller {
  private readonly content: RectTransform;
  private readonly drag: ListDrag;
  private watched = { from: 0, to: 0 };
  private lastOffset = 0;
  private speed = 0;
  private toldSize: string | undefined;
  private needsLayout = true;
  private isDue = false;
  private isMoving = false;
  private isClosed = false;
  private wasMoved = false;
  private framesMoved = 0;

  constructor(
    private readonly scrollRect: ScrollRect,
    readonly axis: Axis,
    private readonly tellsEveryMove: boolean,
    private readonly send: (event: number, value: number) => void,
  ) {
    const content = (this.content = instanceOf(
      RectTransform,
      scrollRect.content,
      "A list's ScrollRect.content",
    ));
    const { Top, Left } = RectTransform.Edge;
    content.$set('pivot', axis, axis === 'y' ? 1 : 0);
    content.SetInsetAndSizeFromParentEdge(axis === 'y' ? Top : Left, 0, 0);
    this.drag = Object.assign(scrollRect.gameObject.$add(ListDrag), { $scrollRect: scrollRect, $axis: axis });
    world().lastUpdates.add(this.update);
  }

  get offset(): number {
    const { x, y } = this.content.$get('anchoredPosition');
    return this.axis === 'y' ? y : 0 - x;
  }

  get view(): number {
    return Math.fround(this.scrollRect.$view.$sizeOn(this.axis));
  }

  get breadth(): number {
    return Math.fround(this.content.$sizeOn(across(this.axis)));
  }

  setLength(length: number): void {
    const { content, axis, view } = this;
    if (length > view !== content.$sizeOn(axis) > view) {
      markForRebuild(this.scrollRect.transform as RectTransform);
      this.needsLayout = true;
    }
    content.SetSizeWithCurrentAnchors(axis === 'y' ? 1 : 0, length);
  }

  moveTo(offset: number): void {
    const before = this.offset;
    this.content.$set('anchoredPosition', this.axis, Math.fround(this.axis === 'y' ? offset : 0 - offset));
    this.lastOffset += this.offset - before;
    this.wasMoved = true;
    this.drag.$rebase();
  }

  halt(): void {
    this.scrollRect.StopMovement();
    this.lastOffset = this.offset;
    this.isMoving = false;
    this.wasMoved = true;
  }

  watch(from: number, to: number, isDue: boolean): void {
    this.watched = { from, to };
    this.isDue ||= isDue;
  }

  close(): void {
    this.isClosed = true;
    world().lastUpdates.delete(this.update);
    world().layout.coasting.delete(this);
    if (!this.drag.$isDestroyed) UnityObject.Destroy(this.drag);
  }

  private readonly update = (): void => {
    if (!this.content.$isDestroyed && this.content.gameObject.activeInHierarchy) this.look();
    else this.needsLayout = true;
    this.framesMoved = this.wasMoved && !this.isClosed ? this.framesMoved + 1 : 0;
    this.wasMoved = false;
    const isGliding = this.framesMoved > 0 && this.framesMoved < MOST_FRAMES_TO_GLIDE;
    world().layout.coasting[isGliding ? 'add' : 'delete'](this);
  };

  private look(): void {
    const { offset, drag, speed, watched } = this;
    const { realDelta } = world().time;
    const isHeld = drag.$pointer !== undefined;
    const step = offset - this.lastOffset;
    this.lastOffset = offset;
    this.isDue ||= step !== 0 && (this.tellsEveryMove || offset <= watched.from || offset >= watched.to);
    const hasRested = this.isMoving && step === 0 && !isHeld;
    this.isMoving = step !== 0 || isHeld;
    this.speed = isHeld && realDelta > 0 ? (speed + step / realDelta) / 2 : 0;
    for (let pass = 0; pass < MOST_PASSES && !this.isClosed && this.tellOfChange();) pass++;
    if (drag.$wasReleased) this.send(ListEvent.Released, speed);
    else if (hasRested) this.send(ListEvent.Rested, 0);
    drag.$wasReleased = false;
  }

  private tellOfChange(): boolean {
    if (this.needsLayout) world().layout.update();
    const size = `${this.view} ${this.breadth}`;
    const isResized = size !== this.toldSize;
    const hasChanged = isResized || this.isDue;
    this.toldSize = size;
    this.needsLayout = this.isDue = false;
    if (hasChanged) this.send(isResized ? ListEvent.Resized : ListEvent.Moved, this.offset);
    return hasChanged;
  }
}
