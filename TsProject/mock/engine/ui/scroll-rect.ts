import { csEnum } from '../../interop/strict';
import { Bool, Float, instanceOf, Int } from '../../interop/values';
import { type Fit, gapOf, glide, type Motion, normalized, springBack, stretched } from './scroll-motion';
import { across, AXES, type Axis, byAxis, type Pair } from '../../layout/sizes';
import { world } from '../../world';
import type { Pointer } from '../behaviour';
import { isLeftButton, PointerEventData } from '../event-system';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, saved } from '../properties';
import { Vector2, Vector2Value } from '../structs';
import { pointIn } from './placement';
import { ScrollView } from './scroll-view';

export const MovementType = csEnum('UnityEngine.UI.ScrollRect.MovementType', {
  Unrestricted: 0,
  Elastic: 1,
  Clamped: 2,
});

export const CanvasUpdate = csEnum('UnityEngine.UI.CanvasUpdate', {
  Prelayout: 0,
  Layout: 1,
  PostLayout: 2,
  PreRender: 3,
  LatePreRender: 4,
});

const STILL = { x: 0, y: 0 };
/** How quickly, each second, a drag's velocity takes on the finger's. */
const PICK_UP = 10;
/** A position that is set to less than this from where the content is moves nothing. */
const LEAST_JUMP = 0.01;
/** The driver waits no longer for content to come to rest, since a script may keep it moving. */
const MOST_SECONDS_TO_COAST = 10;

/** What `onValueChanged` reports a change of. */
interface Reading {
  readonly position: Pair;
  readonly fits: Pair<Fit>;
}

export class ScrollRect extends ScrollView {
  private $speed: Pair = STILL;
  private $drag: { readonly finger: Pair; readonly content: Pair } | undefined;
  private $releasedAt = 0;
  /** Unset until its first layout, of which it says nothing. */
  private $last: Reading | undefined;
  private $stopListening: (() => void)[] = [];

  declare movementType: number;
  declare elasticity: number;
  declare inertia: boolean;
  declare decelerationRate: number;
  declare scrollSensitivity: number;
  declare readonly onValueChanged: UnityEvent<[position: Vector2]>;

  static {
    defineProperties(this, {
      movementType: saved(Int, 'm_MovementType', MovementType.Elastic),
      elasticity: saved(Float, 'm_Elasticity', 0.1),
      inertia: saved(Bool, 'm_Inertia', true),
      decelerationRate: saved(Float, 'm_DecelerationRate', 0.135),
      scrollSensitivity: saved(Float, 'm_ScrollSensitivity', 1),
    });
    defineEvents(this, 'onValueChanged');
  }

  get velocity(): Vector2 {
    return new Vector2(this.$speed.x, this.$speed.y);
  }

  set velocity(velocity: Vector2) {
    this.$speed = Vector2Value.take(velocity, 'ScrollRect.velocity');
  }

  get normalizedPosition(): Vector2 {
    const { x, y } = this.$fits;
    return new Vector2(normalized(x), normalized(y));
  }

  set normalizedPosition(position: Vector2) {
    const parts = Vector2Value.take(position, 'ScrollRect.normalizedPosition');
    for (const axis of AXES) this.$jumpTo(axis, parts[axis]);
  }

  get horizontalNormalizedPosition(): number {
    return normalized(this.$fits.x);
  }

  set horizontalNormalizedPosition(part: number) {
    this.$jumpTo('x', Float.take(part, 'ScrollRect.horizontalNormalizedPosition'));
  }

  get verticalNormalizedPosition(): number {
    return normalized(this.$fits.y);
  }

  set verticalNormalizedPosition(part: number) {
    this.$jumpTo('y', Float.take(part, 'ScrollRect.verticalNormalizedPosition'));
  }

  StopMovement(): void {
    this.$speed = STILL;
  }

