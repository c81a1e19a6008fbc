import type { GesturePhase } from '../../runtime/unity/signals';
import { Behaviour, type Pointer } from '../engine/behaviour';
import { pointWithin } from '../engine/pose';
import { Vector3 } from '../engine/structs';
import { Selectable } from '../engine/ui';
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
  /** Where the pointer that is being followed was last seen, in pixels. */
  protected $position: Point | undefined;

  override $onDisable(): void {
    this.$end();
  }

  protected $follow(position: Point): boolean {
    if (this.$position || this.gameObject.$find(Selectable)?.IsInteractable() === false) return false;
    this.$position = position;
    return true;
  }

  protected $report(phase: GesturePhase, { x, y }: Point): void {
    this.$forward?.(phase, pointWithin(this.transform.$lineage().slice(1), new Vector3(x, y, 0)));
  }

  protected $end(): void {
    const position = this.$position;
    this.$position = undefined;
    if (position) this.$report('end', position);
  }
}

export class PressRelay extends GestureRelay {
  override $onPointerDown({ position }: Pointer): void {
    if (this.$follow(position)) this.$report('start', position);
  }

  override $onPointerUp({ position }: Pointer): void {
    this.$position &&= position;
    this.$end();
  }
}

export class LongPressRelay extends GestureRelay {
  private $secondsLeft = 0;
  private $pointer: Pointer | undefined;

  override $onPointerDown(pointer: Pointer): void {
    if (!this.$follow(pointer.position)) return;
    this.$pointer = pointer;
    this.$secondsLeft = this.$seconds;
  }

  override $onPointerUp(): void {
    this.$end();
  }

  override $onPointerExit(): void {
    this.$onDisable();
  }

  override $lateUpdate(): void {
    if (!this.$position) return;
    this.$secondsLeft -= Math.min(world().time.realDelta, LONGEST_FRAME);
    if (this.$secondsLeft > 0) return;
    this.$secondsLeft = Infinity;
    this.$pointer?.cancelClick();
    this.$report('start', this.$position);
  }
}

export class DragRelay extends GestureRelay {
  override $onBeginDrag({ position, delta, cancelClick }: Pointer): void {
    if (!this.$follow(position)) return;
    cancelClick();
    this.$report('start', { x: position.x - delta.x, y: position.y - delta.y });
  }

  override $onDrag({ position }: Pointer): void {
    if (this.$position) this.$report('move', (this.$position = position));
  }

  override $onEndDrag(): void {
    this.$onDisable();
  }
}
