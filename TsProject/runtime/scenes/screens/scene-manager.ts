import { Cancelled, isolate, report, toError } from '../../core/errors';
import type { Message } from '../../core/messages/registry';
import type { Services } from '../../core/modules/services';
import type { Scope } from '../../core/scope';
import { Variable } from '../../core/store/variable';
import type { NavigationOptions } from '../routes/options';
import type { ScreenRegistry } from '../routes/screens';
import type { Motion, Progress } from '../routes/transition';
import type { GoToOptions, ScreenNavigator } from '../routes/verbs';
import type { Context } from '../state/context';
import type { ContextProxy, Group } from '../state/context-proxy';
import type { Step } from '../state/next-stack';
import {
  type Entry,
  indexOfTree,
  restorable,
  shownIn,
  type Stack,
  topOf,
  without,
  withTree,
} from '../state/stack';
import {
  LoadProgress,
  type Place,
  ScreenClosed,
  ScreenFailed,
  type ScreenNews,
  ScreenOpened,
} from './announcements';
import { Arrival } from './arrival';
import { type LiveScreen, rootsOf } from './live-screen';
import { LiveScreens } from './live-screens';
import { playIn, playOut } from './motions';
import type { View } from './view';

/** How a change of screens is played. */
export interface ShowOptions extends Pick<GoToOptions, 'transition' | 'transType' | 'onProgress'> {
  /** With `false`, no animation plays. */
  readonly animate?: boolean;
  /** A layer of the tree that fails is reported and left out, as on the way back, and the rest still opens. */
  readonly skipFailedLayers?: boolean;
}

/** Makes the views match the stack, and announces each commit: `game.scenes.screens`. */
export class SceneManager {
  /** @internal */
  readonly live: LiveScreens;
  /** @internal */
  readonly place: Variable<Place>;
  readonly #busy = new Set<Group>();

  /** @internal */
  constructor(
    private readonly services: Services,
    private readonly registry: ScreenRegistry,
    private readonly contexts: ContextProxy,
    { timeLimits, mostKeptAlive = 6 }: NavigationOptions,
    navigatorFor: (screen: LiveScreen) => ScreenNavigator,
  ) {
    const limits = { load: 30, animation: 5, ...timeLimits };
    const acceptsInput = (screen: LiveScreen): boolean => this.#acceptsInput(screen);
    this.live = new LiveScreens(registry, { services, limits, navigatorFor, acceptsInput }, mostKeptAlive);
    this.place = new Variable(this.#readPlace());
  }

  /** The scenes and tabs that are hidden and kept alive, the one hidden longest first. */
  get kept(): Context[] {
    return this.live.kept.map(({ context }) => context);
  }

  /** Destroys them, as low memory does. Each is rebuilt from its context when the player returns. */
  freeKept(): void {
    this.live.destroy(this.live.kept);
  }

  /** The view of a context, while it has one. */
  findView(context: Context): View | undefined {
    const screen = this.live.find(context);
    return screen?.phase === 'loading' ? undefined : screen?.presenter.view;
  }

  /** @internal Says whether a group's queue, or the scenes', has a command to run. */
  setBusy(group: Group, isBusy: boolean): void {
    if (isBusy) this.#busy.add(group);
    else this.#busy.delete(group);
    this.#changePlace({ isIdle: this.#busy.size === 0 });
  }

  /**
   * @internal Takes one step, or rejects and leaves the stack as it was. Ending `request` cancels it until the
   * commit, which ends `request` itself.
   */
  async show(group: Group, step: Step, options: ShowOptions, request: Scope): Promise<void> {
    const isNewScene = group === undefined && topOf(step.stack)[0].context !== this.contexts.current;
    const takeBackData = step.data && step.target.state.deliver(step.data);
    if (isNewScene) this.#changePlace({ loading: step.target.name || undefined });
    try {
      await this.#match(group, step, options, request);
    } catch (thrown) {
      request.dispose();
      takeBackData?.();
      this.#announceFailure(step.target, thrown);
      if (isNewScene) await this.#rebuild();
      throw thrown;
    } finally {
      if (isNewScene) this.#changePlace({ loading: undefined });
    }
  }

  async #match(group: Group, step: Step, options: ShowOptions, request: Scope): Promise<void> {
    const { live } = this;
    const { target, backwards = false } = step;
    const showing = live.of(shownIn(this.contexts.stackOf(group))).filter(({ isAway }) => !isAway);
    const wanted = new Map(shownIn(step.stack).map((entry) => [entry.context, entry]));
    let leaving = showing.filter(({ context }) => !wanted.delete(context));
    const arriving = [...wanted.values()].filter(({ context }) => context.name !== '');

    // Going back undoes the way in, so it is the leaving screen's transition.
    const { transition = (backwards ? leaving[0] : this.registry.routeOf(target))?.transition } = options;
    const motion = (beneath: boolean): Motion | undefined =>
      options.animate === false ? undefined : { backwards, beneath, transition };

    if (leaving.length > 0 && this.#isOneByOne(step, options, leaving, arriving)) {
      this.#announceClosed(leaving);
      await this.#remove(leaving, step.stack, motion(false));
      leaving = [];
    }
    if (request.isEnded) throw new Cancelled();

    const behind = backwards && leaving.length > 0;
    let { stack } = step;
    // A screen is kept alive together with all that lies on it, so they are all there or none is.
    let arrived = live.of(arriving);
    if (arrived.length === arriving.length) live.reveal(arrived, behind);
    else {
      const arrival = new Arrival(live, arriving, (context, thrown) => {
        const isSpared = (options.skipFailedLayers ?? step.isReturn ?? false) && context !== target;
        if (isSpared) report(this.services.onError, thrown);
        return isSpared;
      });
      await arrival.load(group, request, this.#progressOf(target, options), !!motion(behind)?.transition);
      arrived = arrival.open(behind);
      stack = withTree(
        stack,
        without(topOf(stack), ({ context }) => arrival.lost.has(context)),
      );
    }
    if (arrived[0]?.layer && arrived[0].context === target) arrived[0].transition = transition;

    request.dispose();
    this.#commit(group, stack, leaving, arrived);
    if (step.isRaised) live.find(target)?.raise();
    await Promise.all([
      playOut(leaving, motion(!backwards && arrived.length > 0)),
      playIn(arrived, motion(behind)),
    ]);
    this.#putAway(leaving, stack);
  }

  #isOneByOne(step: Step, options: ShowOptions, leaving: LiveScreen[], arriving: Entry[]): boolean {
    if (this.registry.layerOf(step.target)) return false;
    const upper = step.backwards ? this.contexts.current : step.target;
    const route = this.registry.routeOf(upper);
    const transType = options.transType ?? upper.transType ?? (route?.kind === 'scene' && route.transType);
    // A route lets go of what it prepared before it prepares again.
    const holding = new Set(
      leaving.filter(({ presenter }) => presenter.prepares).map(({ route }) => route.name),
    );
    return transType === 'oneByOne' || arriving.some(({ context }) => holding.has(context.name));
  }

