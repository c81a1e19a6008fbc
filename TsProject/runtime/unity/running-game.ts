import { isolate } from '../core/errors';
import { AppPaused, AppResumed, LowMemory } from '../core/messages/app-life';
import { Kernel } from '../core/modules/kernel';
import { HostSockets, type SocketHost } from '../core/transport';
import { Resume } from '../scenes/features/resume';
import { retryStartScene } from '../scenes/features/start-scene';
import type { Game, GameDefinition } from '../scenes/game';
import { GameMediator, Scenes } from '../scenes/game-mediator';
import { groupsOf } from '../scenes/routes/options';
import { ScreenFailed } from '../scenes/screens/announcements';
import { answerHost } from './answer-host';
import { AssetCache } from './assets';
import { Channel } from './channel';
import { errorHandlerFor } from './console';
import { Assets, Engine } from './engine';
import { Hierarchy } from './hierarchy';
import { SafeArea } from './safe-area';
import { Signal, StartState } from './signals';
import { Entrances } from './transitions/entrances';
import { TypeWarmer } from './type-warmer';

const PLACE_FILE = 'place.json';

/** A game joined to its host: the signals that come in, and the order in which it starts and ends. */
export class RunningGame extends Kernel implements Game {
  readonly scenes: GameMediator;
  readonly channel: Channel;
  readonly assets: AssetCache;
  /** Until its first screens are up, by a launch or a reload. */
  isStarting = true;
  #resume: Resume | undefined;

  constructor(
    readonly definition: GameDefinition,
    private readonly bridge: CS.PuerStage.Bridge,
  ) {
    super({ onError: errorHandlerFor(definition.onError) });
    const { scope, messages, onError } = this;
    const { onRootBack } = definition;
    const channel = (this.channel = new Channel(bridge, onError));
    const warmer = new TypeWarmer(this, () => this.scenes.isBusy);
    warmer.addCommon(bridge);
    const assets = (this.assets = new AssetCache(bridge.Assets, channel, scope.child(), onError, warmer));
    const hierarchy = new Hierarchy(bridge.Ui, groupsOf(definition), scope);
    const safeArea = new SafeArea(bridge.Device);
    this.scenes = new GameMediator(this, definition, {
      setInputBlocked: (blocked) => hierarchy.setInputBlocked(blocked),
      onRootBack: onRootBack && (() => onRootBack(this)),
    });
    this.provide(Engine, { bridge, channel, entrances: new Entrances(), hierarchy, safeArea });
    this.provide(Assets, assets);
    this.provide(Scenes, this.scenes);
    // Typings that were made without PuerTS lack the methods that carry bytes.
    this.provide(HostSockets, { sockets: bridge.Sockets as unknown as SocketHost['sockets'], channel });

    messages.on(LowMemory, scope, () => assets.releasePreloads());
    answerHost(this, channel, definition);
    channel.on(Signal.Frame, (elapsed, realElapsed) => this.tick(elapsed, realElapsed));
    channel.on(Signal.Back, () => this.scenes.pressBack());
    channel.on(Signal.Pause, (paused) => messages.send(paused ? AppPaused : AppResumed));
    channel.on(Signal.LowMemory, () => messages.send(LowMemory));
    channel.on(Signal.DeepLink, (_x, _y, url) => this.scenes.openLink(url));
    channel.on(Signal.SafeAreaChanged, () => safeArea.refresh());
    channel.on(Signal.Shutdown, () => this.dispose());
  }

  /** Shows the saved place, or else the start scene, and then follows the link that launched the app. */
  async start(): Promise<void> {
    const { scenes, definition, bridge, resume } = this;
    const link = bridge.Device.TakeLaunchLink();
    bridge.ReportStart(StartState.Starting, '');
    const errors = new Map<unknown, string>();
    const stopWatching = this.onScreenFailure(({ context, error }) => errors.set(context, error.message));
    const isSetUp = this.#setUp();
    // An update proves itself on its start scene. If it gives way, the saved place is left for the next script.
    const isOnTrial = bridge.IsOnTrial;
    if (isSetUp && !isOnTrial) await resume?.restore();
    if (definition.start && scenes.stack.length === 0) await scenes.goTo(definition.start);
    stopWatching();
    const isBlank = definition.start && scenes.stack.length === 0;
    const failure = isBlank
      ? 'Its start scene did not open.'
      : errors.get(scenes.contexts.shown.find((shown) => errors.has(shown)));
    bridge.ReportStart(failure === undefined ? StartState.Up : StartState.Failed, failure ?? '');
    if (isOnTrial && (!isSetUp || failure !== undefined)) return;
    if (isOnTrial) await resume?.restore();
    this.didStart();
    if (link) await scenes.openLink(link);
  }

  /** Each bundle has a `ScreenFailed` of its own, so a reload asks the game. */
  onScreenFailure(hear: (news: { readonly context: unknown; readonly error: Error }) => unknown): () => void {
    return this.messages.on(ScreenFailed, this.scope, hear);
  }

  /** The first screens are up, by a launch or a reload, or have failed to come. */
  didStart(): void {
    const { start } = this.definition;
    this.isStarting = false;
    this.resume?.keepSaving();
    if (start) retryStartScene(this.scenes, this, start);
  }

  override dispose(): void {
    this.scenes.dispose();
    super.dispose();
  }

  /** Returns whether it got to its end, or to its first `await`, without throwing. */
  #setUp(): boolean {
    let failure: number = StartState.Broken;
    let isSetUp = true;
    const onError = (error: Error): void => {
      isSetUp = false;
      this.bridge.ReportStart(failure, `Its setup failed: ${error.message}`);
      this.onError(error);
    };
    isolate(onError, () => this.definition.setup?.(this));
    // An async setup that rejects may only have been waiting for the network.
    failure = StartState.Failed;
    return isSetUp;
  }

  /** It gets the `Player`, so it is not made until a reload has restored what that keeps. */
  private get resume(): Resume | undefined {
    return this.definition.resume ? (this.#resume ??= this.#createResume()) : undefined;
  }

  #createResume(): Resume {
    const { Storage } = this.bridge;
    const file = {
      read: () => (Storage.Exists(PLACE_FILE) ? Storage.Read(PLACE_FILE) : undefined),
      write: (text: string) => Storage.Write(PLACE_FILE, text),
      delete: () => Storage.Delete(PLACE_FILE),
    };
    return new Resume(this.scenes, this, file);
  }
}
