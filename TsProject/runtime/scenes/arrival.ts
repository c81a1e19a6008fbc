import { Cancelled } from '../core/errors';
import { type Context, flatten } from './context';
import type { LiveScreen } from './live-screen';
import type { LiveScreens } from './live-screens';
import { shareProgress } from './presenter';
import type { Progress } from './view';

/** A tree of contexts on its way to the screen: all of it arrives, or none of it does. */
export class Arrival {
  /** Parents first. */
  readonly screens: LiveScreen[] = [];
  private state: 'loading' | 'cancelled' | 'settled' = 'loading';

  constructor(
    private readonly live: LiveScreens,
    readonly root: Context,
  ) {}

  /** Returns whether there was still a load to cancel. */
  cancel(): boolean {
    if (this.state !== 'loading') return false;
    this.state = 'cancelled';
    this.discard();
    return true;
  }

  /** Loads every screen together, then attaches and registers each and calls `commit`, with no pause between. */
  async build(
    parent: LiveScreen | undefined,
    behind: boolean,
    progress: Progress,
    commit: () => void,
  ): Promise<void> {
    try {
      this.checkWanted();
      for (const context of flatten(this.root)) {
        // The bare stage has no screen of its own.
        if (context.name === '') continue;
        this.screens.push(this.live.create(context, this.live.find(context.parent) ?? parent));
      }
      progress(0);
      const share = shareProgress(this.screens.length, progress);
      await Promise.all(this.screens.map((screen) => this.live.load(screen, share())));
      this.checkWanted();
      this.state = 'settled';
      for (const screen of this.screens) {
        screen.presenter.open(screen.placement(behind && screen.context === this.root));
      }
    } catch (thrown) {
      this.state = 'settled';
      this.discard();
      throw thrown;
    }
    for (const screen of this.screens) screen.phase = 'entering';
    commit();
  }

  private checkWanted(): void {
    if (this.state === 'cancelled' || this.screens.some(({ scope }) => scope.isEnded)) throw new Cancelled();
  }

  private discard(): void {
    for (const screen of [...this.screens].reverse()) screen.scope.dispose();
  }
}
