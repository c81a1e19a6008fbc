import { type Game, type GameDefinition, launch, type Services, type Token, withFake } from '../../runtime';
import { webSocketTransport } from '../../runtime/sync/web-socket-transport';
import { findSlot } from '../../runtime/unity/launch';
import { Signal } from '../../runtime/unity/signals';
import { answeredCalls } from '../bridge/http';
import type { Subscribers } from '../bridge/messages';
import { Application } from '../engine/application';
import type { GameObject } from '../engine/objects';
import type { Session } from '../explore/driver';
import type { TypeTable } from '../interop/type-table';
import { type Platform, Player } from '../player';
import { Device, type MockNetwork } from '../device';
import { type BundleSourceMock, BundleTrial } from './bundle-trial';
import { CSharpSide } from './csharp';
import { describeTree } from './finder';
import { describeLeaks } from './leaks';
import { MockDevice } from './mock-device';

const FRAME_SECONDS = 1 / 60;
/** Longer than any default time limit, so that a stalled step is reported by the game itself. */
const MOST_FRAMES_TO_SETTLE = 60 * 60;
/** How many frames `settle` gives to messages and layout alone, since either may have more on every frame. */
const MOST_REPLIES = 10;

export interface MockOptions {
  /** Hands a script a dead object, not null, for what is missing or destroyed, as Unity's editor may. */
  readonly fakeNulls?: boolean;
}

/** A stand-in for one module or store. */
export type Fake = (definition: GameDefinition) => GameDefinition;

/** For `boot`: has `create` make a module or a store in place of its own. */
export function fake<T>(token: Token<T>, create: (services: Services) => NoInfer<T>): Fake {
  return (definition) => withFake(definition, token, create);
}

interface LaunchOptions {
  /** The deep link that launches the app. */
  readonly link?: string;
  /** `false` returns before the first frame. */
  readonly settle?: boolean;
}

/** The options of `boot`, which starts a game from its definition. */
export interface BootOptions extends LaunchOptions {
  readonly fakes?: readonly Fake[];
}

/** The options of `run`, which starts a game from a built bundle. */
export interface RunOptions extends LaunchOptions {
  /** The file of the script's stack frames. */
  readonly name?: string;
  /** `StageHost.BundleSource`. Its bundle is tried first, and the one given to `run` is the built-in one. */
  readonly source?: BundleSourceMock;
}

interface Launch {
  /** Does it again, with `link` in place of its own. */
  readonly repeat: (link: string | undefined) => Promise<unknown>;
  readonly link: string | undefined;
  readonly restoreStorage: () => void;
}

/** The app on a mocked device: its life, its clock, and what the system does to it. */
export class MockApp extends MockDevice {
  private readonly subscribers: Subscribers = new Map();
  /** Plays the game's own C#: its messages, Tasks, operations and asset loader. */
  readonly csharp = new CSharpSide(
    () => this.player.bridge.Messages,
    this.subscribers,
    this.conditions,
    this.mockedScenes,
  );
  protected player: Player;
  private readonly trial = new BundleTrial();
  private game: Game | undefined;
  private readonly realNetwork: MockNetwork | undefined;
  /** The last `boot` or `run`, and the storage that it found. */
  private launched: Launch | undefined;
  /** The test's own mocks, which each new process gets again. */
  private readonly installers: ((types: TypeTable) => void)[] = [];

  constructor(
    private readonly platform: Platform,
    { fakeNulls }: MockOptions = {},
  ) {
    super(new Device(fakeNulls, platform.shapes));
    this.device.network = this.realNetwork = platform.WebSocket && webSocketTransport(platform.WebSocket);
    this.player = new Player(platform, this.device, this.conditions, this.subscribers);
  }

  /** Whether the game has called `Application.Quit`. */
  get hasQuit(): boolean {
    return this.player.world.hasQuit;
  }

  /** How many GameObjects exist, and how many listeners and assets the game holds. */
  get counts(): { gameObjects: number; handles: number } {
    const { world, bridge } = this.player;
    const { open, abandoned } = bridge.$channel;
    return { gameObjects: world.objects.size, handles: open.size + abandoned.length + world.holdings.size };
  }

