import { AppPaused, AppResumed, Files, type Observable, type Services } from 'puerstage';
import type { CheckedStore } from './checked-store';
import { type Problem, SavedState } from './saved-state';
import type { StoreShape } from './store-file';

const SAVE_SECONDS = 1;

/** A store's other methods work through these. */
const USES = ['get', 'set', 'delete', 'batch', 'reset', 'fetch', 'listen', 'listenGet'] as const;

/** Keeps a store and its owner's saved state alike. */
export class Saver {
  /** The owner's, and any other player's that has yet to be saved. */
  private readonly states = new Map<string | undefined, SavedState>();
  private owner: string | undefined;
  /** What the store held when it last agreed with its owner's state. */
  private agreed: object | undefined;

  constructor(
    private readonly store: CheckedStore,
    private readonly shape: StoreShape,
    private readonly services: Services,
  ) {}

  /** With `player`, the store has a state for each id. */
  start(player: Observable<string | undefined> | undefined): void {
    const { scope, clock, messages } = this.services;
    this.load(player?.get());
    if (player) this.follow(player);
    clock.every(SAVE_SECONDS, scope, () => this.save());
    scope.add(() => this.save());

    // It may be made as the app pauses, and then no frame is sure to come.
    clock.after(0, scope, this.saveEachChange());
    messages.on(AppPaused, scope, () => {
      const away = scope.child();
      away.add(this.saveEachChange());
      messages.on(AppResumed, away, () => away.dispose());
      this.save();
    });
  }

  /** An earlier listener of the id may use the store before this has heard of the change, so each use looks first. */
  private follow(player: Observable<string | undefined>): void {
    const { store } = this;
    let followed = this.owner;
    const catchUp = (): void => {
      if (player.get() !== followed) this.load((followed = player.get()));
    };
    player.listen(this.services.scope, catchUp);
    for (const name of USES) {
      const use = store[name].bind(store) as (...parameters: unknown[]) => never;
      store[name] = (...parameters: unknown[]) => {
        catchUp();
        return use(...parameters);
      };
    }
  }

  private load(owner: string | undefined): void {
    this.sync();
    const saved = this.states.get(owner) ?? new SavedState(this.services.get(Files), this.shape, owner);
    this.states.set((this.owner = owner), saved);
    this.show(() => this.store.reset(saved.state));
  }

  private save(): void {
    const merged = this.sync();
    this.show(() => merged && this.store.set('', merged));
  }

  /** Gives the owner's state if a file has added to it. */
  private sync(): object | undefined {
    const state = this.store.get('');
    const own = this.states.get(this.owner);
    if (state !== this.agreed) own?.change(state);
    const before = own?.state;
    for (const saved of this.states.values()) saved.sync();
    return own?.state === before ? undefined : own?.state;
  }

  /** Listeners and `onError` may write to the store, so they hear nothing until it agrees with what is saved. */
  private show(write: () => void): void {
    this.store.batch(() => {
      write();
      this.agreed = this.store.get('');
    });
    for (const [owner, saved] of this.states) {
      if (owner !== this.owner && saved.isSettled) this.states.delete(owner);
      for (const problem of saved.takeProblems()) this.report(problem);
    }
  }

  private saveEachChange(): () => void {
    const { scope } = this.services;
    return this.store.listen('', scope, async () => {
      await Promise.resolve();
      if (!scope.isEnded) this.save();
    });
  }

  private report({ text, cause }: Problem): void {
    const reason = cause instanceof Error ? ` ${cause.message}` : '';
    const error = new Error(`The store '${this.shape.name}' ${text}${reason}`);
    this.services.onError(Object.assign(error, { cause }));
  }
}
