import { explain, isolate } from '../../core/errors';
import { AppPaused, AppResumed, BackPressed } from '../../core/messages/app-life';
import { Player } from '../../core/modules/player';
import type { Services } from '../../core/modules/services';
import type { Scope } from '../../core/scope';
import type { Ruling } from '../commands/check-guards';
import { ScreenFailed, ScreenOpened } from '../screens/announcements';
import { type Context, flatten } from '../state/context';
import { isModalOpen, type Navigation } from './navigation';
import { restore } from './restore';

/** One text that outlasts the process. A write is all or nothing. */
export interface SaveFile {
  read(): string | undefined;
  write(text: string): void;
  delete(): void;
}

/** Seconds that a saved place waits for a sign-in that is under way, and for guards that show nothing. */
const MOST_FOR_SIGN_IN = 5;
const MOST_FOR_GUARDS = 30;

/** Keeps the player's place across the death of the process, for that player alone. */
export class Resume {
  /** Whether the player seems to be stuck in the place that this launch restored. */
  #isStuck = false;
  /** What somebody who has signed out had opened or asked for. */
  readonly #leftBehind = new WeakSet<Context>();

  constructor(
    private readonly scenes: Navigation,
    private readonly services: Services,
    private readonly file: SaveFile,
  ) {
    services.get(Player).id.listen(services.scope, (_, previous) => {
      if (previous !== undefined) this.#forgetPlayer();
    });
  }

  /** A place is tried once: nothing is saved until `keepSaving`, so one that hangs or crashes is gone next time. */
  async restore(): Promise<void> {
    const { scenes, services, file } = this;
    const player = services.get(Player);
    const attempt = player.scope.child();
    try {
      const text = file.read();
      if (text === undefined) return;
      file.delete();
      const saved = JSON.parse(text) as { owner?: unknown } | null;
      const owner = saved?.owner;
      // Not even the guards see the data of somebody else's place.
      if (owner !== undefined && (player.id.get() ?? owner) !== owner) return;
      let blank = 0;
      services.clock.every(1, attempt, () => {
        if (scenes.place.get().isIdle && !isModalOpen(scenes) && ++blank >= MOST_FOR_GUARDS)
          attempt.dispose();
      });
      const watching = services.scope.child();
      const getStuck = (): boolean => (this.#isStuck = true);
      services.messages.on(ScreenFailed, watching, getStuck);
      services.messages.on(BackPressed, watching, getStuck);
      const approve = (ruling: Ruling): Promise<boolean> => this.#belongsToPlayer(owner, ruling, attempt);
      const outcome = await restore(scenes, services, saved, { scope: attempt, approve });
      this.#watchUntilLeft(outcome === 'done' ? flatten(scenes.contexts.current) : [], watching);
    } catch (thrown) {
      services.onError(explain('The saved place could not be read, so the game starts afresh', thrown));
    } finally {
      attempt.dispose();
    }
  }

  /** From now on, saves the place whenever the app pauses. */
  keepSaving(): void {
    const { messages, onError, scope } = this.services;
    // After the game's own handlers, which may write contextData.
    const saveLast = (): unknown => Promise.resolve().then(() => this.#save());
    messages.on(AppPaused, scope, () => isolate(onError, saveLast, "The player's place was not saved"));
    // The app came back by itself, so the saved place would only grow stale.
    messages.on(AppResumed, scope, () => this.file.delete());
  }

  /** An error, a press of back that led nowhere, or a dialog that back cannot close, counts until the player moves on. */
  #watchUntilLeft(restored: readonly Context[], watching: Scope): void {
    const { contexts, place, routes } = this.scenes;
    const locks = routes.filter((route) => route.kind === 'layer' && route.modal && !route.closeOnBack);
    this.#isStuck ||= restored.some((context) => locks.some(({ name }) => name === context.name));
    place.listenGet(watching, ({ isIdle }) => {
      if (restored.length > 0 && (!isIdle || restored.every((each) => contexts.shown.includes(each)))) return;
      this.#isStuck = false;
      watching.dispose();
    });
  }

  #forgetPlayer(): void {
    const { scenes, services } = this;
    this.file.delete();
    for (const context of scenes.contexts.all) this.#leftBehind.add(context);
    const arriving = services.scope.child();
    services.messages.on(ScreenOpened, arriving, ({ context }) => this.#leftBehind.add(context));
    scenes.place.listenGet(arriving, ({ isIdle }) => {
      if (isIdle && !scenes.isSceneRequested) arriving.dispose();
    });
  }

  async #belongsToPlayer(owner: unknown, { hasWaited }: Ruling, scope: Scope): Promise<boolean> {
    // A guard that waited may have signed anybody in, and nothing says who left this place.
    if (owner === undefined) return !hasWaited;
    const { clock } = this.services;
    const player = this.services.get(Player);
    await Promise.race([player.whenKnown(), clock.delay(MOST_FOR_SIGN_IN, scope)]);
    return player.id.get() === owner;
  }

  #save(): void {
    const { scenes, services, file } = this;
    const isLeftBehind = (context: Context): boolean => this.#leftBehind.has(context);
    if (this.#isStuck || scenes.contexts.stack.some((scene) => flatten(scene).some(isLeftBehind))) return;
    const snapshot = scenes.snapshot(services.onError);
    const layers = scenes.contexts.overlays.some(isLeftBehind) ? [] : snapshot.layers;
    file.write(JSON.stringify({ ...snapshot, layers, owner: services.get(Player).id.get() }));
  }
}
