import { isolate, report } from '../../core/errors';
import { Arrival } from '../arrival';
import { type Backstage, isRestorable } from '../backstage';
import type { Command } from '../command-queue';
import { type Context, flatten } from '../context';
import type { LiveScreen } from '../live-screen';
import type { GoToOptions, Outcome } from '../navigation';
import type { Scene } from '../routes';
import { type Passage, SceneManager } from '../scene-manager';

export interface LoadSceneOptions extends GoToOptions {
  /** Nothing happens if the player is on that route already. */
  readonly single?: boolean;
  readonly backwards?: boolean;
  readonly animate?: boolean;
  /** The scene has been shown before, so it comes back even if one of its layers cannot. */
  readonly isRestored?: boolean;
  /** Changes the stack so that the new scene is on top. It is called at the commit. */
  readonly restack: () => void;
}

/** Replaces the current scene and its layers with another tree, or leaves them as they were. */
export class LoadSceneCommand implements Command {
  private readonly arrival: Arrival;

  constructor(
    private readonly backstage: Backstage,
    private readonly context: Context,
    private readonly options: LoadSceneOptions,
  ) {
    this.arrival = options.isRestored ? this.restoring(context) : new Arrival(backstage.screens, context);
  }

  cancelLoad(): boolean {
    const { contexts, home } = this.backstage;
    // Cancelling the first scene would leave nothing to look at.
    return (contexts.stack.length > 0 || !home) && this.arrival.cancel();
  }

  async execute(): Promise<Outcome> {
    const { backstage, context, options } = this;
    const { services } = backstage;
    const previous = backstage.contexts.current;
    if (options.single && previous.name === context.name) return 'done';
    const from = backstage.screens.within(previous);
    const loading = services.scope.child();
    const announce = backstage.watchSceneLoad(context.name, loading);
    const backwards = options.backwards ?? false;
    const passage: Passage = {
      backwards,
      // Going back undoes the way in, so it is the leaving scene's transition.
      transition: options.transition ?? this.sceneOf(backwards ? previous : context)?.transition,
      animate: options.animate ?? true,
      progress(fraction) {
        announce(fraction);
        isolate(services.onError, () => options.onProgress?.(fraction));
      },
      commit: () => {
        options.restack();
        this.forgetPassingLayers(previous);
        loading.dispose();
        backstage.queue.overtake();
      },
    };

    try {
      if (this.mayOverlap(from, backwards ? previous : context)) {
        await SceneManager.transCross(from, this.arrival, passage);
      } else {
        await SceneManager.transOneByOne(from, this.arrival, passage);
      }
      return 'done';
    } catch (thrown) {
      if (from.some(({ scope }) => scope.isEnded)) await this.rebuild();
      throw thrown;
    } finally {
      loading.dispose();
      backstage.keepHome();
    }
  }

  private restoring(scene: Context): Arrival {
    const { screens, services } = this.backstage;
    return new Arrival(screens, scene, { onLayerLost: (thrown) => report(services.onError, thrown) });
  }

  private sceneOf(context: Context): Scene | undefined {
    const route = this.backstage.registry.find(context.name)?.route;
    return route?.kind === 'scene' ? route : undefined;
  }

  private mayOverlap(from: readonly LiveScreen[], upper: Context): boolean {
    const transType = this.options.transType ?? upper.transType ?? this.sceneOf(upper)?.transType;
    // A route lets go of what it prepared before it prepares again.
    const holding = new Set(
      from.filter(({ presenter }) => presenter.prepares).map(({ route }) => route.name),
    );
    return transType !== 'oneByOne' && !flatten(this.context).some(({ name }) => holding.has(name));
  }

  private forgetPassingLayers(scene: Context): void {
    const { backstage } = this;
    const isLeftForGood = scene === backstage.contexts.bareStage && scene !== backstage.contexts.current;
    for (const layer of flatten(scene)) {
      if (isLeftForGood || !isRestorable(backstage, layer)) layer.parent?.removeChild(layer);
    }
  }

  /** Brings back the scene that was removed, or failing that, one beneath it. */
  private async rebuild(): Promise<void> {
    const { contexts, services } = this.backstage;
    const nothing = (): void => undefined;
    const passage = {
      backwards: true,
      transition: undefined,
      animate: false,
      progress: nothing,
      commit: nothing,
    };
    this.forgetPassingLayers(contexts.current);
    do {
      try {
        await SceneManager.overlay(undefined, this.restoring(contexts.current), passage);
        return;
      } catch (thrown) {
        report(services.onError, thrown);
      }
    } while (!services.scope.isEnded && contexts.pop());
  }
}
