import { type Game, type GameDefinition, launch } from '../../runtime';
import { Signal } from '../../runtime/unity/signals';
import type { GameObject } from '../engine/objects';
import { Rect } from '../engine/structs';
import { Button, Text } from '../engine/ui';
import { type Platform, Player } from '../player';
import { describeTree, findAll, pathOf, shieldOver } from './finder';

const FRAME_SECONDS = 1 / 60;
/** Longer than any default time limit, so that a stalled step is reported by the game itself. */
const MOST_FRAMES_TO_SETTLE = 60 * 60;

/** A mocked Unity, and the hands and eyes of a player. */
export class MockUnity {
  /** The app's saved files, which outlast `kill`. */
  readonly files = new Map<string, string>();
  private player: Player;
  private game: Game | undefined;

  constructor(private readonly platform: Platform) {
    this.player = new Player(platform, this.files);
  }

  /** Whether the game has called `Application.Quit`. */
  get hasQuit(): boolean {
    return this.player.world.hasQuit;
  }

  /** How many GameObjects exist, and how many listeners and assets the game holds. */
  get counts(): { gameObjects: number; handles: number } {
    return { gameObjects: this.player.world.objects.size, handles: this.player.bridge.$channel.open.size };
  }

  /** Starts a game, perhaps from a deep link, and waits until its first screen is up. */
  async boot(definition: GameDefinition, { link = '' } = {}): Promise<Game> {
    this.player.bridge.Device.$launchLink = link;
    const game = (this.game = await this.player.enter(() => launch(definition)));
    await this.settle();
    return game;
  }

  /** Runs frames on a virtual clock. */
  async frames(count: number, seconds = FRAME_SECONDS): Promise<void> {
    await this.platform.drainJobs();
    for (let frame = 0; frame < count; frame++) await this.player.frame(seconds);
  }

  /** Runs frames until nothing is loading or animating. */
  async settle(): Promise<void> {
    for (let frame = 0; frame < MOST_FRAMES_TO_SETTLE; frame++) {
      await this.frames(1);
      if (!this.game?.scenes.isBusy && !this.player.bridge.Assets.$isLoading) return;
    }
    throw new Error(`The game was still busy after ${MOST_FRAMES_TO_SETTLE} frames.\n${this.tree()}`);
  }

  /** Clicks a button as a player would, and fails where a player could not. Then settles, unless told not to. */
  async click(path: string, { settle = true } = {}): Promise<void> {
    const target = this.locate(path);
    const button = target.$find(Button);
    const shield = shieldOver(this.root, target);
    const refuse = (reason: string): Error => new Error(`Cannot click '${path}': ${reason}.`);
    if (!button) throw refuse('it has no Button');
    if (!target.activeInHierarchy) throw refuse('it is inactive');
    if (!button.interactable) throw refuse('it is not interactable');
    if (shield) throw refuse(`it is under '${pathOf(shield)}'`);
    await this.player.enter(() => button.onClick.Invoke());
    if (settle) await this.settle();
  }

  /** Presses Android's back key. Resolves to whether the game had a use for it. */
  async pressBack({ settle = true } = {}): Promise<boolean> {
    const wasUsed = await this.player.signal(Signal.Back);
    if (settle) await this.settle();
    return wasUsed;
  }

  async pause(): Promise<void> {
    await this.player.signal(Signal.Pause, 1);
  }

  async resume(): Promise<void> {
    await this.player.signal(Signal.Pause, 0);
  }

  async lowMemory(): Promise<void> {
    await this.player.signal(Signal.LowMemory);
  }

  async openLink(url: string): Promise<void> {
    await this.player.signal(Signal.DeepLink, 0, 0, url);
    await this.settle();
  }

  /** In parts of the screen, from its bottom left. */
  async setSafeArea(x: number, y: number, width: number, height: number): Promise<void> {
    this.player.bridge.Device.$safeArea = new Rect(x, y, width, height);
    await this.player.signal(Signal.SafeAreaChanged);
  }

  /** Loads of `key` do not finish until the returned function is called. */
  holdLoads(key: string): () => void {
    const { $held } = this.player.bridge.Assets;
    $held.add(key);
    return () => void $held.delete(key);
  }

  /** Loads of `key` fail until the returned function is called. */
  failLoads(key: string, reason = 'The test made it fail.'): () => void {
    const { $failures } = this.player.bridge.Assets;
    $failures.set(key, reason);
    return () => void $failures.delete(key);
  }

  /** Ends the process as the system would: no clean-up runs, and only `files` are left for the next `boot`. */
  kill(): void {
    const { errors } = this.player.world;
    this.game = undefined;
    this.player = new Player(this.platform, this.files);
    this.player.world.errors = errors;
  }

  /** The object at `path`: its name, after the names of any of those above it. Active ones come first. */
  find(path: string): CS.UnityEngine.GameObject {
    return this.locate(path) as unknown as CS.UnityEngine.GameObject;
  }

  /** The texts that are showing under `path`, or anywhere, in drawing order. */
  texts(path?: string): string[] {
    const nodes = (path === undefined ? this.root : this.locate(path)).$subtree();
    return nodes.flatMap((node) => (node.activeInHierarchy ? (node.$find(Text)?.text ?? []) : []));
  }

  /** The active objects and their texts, one to a line. */
  tree(path?: string): string {
    return describeTree(path === undefined ? this.root : this.locate(path));
  }

  /** What has gone to the console as an error since the last call. `dispose` rejects if any is left. */
  takeErrors(): string[] {
    return this.player.world.errors.splice(0);
  }

  /** Shuts the game down. Rejects if anything leaked, or an error was reported and never looked at. */
  async dispose(): Promise<void> {
    const { bridge, world } = this.player;
    await this.player.signal(Signal.Shutdown);
    await this.player.enter(() => world.endFrame(0));
    const strays = ([...world.objects] as GameObject[]).filter((node) => node !== this.root);
    const problems = [
      ...this.takeErrors().map((error) => `An error was reported: ${error}`),
      ...strays.map((node) => `Leaked: the GameObject '${node.name}'`),
      ...[...bridge.$channel.open.values()].map(({ what }) => `Leaked: ${what}`),
    ];
    this.player.uninstall();
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  private get root(): GameObject {
    return this.player.bridge.Ui.Root.gameObject;
  }

  private locate(path: string): GameObject {
    const matches = findAll(this.root, path);
    const match = matches.find((node) => node.activeInHierarchy) ?? matches[0];
    if (match) return match;
    throw new Error(`Nothing is at '${path}'. On screen:\n${this.tree()}`);
  }
}