  /** How often this process has asked for each prefab, sprite and Unity scene, by key. */
  get loads(): ReadonlyMap<string, number> {
    return this.player.bridge.Assets.$counts;
  }

  /** The canvas, as the mock holds it: for tools that draw or inspect it. */
  get $root(): GameObject {
    return this.player.bridge.Ui.Root.gameObject;
  }

  /** Starts a game, and waits until its first screen is up. */
  async boot(
    definition: GameDefinition,
    { link, fakes = [], settle = true }: BootOptions = {},
  ): Promise<Game> {
    if (this.game)
      throw new Error('A game is running. Call shutdown() or kill() first, or create another Unity.');
    this.noteLaunch(link, (again) => this.boot(definition, { link: again, fakes }));
    this.player.world.launchLink = link ?? '';
    const faked = fakes.reduce((original, applyFake) => applyFake(original), definition);
    const game = (this.game = await this.player.enter(() => launch(faked)));
    if (settle) await this.settle();
    return game;
  }

  /** Evaluates a built bundle as the host would. Another call uses the same env, as a hot reload does. */
  async run(
    bundle: string,
    { name = 'puerstage-bundle', link, source, settle = true }: RunOptions = {},
  ): Promise<void> {
    this.noteLaunch(link, (again) => this.run(bundle, { name, link: again, source }));
    if (link !== undefined) this.player.world.launchLink = link;
    this.game = undefined;
    if (source) await this.trial.start(this.player, source, bundle, name);
    else await this.player.evaluate(bundle, name);
    if (settle) await this.settle();
  }

  /** `StageHost.Shutdown`: ends the game and drops what C# had sent it. The process goes on, and may boot again. */
  async shutdown(): Promise<void> {
    const { player } = this;
    this.game = undefined;
    await player.endGame();
    player.bridge.Messages.$toScript.clear();
    await player.enter(() => player.world.removeDoomed(player.world.time.now));
  }

  /** Runs frames on a virtual clock. */
  async frames(count: number, seconds = FRAME_SECONDS): Promise<void> {
    if (!(count >= 0 && count < Infinity)) throw new Error('frames and wait need a number, 0 or more.');
    await this.player.enter(() => undefined);
    for (let frame = 0; frame < count; frame++) await this.player.frame(seconds);
  }

  /** Lets `seconds` pass on the virtual clock, at 60 frames a second. */
  wait(seconds: number): Promise<void> {
    return this.frames(Math.ceil(seconds / FRAME_SECONDS));
  }

  /** Runs frames until nothing is loading or animating. */
  settle(): Promise<void> {
    return this.player.watching(() => this.runUntilIdle());
  }

  /** Presses Android's back key. Resolves to whether the game had a use for it. */
  async pressBack({ settle = true } = {}): Promise<boolean> {
    const wasUsed = await this.player.signal(Signal.Back);
    if (settle) await this.settle();
    return wasUsed;
  }

  async pause(): Promise<void> {
    this.player.world.isPaused = true;
    await this.player.signal(Signal.Pause, 1);
  }

  async resume(): Promise<void> {
    this.player.world.isPaused = false;
    await this.player.signal(Signal.Pause, 0);
  }

  /** Leaves the app in the background, where no frame runs, while `seconds` pass on the device's clock. */
  async away(seconds: number): Promise<void> {
    await this.pause();
    this.now += seconds * 1000;
    await this.resume();
    await this.frames(1);
  }

  async lowMemory(): Promise<void> {
    await this.player.signal(Signal.LowMemory);
    await this.player.enter(Application.$lowMemory);
  }

  async openLink(url: string): Promise<void> {
    await this.player.enter(() => this.player.bridge.Device.$openLink(url));
    await this.player.enter(() => Application.$deepLinkActivated(url));
    await this.settle();
  }

