import type { Scope } from '../../core/scope';
import type { ScreenRegistry } from '../routes/screens';
import type { Progress } from '../routes/transition';
import type { Context } from '../state/context';
import type { Group } from '../state/context-proxy';
import type { Entry } from '../state/stack';
import { LiveScreen, rootsOf, type ScreenEnvironment } from './live-screen';
import { NODE } from './view';

/** The screens that exist: it makes them, keeps them alive while they are hidden, and destroys them. */
export class LiveScreens {
  readonly #screens = new Map<Context | undefined, LiveScreen>();
  /** The hidden scenes and tabs, each with all that lies on it. The one hidden longest is first. */
  readonly #kept = new Set<LiveScreen>();
  /** The parent of every screen of a route, so that it can tell when they have all let go of what they held. */
  readonly #routeScopes = new Map<string, Scope>();

  constructor(
    private readonly registry: ScreenRegistry,
    private readonly environment: ScreenEnvironment,
    private readonly mostKept: number,
  ) {}

  /** Oldest first, with those that are loading, leaving or hidden. */
  get all(): LiveScreen[] {
    return [...this.#screens.values()];
  }

  get kept(): LiveScreen[] {
    return [...this.#kept];
  }

  find(context: Context | undefined): LiveScreen | undefined {
    return this.#screens.get(context);
  }

  /** The screens of those entries that have one. */
  of(entries: readonly Entry[]): LiveScreen[] {
    return entries.flatMap(({ context }) => this.find(context) ?? []);
  }

  create(entry: Entry, group: Group): LiveScreen {
    const { context } = entry;
    const definition = this.registry.get(context.name);
    const scope = this.#scopeOf(context.name).child();
    try {
      scope.add(() => this.#screens.delete(context));
      const screen = new LiveScreen(
        entry,
        this.find(entry.parent),
        group,
        scope,
        definition,
        this.environment,
      );
      this.#screens.set(context, screen);
      return screen;
    } catch (thrown) {
      scope.dispose();
      throw thrown;
    }
  }

  /** Loads a screen, which prepares only after its route's earlier screens have released what they held. */
  async load(screen: LiveScreen, progress: Progress, hasTransition: boolean): Promise<void> {
    const { route, presenter } = screen;
    if (presenter.prepares) {
      const holders = this.all.filter((other) => other.route === route && other.phase === 'hidden');
      this.destroy(holders.flatMap((holder) => holder.lineage().find((each) => this.#kept.has(each)) ?? []));
    }
    const wait = { isPending: false };
    try {
      await presenter.load(progress, hasTransition, async () => {
        wait.isPending = true;
        await this.#scopeOf(route.name).released();
        wait.isPending = false;
      });
    } catch (thrown) {
      // A release that never ends may fail one load, but not every later one.
      if (wait.isPending && !screen.scope.isEnded) this.#routeScopes.delete(route.name);
      throw thrown;
    }
  }

  /** Hides and pauses screens that have left. Parents come first in `screens`. */
  hide(screens: readonly LiveScreen[]): void {
    for (const screen of [...screens].reverse()) {
      screen.phase = 'hidden';
      screen.tell('didHide');
      screen.scope.pause();
    }
    for (const root of rootsOf(screens)) {
      if (root.scope.isEnded) continue;
      root.presenter.view[NODE]?.hide();
      this.#kept.add(root);
    }
    this.destroy(this.kept.slice(0, Math.max(this.#kept.size - this.mostKept, 0)));
  }

  /** Undoes `hide`. */
  reveal(screens: readonly LiveScreen[], behind: boolean): void {
    for (const root of rootsOf(screens)) {
      this.#kept.delete(root);
      root.presenter.view[NODE]?.show(behind);
    }
    for (const screen of screens) screen.phase = 'entering';
    for (const screen of screens) {
      screen.scope.resume();
      screen.tell('didShow');
    }
  }

  /** Ends `screens` at once, with any hidden ones that lie on them, children first. */
  destroy(screens: readonly LiveScreen[]): void {
    if (screens.length === 0) return;
    const doomed = new Set(screens);
    for (const screen of this.#screens.values())
      if (screen.parent && doomed.has(screen.parent)) doomed.add(screen);
    for (const screen of [...doomed].reverse()) {
      this.#kept.delete(screen);
      screen.scope.dispose();
    }
  }

  #scopeOf(route: string): Scope {
    const scope = this.#routeScopes.get(route) ?? this.environment.services.scope.child();
    this.#routeScopes.set(route, scope);
    return scope;
  }
}