  /** Moves the content as far towards `distance` as it goes, and leaves it at rest. */
  $scrollBy(distance: Pair): void {
    const { $fits } = this;
    this.StopMovement();
    this.$moveBy(byAxis((axis) => distance[axis] + this.$gapOn(axis, $fits, distance[axis])));
  }

  override $onChange(): void {
    if (!this.isActiveAndEnabled) return;
    this.$mark();
    this.$listenToBars(AXES.filter((axis) => this.$scrollsOn(axis)));
    world().layout.after.add(this.$finishLayout);
  }

  override $onDisable(): void {
    super.$onDisable();
    this.$listenToBars([]);
    this.$drag = this.$last = undefined;
    this.StopMovement();
    world().layout.after.delete(this.$finishLayout);
    world().layout.coasting.delete(this);
  }

  Rebuild(executing: number): void {
    if (Int.take(executing, 'ScrollRect.Rebuild') === CanvasUpdate.PostLayout && this.$content)
      this.$finishLayout();
  }

  /** A view that scrolls one way only takes the larger part of the turn, whichever way that is. */
  OnScroll(data: PointerEventData): void {
    const { x, y } = instanceOf(PointerEventData, data, 'ScrollRect.OnScroll').scrollDelta;
    if (!this.IsActive() || !this.$content) return;
    if (!this.$last) world().layout.update();
    const { $fits } = this;
    const turn = { x, y: -y };
    this.$moveBy(
      byAxis((axis) => {
        const other = across(axis);
        const isBorrowed = !this.$scrollsOn(other) && Math.abs(turn[other]) > Math.abs(turn[axis]);
        const distance = turn[isBorrowed ? other : axis] * this.scrollSensitivity;
        return (
          distance + (this.movementType === MovementType.Clamped ? this.$gapOn(axis, $fits, distance) : 0)
        );
      }),
    );
  }

  /** A script passes a drag on with these four, as to a list that holds another. */
  OnInitializePotentialDrag(eventData: PointerEventData): void {
    if (isLeftButton(eventData)) this.$onInitializePotentialDrag();
  }

  OnBeginDrag(eventData: PointerEventData): void {
    if (isLeftButton(eventData) && this.IsActive()) this.$onBeginDrag({ pressPosition: eventData.position });
  }

  OnDrag(eventData: PointerEventData): void {
    if (isLeftButton(eventData) && this.IsActive()) this.$onDrag(eventData);
  }

  OnEndDrag(eventData: PointerEventData): void {
    if (isLeftButton(eventData)) this.$onEndDrag();
  }

  override $onInitializePotentialDrag(): void {
    this.StopMovement();
  }

  override $onBeginDrag({ pressPosition }: Pick<Pointer, 'pressPosition'>): void {
    this.$drag = this.$content && { finger: pointIn(this.$view, pressPosition), content: this.$position };
  }

  override $onDrag({ position }: Pick<Pointer, 'position'>): void {
    const { $drag, $fits, $position } = this;
    if (!$drag) return;
    const finger = pointIn(this.$view, position);
    this.$moveBy(
      byAxis((axis) => {
        const wanted = $drag.content[axis] + finger[axis] - $drag.finger[axis] - $position[axis];
        const gap = this.$gapOn(axis, $fits, wanted);
        return (
          wanted + gap - (this.movementType === MovementType.Elastic ? stretched(gap, $fits[axis].view) : 0)
        );
      }),
    );
  }

  override $onEndDrag(): void {
    this.$drag = undefined;
    this.$releasedAt = world().time.realNow;
    world().layout.coasting.add(this);
  }

