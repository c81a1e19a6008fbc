import type { Scope } from '../../core/scope';
import { HOST } from '../../scenes/screens/view';
import type { BaseViewComponent } from '../base-view-component';
import { Engine } from '../engine';
import type { VisibleCells } from './visible-cells';

/** However many cells a list has, its screen's transition waits no longer than this for them. */
const MOST_FRAMES = 5;
const FEWEST_CELLS_A_FRAME = 3;

/** Spreads the making of a list's first cells over a few frames, if a transition keeps its screen unseen meanwhile. */
export class GradualFill<Item> {
  private readonly scope: Scope | undefined;
  private hasBegun = false;

  constructor(
    private readonly owner: BaseViewComponent,
    private readonly cells: VisibleCells<Item>,
    private readonly update: () => void,
  ) {
    const { route, services, steps, acceptsInput } = owner[HOST];
    if (!route.transition || acceptsInput()) return;
    // Not the owner's child, which may pause, and would then hold every transition for good.
    const scope = (this.scope = services.scope.child());
    scope.endWith(owner.scope);
    cells.allowance = 0;
    scope.add(() => (cells.allowance = Infinity));
    services.get(Engine).entrances.hold(scope);
    let frames = 0;
    owner.clock.onFrame(scope, () => {
      frames++;
      // The frame that made the screen may still be running. After that, a list that has not begun is inactive.
      if (frames === 1 && !this.hasBegun) return;
      if (frames > MOST_FRAMES || !this.hasBegun) {
        this.finish();
        return;
      }
      cells.allowance = Math.max(FEWEST_CELLS_A_FRAME, Math.ceil(cells.wanted / MOST_FRAMES));
      steps.observe('a list', () => {
        try {
          update();
        } catch (thrown) {
          // Every further frame would fail in the same way.
          scope.dispose();
          throw thrown;
        }
      });
    });
  }

  /** As a frame ends. A list that is about to be seen is filled now. */
  check(): void {
    if (this.scope?.isEnded !== false) return;
    const { context, services } = this.owner[HOST];
    this.hasBegun = true;
    if (this.cells.isComplete || !services.get(Engine).entrances.isUnseen(context)) this.finish();
  }

  finish(): void {
    if (this.scope?.isEnded !== false) return;
    this.scope.dispose();
    this.update();
  }
}
