import type { Scope } from '../core/scope';
import { type Context, flatten } from './context';
import { type Director, LiveScreen } from './live-screen';
import type { ScreenRegistry } from './screen-registry';
import type { Progress } from './view';

/** The screens that exist, found by their contexts. */
export class LiveScreens {
  private readonly screens = new Map<Context, LiveScreen>();
  /** The parent of every screen of a route, so that it can tell when they have all let go of what they held. */
  private readonly routeScopes = new Map<string, Scope>();

  constructor(
    private readonly registry: ScreenRegistry,
    private readonly director: Director,
  ) {}

  /** Oldest first, with those that are loading or leaving. */
  get all(): LiveScreen[] {
    return [...this.screens.values()];
  }

  find(context: Context | undefined): LiveScreen | undefined {
    return context && this.screens.get(context);
  }

  /** The screens of `root` and all beneath it, parents first. */
  within(root: Context): LiveScreen[] {
    return flatten(root).flatMap((context) => this.screens.get(context) ?? []);
  }

  create(context: Context, parent: LiveScreen | undefined, group: string | undefined): LiveScreen {
    const definition = this.registry.get(context.name);
    const scope = this.scopeOf(context.name).child();
    try {
      scope.add(() => this.screens.delete(context));
      const screen = new LiveScreen(context, parent, group, scope, definition, this.director);
      this.screens.set(context, screen);
      return screen;
    } catch (thrown) {
      scope.dispose();
      throw thrown;
    }
  }

  /** Loads a screen, which prepares only after its route's earlier screens have released what they held. */
  async load(screen: LiveScreen, progress: Progress): Promise<void> {
    const { name } = screen.route;
    const wait = { isPending: false };
    try {
      await screen.presenter.load(progress, async () => {
        wait.isPending = true;
        await this.scopeOf(name).released();
        wait.isPending = false;
      });
    } catch (thrown) {
      // A release that never ends may fail one load, but not every later one.
      if (wait.isPending && !screen.scope.isEnded) this.routeScopes.delete(name);
      throw thrown;
    }
  }

  private scopeOf(route: string): Scope {
    const scope = this.routeScopes.get(route) ?? this.director.services.scope.child();
    this.routeScopes.set(route, scope);
    return scope;
  }
}
