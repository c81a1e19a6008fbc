import { isolate, report } from '../../core/errors';
import { Arrival } from '../arrival';
import { type Backstage, isRestorable } from '../backstage';
import type { Command } from '../command-queue';
import { type Context, flatten } from '../context';
import type { LiveScreen } from '../live-screen';
import type { OpenOptions, Outcome } from '../navigation';
import type { Scene } from '../routes';
import { type Passage, SceneManager } from '../scene-manager';

export interface LoadSceneOptions extends OpenOptions {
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
    if ((upper.transType ?? this.sceneOf(upper)?.transType) === 'oneByOne') return false;
    // A route lets go of what it prepared before it prepares again.
    const leaving = new Set(from.map(({ route }) => route.name));
    return !flatten(this.context).some(
      ({ name }) => leaving.has(name) && 'prepare' in this.backstage.registry.get(name).Mediator.prototype,
    );
  }

  private forgetPassingLayers(scene: Context): void {
    const { backstage } = this;
    const isLeftForGood = scene === backstage.contexts.bareStage && scene !== backstage.contexts.current;
    for (const layer of flatten(scene)) {
      if (isLeftForGood || !isRestorable(backstage, layer)) layer.parent?.removeChild(layer);
    }
  }

  /** Brings back the scene that was removed. Failing that: one beneath it, and then home. */
  private async rebuild(): Promise<void> {
    const { contexts, home, registry, services } = this.backstage;
    this.forgetPassingLayers(contexts.current);
    while (!(await this.tryToShow(contexts.current))) {
      if (services.scope.isEnded) return;
      contexts.pop();
    }
    if (!home || contexts.stack.length > 0) return;
    const start = registry.createContext(home, {});
    await this.tryToShow(start, () => contexts.push(start));
  }

  private async tryToShow(context: Context, commit = (): void => undefined): Promise<boolean> {
    const { services } = this.backstage;
    const passage = {
      backwards: true,
      transition: undefined,
      animate: false,
      progress: () => undefined,
      commit,
    };
    try {
      await SceneManager.overlay(undefined, this.restoring(context), passage);
      return true;
    } catch (thrown) {
      report(services.onError, thrown);
      return false;
    }
  }
}