  override $lateUpdate(): void {
    const { layout, time } = world();
    const wasCoasting = layout.coasting.delete(this);
    if (!this.$content) return;
    if (!this.$last) layout.update();
    if (time.realDelta > 0) this.$advance(time.realDelta);
    const reading = this.$reading;
    this.$showBars(reading.fits);
    if (this.$last && isSame(reading, this.$last)) return;
    if (wasCoasting && time.realNow < this.$releasedAt + MOST_SECONDS_TO_COAST) layout.coasting.add(this);
    this.$moveBars();
    // What a listener does to the content is not reported again.
    try {
      this.onValueChanged.Invoke(this.normalizedPosition);
    } finally {
      if (this.$last && !this.$isDestroyed) this.$last = this.$reading;
    }
  }

  readonly $finishLayout = (): void => {
    this.$moveBars();
    this.$last = this.$reading;
  };

  private get $position(): Pair {
    return this.$content?.$get('anchoredPosition') ?? STILL;
  }

  private get $reading(): Reading {
    return { position: this.$position, fits: this.$fits };
  }

  private $advance(seconds: number): void {
    const { $speed, $position, $fits } = this;
    if (this.$drag) {
      const before = this.$last?.position ?? $position;
      const share = this.inertia ? Math.min(seconds * PICK_UP, 1) : 0;
      this.$speed = byAxis(
        (axis) => $speed[axis] * (1 - share) + (($position[axis] - before[axis]) / seconds) * share,
      );
      return;
    }
    const motions = byAxis((axis): Motion => {
      const gap = this.$gapOn(axis, $fits);
      if (gap !== 0 && this.movementType === MovementType.Elastic)
        return springBack(gap, $speed[axis], this.elasticity, seconds);
      const { moved, speed } = glide(this.inertia ? $speed[axis] : 0, this.decelerationRate, seconds);
      const isClamped = this.movementType === MovementType.Clamped;
      return { moved: moved + (isClamped ? this.$gapOn(axis, $fits, moved) : 0), speed };
    });
    this.$speed = byAxis((axis) => motions[axis].speed);
    this.$moveBy(byAxis((axis) => motions[axis].moved));
  }

  private $gapOn(axis: Axis, fits: Pair<Fit>, moved = 0): number {
    return this.$scrollsOn(axis) && this.movementType !== MovementType.Unrestricted
      ? gapOf(fits[axis], moved)
      : 0;
  }

  private $moveBy(distance: Pair): void {
    for (const axis of AXES)
      if (this.$scrollsOn(axis))
        this.$content?.$set('anchoredPosition', axis, this.$position[axis] + distance[axis]);
  }

  private $jumpTo(axis: Axis, part: number): void {
    if (!this.$last) world().layout.update();
    const { offset, hidden } = this.$fits[axis];
    const distance = offset - part * hidden;
    if (!(Math.abs(distance) > LEAST_JUMP)) return;
    this.$content?.$set('anchoredPosition', axis, this.$position[axis] + distance);
    this.$speed = { ...this.$speed, [axis]: 0 };
  }

  private $moveBars(): void {
    for (const axis of AXES) {
      const bar = this.$barOf(axis);
      if (!bar) continue;
      const { $fits } = this;
      const { view, hidden } = $fits[axis];
      bar.size = view + hidden > 0 ? (view - Math.abs(this.$gapOn(axis, $fits))) / (view + hidden) : 1;
      bar.value = normalized($fits[axis]);
    }
  }

  private $listenToBars(axes: readonly Axis[]): void {
    for (const stop of this.$stopListening) stop();
    this.$stopListening = axes.flatMap(
      (axis) =>
        this.$barOf(axis)?.onValueChanged.$listen((part) => {
          if (part !== normalized(this.$fits[axis])) this.$jumpTo(axis, part);
        }) ?? [],
    );
  }
}

function isSame(now: Reading, before: Reading): boolean {
  const figuresOf = ({ position, fits }: Reading): number[] =>
    AXES.flatMap((axis) => [position[axis], fits[axis].view, fits[axis].hidden, fits[axis].offset]);
  const old = figuresOf(before);
  return figuresOf(now).every((figure, index) => Math.abs(figure - (old[index] ?? 0)) < 1e-5);
}