  /** In pixels. It is 1080 by 1920 to begin with, or 1920 by 1080 for a landscape canvas. */
  setScreenSize(width: number, height: number): void {
    this.device.screen = { width, height };
    this.player.bridge.Ui.$fitScreen();
  }

  /** In parts of the screen, from its bottom left. */
  async setSafeArea(x: number, y: number, width: number, height: number): Promise<void> {
    this.device.safeArea = { x, y, width, height };
    await this.player.enter(() => this.player.bridge.Device.$measureSafeArea());
  }

  /** Ends the process as the system would: no clean-up runs, and only what was saved is left for the next `boot`. */
  kill(): void {
    this.game = undefined;
    this.mockedScenes.forget();
    this.player = new Player(this.platform, this.device, this.conditions, this.subscribers);
    for (const install of this.installers) install(this.player.types);
  }

  /** Kills the app, and starts it as the last `boot` or `run` did, but with no link. After `boot`, it gives the new game. */
  async relaunch(): Promise<Game | undefined> {
    const launched = this.lastLaunch('relaunch');
    this.kill();
    await launched.repeat(undefined).finally(() => (this.launched = launched));
    return this.game;
  }

  /** Shuts the game down. Rejects if anything leaked, or an error was reported and never looked at. */
  async dispose(): Promise<void> {
    const { player } = this;
    const leaks = player.isInstalled ? await this.findLeaks().finally(() => player.uninstall()) : [];
    const problems = [...this.takeErrors().map((error) => `An error was reported: ${error}`), ...leaks];
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  protected addToTypes(install: (types: TypeTable) => void): void {
    install(this.player.types);
    this.installers.push(install);
  }

  /** For playing again and again from the same beginning, which `start` makes, or else the last launch. */
  protected openSession(start: (() => unknown) | undefined): Session {
    const launched = start ? this.launched : this.lastLaunch('explore');
    const restoreStorage = launched?.restoreStorage ?? this.device.copyStorage();
    if (this.device.network === this.realNetwork) this.barRealNetwork();
    return {
      rewind: async () => {
        restoreStorage();
        this.kill();
        await (start ? start() : launched?.repeat(launched.link));
      },
      end: () => this.findLeaks().finally(this.device.copyStorage()),
    };
  }

  private barRealNetwork(): void {
    const open = (): never => {
      throw new Error('explore plays at random, so it keeps off real servers. Call unity.useNetwork first.');
    };
    if (this.player.bridge.Sockets.$hasAny) open();
    this.useNetwork({ open });
  }

  private noteLaunch(link: string | undefined, repeat: Launch['repeat']): void {
    this.launched = { link, repeat, restoreStorage: this.device.copyStorage() };
  }

  private lastLaunch(caller: string): Launch {
    if (this.launched) return this.launched;
    throw new Error(`${caller} needs a game. Call boot or run first.`);
  }

  private async runUntilIdle(): Promise<void> {
    await this.player.enter(() => undefined);
    let replies = 0;
    for (let frame = 0; frame < MOST_FRAMES_TO_SETTLE; frame++) {
      await this.player.frame(FRAME_SECONDS);
      if (this.isBusy) continue;
      const { bridge, world } = this.player;
      if (!(bridge.Messages.$isBusy || world.layout.isDirty) || ++replies > MOST_REPLIES) return;
    }
    throw new Error(
      `The game was still busy after ${MOST_FRAMES_TO_SETTLE} frames.\n${describeTree(this.$root)}`,
    );
  }

  private async findLeaks(): Promise<string[]> {
    const { player } = this;
    await this.shutdown();
    await player.enter(() => player.world.removeDoomed(Infinity));
    return describeLeaks(player, this.mockedScenes);
  }

  private get isBusy(): boolean {
    const { Assets, Sockets } = this.player.bridge;
    if (Assets.$isLoading || Sockets.$hasNews || this.player.world.layout.coasting.size > 0) return true;
    if (answeredCalls().size > 0) return true;
    const slot = findSlot();
    return slot?.lastReload === 'underWay' || (slot?.game?.scenes.isBusy ?? false);
  }
}
