import { isolate } from '../core/errors';
import { type Backstage, queueOf } from './backstage';
import type { Command } from './command-queue';
import { BackSceneCommand } from './commands/back-scene';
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
    const preempted = asker ? this.cancelLoadFor(asker) : this.preempt();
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
    for (const { root } of [...this.backstage.groups.values()].reverse()) {
      const top = this.topLayer(root);
      if (top) return this.dismiss(top);
    }
    return this.backstage.queue.current?.cancelLoad?.() ? 'done' : undefined;
  }

  private cancelLoadFor(asker: LiveScreen): Outcome | undefined {
    const isOwnLoad = asker.phase === 'loading';
    const { current } = queueOf(this.backstage, isOwnLoad ? asker.group : undefined);
    // A screen that has asked to close and goes on to ask for back wants both to happen.
    const mayCancel = isOwnLoad || (current instanceof LoadSceneCommand && !asker.closing);
    return mayCancel && current?.cancelLoad?.() ? 'done' : undefined;
  }

  private plan(asker: LiveScreen | undefined): Plan {
    const { backstage, options } = this;
    const { contexts, screens, services } = backstage;
    if (asker && !asker.isLeaving) {
      const floor = asker.lineage().find(({ layer }) => layer?.slot === undefined);
      if (floor?.layer) return new RemoveLayersCommand(backstage, floor.context);
    } else {
      // Its screen was removed by something else, which has done what it asked.
      if (asker && (!asker.closing || asker.group !== undefined)) return 'cancelled';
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
      .find(
        ({ layer }) => layer && layer.name !== this.options.loading && (layer.closeOnBack || layer.modal),
      );
  }

  private leave(screen: LiveScreen): Command | Outcome {
    const mayClose = screen.layer?.closeOnBack === true && screen.presenter.allowsBack();
    return mayClose ? new RemoveLayersCommand(this.backstage, screen.context) : 'blocked';
  }
}
