import { BackPressed, LowMemory } from '../core/messages/app-life';
import { providedToken, type Services } from '../core/modules/services';
import type { Scope } from '../core/scope';
import type { Observable } from '../core/store/observable';
import { Back } from './commands/back';
import type { Ruling } from './commands/check-guards';
import { type Command, RemoveLayersCommand } from './commands/commands';
import { Dispatcher, type RunOptions } from './commands/dispatcher';
import { Requests, ScreenRequests } from './commands/requests';
import { DeepLinks } from './features/deep-links';
import { showWhileLoading } from './features/loading-screen';
import type { Navigation } from './features/navigation';
import { type EnqueueOptions, PopupQueue } from './features/popup-queue';
import { restore, type RestoreOptions } from './features/restore';
import { waitForView } from './features/wait-for-view';
import type { NavigationOptions } from './routes/options';
import type { Data, Layer, ResultOf, Route, RouteArguments } from './routes/routes';
import type { ClassOf } from './routes/screens';
import type { GoToOptions, Navigator, Outcome } from './routes/verbs';
import type { Place } from './screens/announcements';
import type { SceneManager } from './screens/scene-manager';
import type { Context } from './state/context';
import type { ContextProxy } from './state/context-proxy';
import { type Snapshot, takeSnapshot } from './state/snapshot';

/** `game.scenes`, for modules and mediators: `get(Scenes)`. */
export const Scenes = /* @__PURE__ */ providedToken<GameMediator>('scenes');

/** The hub of navigation: `game.scenes`. */
export class GameMediator implements Navigation {
  readonly goTo: Navigator['goTo'] = (...request) => this.#requests.goTo(...request);
  readonly goBack: Navigator['goBack'] = (...request: Parameters<Requests['goBack']>) =>
    this.#requests.goBack(...request);
  readonly addSubLayers: Navigator['addSubLayers'] = (...request) => this.#requests.addSubLayers(...request);
  readonly ask: Navigator['ask'] = (...request) => this.#requests.ask(...request);

  readonly routes: readonly Route[];
  readonly place: Observable<Place>;
  readonly contexts: ContextProxy;
  readonly screens: SceneManager;
  readonly #dispatcher: Dispatcher;
  readonly #back: Back;
  readonly #requests: Navigator & Pick<Requests, 'goBack' | 'load'>;
  readonly #links: DeepLinks;
  readonly #popups: PopupQueue;

  /** @internal */
  constructor(
    services: Services,
    options: NavigationOptions,
    host: { setInputBlocked: (isBlocked: boolean) => void; onRootBack: (() => unknown) | undefined },
  ) {
    const dispatcher: Dispatcher = new Dispatcher(services, options, {
      ask: this.ask,
      navigatorFor: (screen) => new ScreenRequests(dispatcher, this.#back, screen),
      setInputBlocked: host.setInputBlocked,
    });
    this.#dispatcher = dispatcher;
    this.#back = new Back(dispatcher, host.onRootBack);
    this.#requests = new Requests(dispatcher, this.#back);
    this.routes = dispatcher.registry.routes;
    this.contexts = dispatcher.contexts;
    this.screens = dispatcher.manager;
    this.place = this.screens.place;

    this.#links = new DeepLinks(this, services);
    this.#popups = new PopupQueue(this, services, options.start !== undefined);
    if (options.loading) showWhileLoading(this, services, options.loading);
    services.messages.on(LowMemory, services.scope, () => this.screens.freeKept());
  }

  /** The scene on top. While there is none it is the floor, whose name is `''`. */
  get current(): Context {
    return this.contexts.current;
  }

  /** Bottom first. */
  get stack(): readonly Context[] {
    return this.contexts.stack;
  }

  /** The layers that outlive scenes, lowest first. */
  get overlays(): Context[] {
    return this.contexts.overlays;
  }

  /** Whether any screen is loading, entering or leaving. */
  get isBusy(): boolean {
    return !this.place.get().isIdle;
  }

  get isSceneRequested(): boolean {
    return this.#dispatcher.isSceneRequested;
  }

  run(command: Command, options?: RunOptions): Promise<Outcome> {
    return this.#dispatcher.run(command, options);
  }

  check(trees: readonly Context[], scope: Scope): Promise<Ruling> {
    return this.#dispatcher.check(trees, scope);
  }

  /** Opens a tree of contexts that you put together: a scene with its layers, or a layer with its own. */
  load(context: Context, options?: GoToOptions): Promise<Outcome> {
    return this.#requests.load(context, options);
  }

  /** Closes a layer from outside, given its context: also one that is yet to open, or on a scene further back. */
  close(layer: Context): Promise<Outcome> {
    const screen = this.screens.live.find(layer);
    return screen && !screen.isAway
      ? screen.navigator.close(undefined)
      : this.run(new RemoveLayersCommand(layer));
  }

  /** As `ask`, but the layer waits its turn: until all is idle, no dialog is up and no other popup is open. */
  enqueue<L extends Layer>(
    layer: L,
    ...rest: RouteArguments<L, [options?: EnqueueOptions]>
  ): Promise<ResultOf<L> | undefined>;
  enqueue(layer: Layer, data?: Data, options?: EnqueueOptions): Promise<unknown> {
    return this.#popups.add(layer, data, options);
  }

  /** Resolves with the view of `route` once it is showing and all is idle, or rejects if `scope` ends first. */
  waitForView<V>(route: Route, View: ClassOf<V>, scope: Scope): Promise<V> {
    return waitForView(this, route, View, scope);
  }

  /** Follows a deep link. One that a guard redirects is `'blocked'` for now, and followed once it is allowed. */
  openLink(url: string): Promise<Outcome> {
    return this.#links.open(url);
  }

  /** Acts as the back key does. Returns whether the game had a use for it. */
  pressBack(): boolean {
    this.#dispatcher.services.messages.send(BackPressed);
    return this.#back.press();
  }

  snapshot(onUnsaveable = rethrow): Snapshot {
    return takeSnapshot(this.contexts, this.#dispatcher.registry, onUnsaveable);
  }

  /** Returns to a snapshot without animation, as far as today's routes and guards allow. */
  restore(snapshot: unknown, options?: RestoreOptions): Promise<Outcome> {
    return restore(this, this.#dispatcher.services, snapshot, options);
  }

  /** @internal Ends every screen at once, without animation. The game does so as it ends. */
  dispose(): void {
    const { live } = this.screens;
    live.destroy(live.all);
  }
}

function rethrow(error: Error): void {
  throw error;
}