  #commit(group: Group, stack: Stack, leaving: LiveScreen[], arrived: LiveScreen[]): void {
    const { live } = this;
    this.contexts.commit(group, stack);
    live.destroy(live.all.filter(({ phase, context }) => phase === 'hidden' && !context.links.isOnStack));
    this.#announceClosed(leaving);
    this.#announce(ScreenOpened, arrived);
    this.place.set(this.#readPlace(group === undefined ? undefined : this.place.get().loading));
  }

  async #remove(screens: LiveScreen[], next: Stack, motion: Motion | undefined): Promise<void> {
    await playOut(screens, motion);
    this.#putAway(screens, next);
  }

  /** Of screens that have left, keeps alive those that ask for it and can be returned to, and destroys the rest. */
  #putAway(screens: LiveScreen[], next: Stack): void {
    const kept = new Set<LiveScreen | undefined>();
    const roots = rootsOf(screens);
    for (const screen of screens) {
      const isWanted = roots.includes(screen) ? screen.route.keepAlive : kept.has(screen.parent);
      if (isWanted && !screen.scope.isEnded && indexOfTree(next, screen.context) >= 0) kept.add(screen);
    }
    this.live.destroy(screens.filter((screen) => !kept.has(screen)));
    this.live.hide(screens.filter((screen) => kept.has(screen)));
  }

  /** Brings back the scene that left for one that then failed, or failing that, one beneath it. */
  async #rebuild(): Promise<void> {
    const { contexts, services } = this;
    const isGone = ({ context }: Entry): boolean =>
      context.name !== '' && (this.live.find(context)?.isAway ?? true);
    while (!services.scope.isEnded && shownIn(contexts.stackOf(undefined)).some(isGone)) {
      const current = contexts.stackOf(undefined);
      const stack = withTree(current, restorable(topOf(current), this.registry));
      const step = { stack, target: contexts.current, backwards: true, isReturn: true };
      const request = services.scope.child();
      try {
        await this.#match(undefined, step, { animate: false }, request);
      } catch (thrown) {
        request.dispose();
        report(services.onError, thrown);
        this.#commit(undefined, [current[0], ...current.slice(1, -1)], [], []);
      }
    }
  }

  #progressOf(target: Context, { onProgress }: ShowOptions): Progress {
    const { messages, onError } = this.services;
    const isAnnounced = this.place.get().loading === target.name;
    return (fraction) => {
      if (isAnnounced) messages.send(LoadProgress, { scene: target.name, fraction });
      isolate(onError, () => onProgress?.(fraction));
    };
  }

  #announceFailure(context: Context, thrown: unknown): void {
    const route = this.registry.routeOf(context);
    if (route && !(thrown instanceof Cancelled))
      this.services.messages.send(ScreenFailed, { route, context, error: toError(thrown) }, route);
  }

  #announceClosed(screens: LiveScreen[]): void {
    for (const screen of screens) screen.phase = 'leaving';
    this.#announce(ScreenClosed, [...screens].reverse());
  }

  #announce(news: Message<ScreenNews>, screens: LiveScreen[]): void {
    for (const { route, context } of screens) this.services.messages.send(news, { route, context }, route);
  }

  #changePlace(change: Partial<Place>): void {
    this.place.set({ ...this.place.get(), ...change });
  }

  #readPlace(loading?: string): Place {
    const { contexts } = this;
    const [layers = [], ...overlays] = contexts.groups.map((group) =>
      shownIn(contexts.stackOf(group))
        .slice(1)
        .map(({ context }) => context.name),
    );
    const scene = contexts.current.name || undefined;
    return {
      scene,
      layers,
      overlays: overlays.flat(),
      loading,
      isIdle: this.#busy.size === 0,
    };
  }

  #acceptsInput(screen: LiveScreen): boolean {
    if (screen.phase !== 'shown' || screen.isClosing) return false;
    if (screen.group === undefined && this.#busy.has(undefined)) return false;
    const { shown } = this.contexts;
    return !shown
      .slice(shown.indexOf(screen.context) + 1)
      .some((above) => this.registry.layerOf(above)?.modal);
  }
}
