import { isolate } from '../core/errors';
import { type Backstage, queueOf } from './backstage';
import type { Command } from './command-queue';
import { BackSceneCommand } from './commands/back-scene';
import { LoadLayersCommand } from './commands/load-layers';
import { LoadSceneCommand } from './commands/load-scene';
import { RemoveLayersCommand } from './commands/remove-layers';
import type { Context } from './context';
import type { LiveScreen } from './live-screen';
import type { Outcome } from './navigation';

/** What back comes to: a command, an outcome that needs none, or `undefined` if the game has no use for it. */
type Plan = Command | Outcome | undefined;

export interface BackOptions {
  /** The route of the loading screen, which back looks through to the load behind it. */
  readonly loading: string | undefined;
  readonly onRoot: (() => unknown) | undefined;
}

/** Decides what going back means: a load, the top layer, the scene, or the root handler. */
export class Back {
  constructor(
    private readonly backstage: Backstage,
    private readonly options: BackOptions,
  ) {}

  /** The back key. Returns whether the game used it. */
  press(): boolean {
    if (this.preempt()) return true;
    const { queue } = this.backstage;
    // A press during a transition is dropped, or a double press would leave two screens.
    if (queue.current) return true;
    const plan = this.plan(undefined);
    if (typeof plan === 'object') void queue.run(plan);
    return plan !== undefined;
  }

  /** `goBack()`, from a screen or from the game at large. */
  async request(asker: LiveScreen | undefined): Promise<Outcome> {
    const preempted = asker ? this.preemptFor(asker) : this.preempt();
    if (preempted) return preempted;
    return queueOf(this.backstage, asker?.group).run({
      execute: async () => {
        const plan = this.plan(asker);
        return typeof plan === 'object' ? plan.execute() : (plan ?? 'blocked');
      },
    });
  }

  /** Closes a layer that the player dismissed, unless it refuses. */
  async dismiss(layer: LiveScreen): Promise<Outcome> {
    const plan = this.leave(layer);
    return typeof plan === 'object' ? queueOf(this.backstage, layer.group).run(plan) : plan;
  }

  /** What back does without waiting its turn: it closes a layer above the scenes, or cancels a load. */
  private preempt(): Promise<Outcome> | Outcome | undefined {
    const { backstage } = this;
    const moving = backstage.screens.all.find(
      (screen) => screen.group !== undefined && screen.phase !== 'shown' && this.takesBack(screen),
    );
    if (moving) return this.cancelLoad(moving.group) ?? 'cancelled';
    for (const { root } of [...backstage.groups.values()].reverse()) {
      const top = this.topLayer(root);
      if (top) return this.dismiss(top);
    }
    return this.cancelLoad(undefined);
  }

  private cancelLoad(group: string | undefined): Outcome | undefined {
    const { current } = queueOf(this.backstage, group);
    // A dialog that back may not close must not be skipped either.
    if (current instanceof LoadLayersCommand && current.layer.modal && !current.layer.closeOnBack)
      return 'blocked';
    return current?.cancelLoad?.() ? 'done' : undefined;
  }

  /** A layer closes, whatever else goes on. A scene, or the loading screen, cancels the next scene's load. */
  private preemptFor(asker: LiveScreen): Promise<Outcome> | Outcome | undefined {
    // A screen that has asked to close and goes on to ask for back wants both to happen.
    if (asker.isClosing) return undefined;
    const floor = asker.lineage().find(({ layer }) => layer?.slot === undefined) ?? asker;
    const isLoadingScreen = floor.route.name === this.options.loading;
    if (!isLoadingScreen && (floor.layer || floor.phase === 'loading')) return floor.close(undefined);
    const { current } = this.backstage.queue;
    if (current instanceof LoadSceneCommand && current.cancelLoad()) return 'done';
    return isLoadingScreen ? 'blocked' : undefined;
  }

  private plan(asker: LiveScreen | undefined): Plan {
    const { backstage, options } = this;
    const { contexts, screens, services } = backstage;
    if (!asker || asker.isLeaving) {
      // Its screen was removed by something else, which has done what it asked.
      if (asker && (!asker.isClosing || asker.group !== undefined)) return 'cancelled';
      const top = this.topLayer(contexts.current);
      if (top) return this.leave(top);
      if (screens.find(contexts.current)?.presenter.allowsBack() === false) return 'blocked';
    }
    if (BackSceneCommand.isPossible(backstage)) return new BackSceneCommand(backstage);
    if (!options.onRoot) return undefined;
    isolate(services.onError, options.onRoot);
    return 'done';
  }

  /** The highest layer that back does not pass over. */
  private topLayer(root: Context): LiveScreen | undefined {
    return this.backstage.screens
      .within(root)
      .reverse()
      .find((screen) => this.takesBack(screen));
  }

  private takesBack({ layer }: LiveScreen): boolean {
    return layer?.name !== this.options.loading && (layer?.closeOnBack === true || layer?.modal === true);
  }

  private leave(screen: LiveScreen): Command | Outcome {
    const mayClose = screen.layer?.closeOnBack === true && screen.presenter.allowsBack();
    return mayClose ? new RemoveLayersCommand(this.backstage, screen.context) : 'blocked';
  }
}
