import {
  AppPaused,
  AppResumed,
  Files,
  type Observable,
  Player,
  type Scope,
  type Services,
  Store,
  type Token,
} from 'puerstage';
import { checkStorable, isScalar } from './format';
import { type Problem, SavedState } from './saved-state';
import type { Migration, StoreShape } from './store-file';

/** How a saved store is kept. */
export interface SavedStoreOptions {
  /** Each account has its own state, and so has the time when nobody is signed in. */
  readonly perPlayer?: boolean;
  /** The first turns version 1 into version 2, and so on. Add to the end, and never take one out. */
  readonly migrations?: readonly Migration[];
}

const SAVE_SECONDS = 1;

/** Declares a store that outlasts the process. It is saved within a second of a change, and as the app pauses. */
export function defineSavedStore<S extends object>(
  name: string,
  initial: S,
  { perPlayer = false, migrations = [] }: SavedStoreOptions = {},
): Token<Store<S>> {
  return {
    name,
    // It shuts down last, after any module that writes to it as that does.
    priority: Number.MAX_SAFE_INTEGER,
    // A hot reload goes through the file, as a launch does, so that a new migration runs.
    keeper: { read: () => null, write: () => undefined },
    create(services) {
      const player = perPlayer ? services.get(Player).id : undefined;
      return new SavedStore(services, { name, initial, migrations }, player) as unknown as Store<S>;
    },
  };
}

class SavedStore extends Store<Record<string, unknown>> {
  readonly #services: Services;
  readonly #shape: StoreShape;
  readonly #player: Observable<string | undefined> | undefined;
  /** The current player's, and any other's that has yet to be saved. */
  readonly #states = new Map<string | undefined, SavedState>();
  #owner: string | undefined;
  /** What the store held when it last agreed with its owner's `SavedState`. */
  #agreed: object | undefined;

  constructor(services: Services, shape: StoreShape, player: Observable<string | undefined> | undefined) {
    super(shape.initial as never, services);
    checkStorable(shape.name, '', shape.initial);
    const { scope, clock, messages } = services;
    this.#services = services;
    this.#shape = shape;
    this.#player = player;
    this.#load();
    player?.listen(scope, () => this.#followPlayer());
    clock.every(SAVE_SECONDS, scope, () => this.#save());
    scope.add(() => this.#save());

    // It may be made as the app pauses, and then no frame is sure to come.
    clock.after(0, scope, this.#saveEachChange());
    messages.on(AppPaused, scope, () => {
      const away = scope.child();
      away.add(this.#saveEachChange());
      messages.on(AppResumed, away, () => away.dispose());
      this.#save();
    });
  }

  // A listener of the player's id may come here before this store's own has heard of the change.
  override get(path: string, fallback?: unknown): never {
    this.#followPlayer();
    return super.get(path as '', fallback) as never;
  }

  override listenGet(
    path: string,
    scope: Scope,
    handler: (value: never, previous: never) => unknown,
  ): () => void {
    this.#followPlayer();
    return super.listenGet(path as '', scope, handler as never);
  }

  override fetch(path: string, scope: Scope, load: () => PromiseLike<unknown>): Promise<never> {
    this.#followPlayer();
    const loadChecked = async (): Promise<unknown> => this.#check(path, await load());
    return super.fetch(path as '', scope, loadChecked as never) as Promise<never>;
  }

  override set(path: string, value: unknown): void {
    this.#followPlayer();
    super.set(path as '', this.#check(path, value) as never);
  }

  override delete(path: string): void {
    this.#followPlayer();
    super.delete(path as never);
  }

  override batch<T>(writes: () => T): T {
    this.#followPlayer();
    return super.batch(writes);
  }

  override reset(state?: never): void {
    this.#followPlayer();
    super.reset(this.#check('', state) as never);
  }

  /** What could not be saved is never let in, so the error comes from the line that is at fault. */
  #check(path: string, value: unknown): unknown {
    if (isScalar(value)) return value;
    const parent = path.replace(/\/?[^/]*$/, '');
    const isInArray = value === undefined && path !== '' && Array.isArray(super.get(parent as ''));
    checkStorable(this.#shape.name, path, value, isInArray);
    return value;
  }

  #followPlayer(): void {
    if (this.#player?.get() !== this.#owner) this.#load();
  }

  #load(): void {
    this.#sync();
    const owner = (this.#owner = this.#player?.get());
    const saved = this.#states.get(owner) ?? new SavedState(this.#services.get(Files), this.#shape, owner);
    this.#states.set(owner, saved);
    this.#show(() => super.reset(saved.state as never));
  }

  #save(): void {
    const merged = this.#sync();
    this.#show(() => merged && super.set('', merged as never));
  }

  /** Gives the owner's state if a file has added to it. None of the game's code runs meanwhile, but migrations. */
  #sync(): object | undefined {
    const own = this.#states.get(this.#owner);
    const state = super.get('');
    if (state !== this.#agreed) own?.change(state);
    const before = own?.state;
    for (const saved of this.#states.values()) saved.sync();
    return own?.state === before ? undefined : own?.state;
  }

  /** Listeners and `onError` may write to the store, so they hear nothing until it agrees with what is saved. */
  #show(write: () => void): void {
    super.batch(() => {
      write();
      this.#agreed = super.get('');
    });
    for (const [owner, saved] of this.#states) {
      if (owner !== this.#owner && saved.isSettled) this.#states.delete(owner);
      for (const problem of saved.takeProblems()) this.#report(problem);
    }
  }

  #saveEachChange(): () => void {
    const { scope } = this.#services;
    return this.listen('', scope, async () => {
      await Promise.resolve();
      if (!scope.isEnded) this.#save();
    });
  }

  #report({ text, cause }: Problem): void {
    const reason = cause instanceof Error ? ` ${cause.message}` : '';
    const error = new Error(`The store '${this.#shape.name}' ${text}${reason}`);
    this.#services.onError(Object.assign(error, { cause }));
  }
}
