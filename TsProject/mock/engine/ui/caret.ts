import { clamp } from '../../interop/values';
import { world } from '../../world';

/** The two ends of an input field's selection, as places in its text. They are the same where nothing is selected. */
export class Caret {
  anchor = 0;
  focus = 0;
  private cancelMove: (() => void) | undefined;

  moveTo(anchor: number, focus = anchor): void {
    this.anchor = anchor;
    this.focus = focus;
  }

  /** The text has a new length. */
  fit(length: number): void {
    if (this.anchor > length) this.moveTo(length);
    else this.focus = clamp(this.focus, 0, length);
  }

  /** Unity places the caret only as the frame in which a field is activated ends, over what a script set. */
  moveLate(move: () => void): void {
    const { lateUpdates } = world();
    const update = (): void => {
      this.keep();
      move();
    };
    this.keep();
    lateUpdates.add(update);
    this.cancelMove = () => lateUpdates.delete(update);
  }

  /** Drops a late move. */
  keep(): void {
    this.cancelMove?.();
    this.cancelMove = undefined;
  }
}
