import { Behaviour, type Pointer } from '../../engine/behaviour';
import { ScrollRect } from '../../engine/ui';
import { across, type Axis } from '../../layout/sizes';

/** `ClickGuard.cs`. */
export class ClickGuard extends Behaviour {
  $pointer: Pointer | undefined;

  override $onPointerDown(pointer: Pointer): void {
    this.$pointer = pointer;
  }

  override $onPointerUp(): void {
    this.$pointer = undefined;
  }

  override $onDisable(): void {
    if (this.$pointer) this.$pointer.eligibleForClick = false;
    this.$pointer = undefined;
  }
}

/** `ListDrag.cs`. */
export class ListDrag extends Behaviour {
  $scrollRect: ScrollRect | undefined;
  $axis: Axis = 'y';
  $pointer: Pointer | undefined;
  $wasReleased = false;

  $rebase(): void {
    const { $pointer, $scrollRect } = this;
    if (!$pointer) return;
    $scrollRect?.$onBeginDrag({ pressPosition: $pointer.position });
    $scrollRect?.$finishLayout();
  }

  override $onBeginDrag(pointer: Pointer): void {
    if (!this.$scrollRect) return;
    const wayOn = (axis: Axis): number => Math.abs(pointer.position[axis] - pointer.pressPosition[axis]);
    const outer = wayOn(across(this.$axis)) > wayOn(this.$axis) ? this.$findOuter() : undefined;
    if (!outer) {
      this.$pointer = pointer;
      return;
    }
    this.$scrollRect.$onEndDrag();
    pointer.pointerDrag = outer.gameObject;
    outer.StopMovement();
    for (const part of outer.gameObject.$components)
      if (part instanceof Behaviour) part.$onBeginDrag?.(pointer);
  }

  override $onEndDrag(): void {
    this.$wasReleased ||= this.$pointer !== undefined;
    this.$pointer = undefined;
  }

  override $onDisable(): void {
    this.$pointer = undefined;
  }

  private $findOuter(): ScrollRect | undefined {
    const around = this.transform
      .$lineage()
      .slice(1)
      .map((node) => node.gameObject.$find(ScrollRect));
    return around.find((outer) => outer?.enabled && outer.$scrollsOn(across(this.$axis)));
  }
}
