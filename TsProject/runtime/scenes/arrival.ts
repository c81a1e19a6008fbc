import { Cancelled } from '../core/errors';
import { type Context, flatten } from './context';
import { dispose, type LiveScreen } from './live-screen';
import type { LiveScreens } from './live-screens';
import { shareProgress } from './presenter';
import type { Progress } from './view';

export interface ArrivalOptions {
  /** The group that the tree opens in, if it does. */
  readonly group?: string;
  /**
   * For a tree that is being restored. A layer that fails is then told of here and left out, since one broken
   * dialog must not bar the way back to its scene.
   */
  readonly onLayerLost?: (thrown: unknown) => void;
}

/** A tree of contexts on its way to the screen: all of it arrives, or none of it does. */
export class Arrival {
  private readonly members = new Map<Context, LiveScreen>();
  private state: 'loading' | 'cancelled' | 'settled' = 'loading';

  constructor(
    private readonly live: LiveScreens,
    readonly root: Context,
    private readonly options: ArrivalOptions = {},
  ) {}

  /** Parents first. */
  get screens(): LiveScreen[] {
    return [...this.members.values()];
  }

  /** Returns whether there was still a load to cancel. */
  cancel(): boolean {
    if (this.state !== 'loading') return false;
    this.state = 'cancelled';
    dispose(this.screens);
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
      this.create(parent);
      progress(0);
      const share = shareProgress(this.members.size, progress);
      await Promise.all(this.screens.map((screen) => this.load(screen, share())));
      this.checkWanted();
      this.state = 'settled';
      for (const [context, screen] of this.members) {
        this.attempt(context, () => screen.presenter.open(screen.placement(behind && context === this.root)));
      }
    } catch (thrown) {
      this.state = 'settled';
      dispose(this.screens);
      throw thrown;
    }
    for (const screen of this.members.values()) screen.phase = 'entering';
    commit();
  }

  private create(floor: LiveScreen | undefined): void {
    for (const context of flatten(this.root)) {
      const parent = context === this.root ? floor : this.live.find(context.parent);
      // The bare stage has no screen of its own.
      const isOnBareStage = context.parent?.name === '';
      if (context.name === '' || (context !== this.root && !parent && !isOnBareStage)) continue;
      this.attempt(context, () =>
        this.members.set(context, this.live.create(context, parent, this.options.group)),
      );
    }
  }

  private async load(screen: LiveScreen, progress: Progress): Promise<void> {
    try {
      await this.live.load(screen, progress);
    } catch (thrown) {
      if (this.members.has(screen.context)) this.loseOrThrow(screen.context, thrown);
      if (this.state === 'loading') progress(1);
    }
  }

  private attempt(context: Context, step: () => unknown): void {
    try {
      step();
    } catch (thrown) {
      this.loseOrThrow(context, thrown);
    }
  }

  private loseOrThrow(context: Context, thrown: unknown): void {
    const { onLayerLost } = this.options;
    if (!onLayerLost || context === this.root || thrown instanceof Cancelled) throw thrown;
    const lost = this.live.within(context);
    for (const screen of lost) this.members.delete(screen.context);
    dispose(lost);
    context.parent?.removeChild(context);
    onLayerLost(thrown);
  }

  private checkWanted(): void {
    if (this.state === 'cancelled' || this.screens.some(({ scope }) => scope.isEnded)) throw new Cancelled();
  }
}
