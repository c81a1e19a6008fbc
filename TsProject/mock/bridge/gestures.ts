import type { GesturePhase } from '../../runtime/unity/signals';
import { Behaviour, type Pointer } from '../engine/behaviour';
import { hasSlid } from '../engine/event-system';
import { pointWithin } from '../engine/pose';
import { RectTransform } from '../engine/rect-transform';
import { Vector3 } from '../engine/structs';
import { Selectable } from '../engine/ui';
import { UnityObject } from '../engine/unity-object';
import { world } from '../world';

const LONGEST_FRAME = 0.1;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** `GestureRelay.cs`. */
export class GestureRelay extends Behaviour {
  $forward: ((phase: GesturePhase, point: Point) => void) | undefined;
  $seconds = 0;
  /** The pointer that is being followed. */
  $pointer: Pointer | undefined;

  /** `Instantiate` copies a relay along with its object, but not its listener. */
  override $awake(): void {
    const start = (): void => {
      world().lateUpdates.delete(start);
      if (!this.$forward && !this.$isDestroyed) UnityObject.Destroy(this);
    };
    world().lateUpdates.add(start);
  }

  override $onDisable(): void {
    this.$end();
  }

  protected $follow(pointer: Pointer): boolean {
    if (this.$pointer || this.gameObject.$find(Selectable)?.IsInteractable() === false) return false;
    this.$pointer = pointer;
    return true;
  }

  protected $report(phase: GesturePhase, { x, y }: Point): void {
    const { parent } = this.transform;
    const space = parent instanceof RectTransform ? parent.$lineage() : [];
    this.$forward?.(phase, pointWithin(space, new Vector3(x, y, 0)));
  }

  /** With `pointer`, only if that is the one being followed. */
  protected $end(pointer = this.$pointer): void {
    if (!pointer || pointer !== this.$pointer) return;
    this.$pointer = undefined;
    this.$report('end', pointer.position);
  }
}

export class PressRelay extends GestureRelay {
  override $onPointerDown(pointer: Pointer): void {
    if (this.$follow(pointer)) this.$report('start', pointer.position);
  }

  override $onPointerUp(pointer: Pointer): void {
    this.$end(pointer);
  }
}

export class LongPressRelay extends GestureRelay {
  private $secondsLeft = 0;

  override $onPointerDown(pointer: Pointer): void {
    if (this.$follow(pointer)) this.$secondsLeft = Math.fround(this.$seconds);
  }

  override $onPointerUp(pointer: Pointer): void {
    this.$end(pointer);
  }

  /** The driver's `leave` says that the finger has slid off, and not where to. */
  override $onPointerExit(pointer: Pointer): void {
    this.$end(pointer);
  }

  override $lateUpdate(): void {
    if (this.$pointer && hasSlid(this.$pointer)) this.$end();
    const pointer = this.$pointer;
    if (!pointer) return;
    // In floats, or it would start a frame away from where it does in C#.
    const elapsed = Math.fround(Math.min(world().time.realDelta, LONGEST_FRAME));
    this.$secondsLeft = Math.fround(this.$secondsLeft - elapsed);
    if (this.$secondsLeft > 0) return;
    this.$secondsLeft = Infinity;
    pointer.eligibleForClick = false;
    this.$report('start', pointer.position);
  }
}

export class DragRelay extends GestureRelay {
  override $onBeginDrag(pointer: Pointer): void {
    if (!this.$follow(pointer)) return;
    pointer.eligibleForClick = false;
    this.$report('start', pointer.pressPosition);
  }

  override $onDrag(pointer: Pointer): void {
    if (pointer === this.$pointer) this.$report('move', pointer.position);
  }

  override $onEndDrag(pointer: Pointer): void {
    this.$end(pointer);
  }
}
