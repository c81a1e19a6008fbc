import { isolate } from '../errors';
import type { Member, Scope } from '../scope';
import { beginEffects, endEffects, takeCause, traceWrite } from '../tracing/activity';
import { note } from '../tracing/notes';
import { isEqual } from './content';
import { type Handler, MAX_ROUNDS, type Observable, UNHEARD } from './observable';

interface Listener extends Member {
  readonly scope: Scope;
  readonly handler: Handler;
  heard: unknown;
  /** How many writes there had been when it was last looked at. */
  writes: number;
}

/** One value that is set whole. Its listeners are told by the same rules as a store's. */
export class Variable<T> implements Observable<T> {
  readonly #listeners = new Set<Listener>();
  #value: T;
  #writes = 0;
  #isTelling = false;

  constructor(initial: T) {
    this.#value = initial;
  }

  get(): T {
    return this.#value;
  }

  /** An equal value tells nobody. */
  set(value: T): void {
    if (isEqual(value, this.#value)) return;
    DEV_ONLY: beginEffects(traceWrite(this, '', value, this.#value) ?? takeCause(this));
    this.#value = value;
    this.#writes++;
    this.#tellAll();
    DEV_ONLY: endEffects();
  }

  listen(scope: Scope, handler: (value: T, previous: T) => unknown): () => void {
    return this.#add(scope, handler as Handler, this.#value);
  }

  listenGet(scope: Scope, handler: (value: T, previous: T | undefined) => unknown): () => void {
    return this.#add(scope, handler as Handler, UNHEARD);
  }

  #add(scope: Scope, handler: Handler, heard: unknown): () => void {
    const listener: Listener = {
      scope,
      handler,
      heard,
      writes: heard === UNHEARD ? -1 : this.#writes,
      end: () => this.#listeners.delete(listener),
      catchUp: () => this.#tellAll([listener]),
    };
    DEV_ONLY: note(listener, { hears: { source: this }, handler });
    this.#listeners.add(listener);
    const stop = scope.hold(listener);
    if (heard === UNHEARD) this.#tellAll([listener]);
    return stop;
  }

  /** What a handler writes is told to the others only once it has returned. */
  #tellAll(first: readonly Listener[] = []): void {
    const isOutermost = !this.#isTelling;
    const writes = this.#writes;
    this.#isTelling = true;
    try {
      for (const listener of first) this.#tell(listener);
      if (!isOutermost || (first.length > 0 && writes === this.#writes)) return;
      for (let round = 0, told = -1; told !== this.#writes; round++) {
        told = this.#writes;
        const listeners = [...this.#listeners];
        if (round < MAX_ROUNDS) for (const listener of listeners) this.#tell(listener);
        else listeners[0]?.scope.report(new Error(RUNAWAY));
      }
    } finally {
      this.#isTelling = !isOutermost;
    }
  }

  #tell(listener: Listener): void {
    const { scope, handler, heard } = listener;
    if (listener.writes === this.#writes || scope.isPaused || scope.isEnded) return;
    // One write is a change, but several may have led back to what it heard.
    const isNews = handler.isRecheck || this.#writes - listener.writes === 1 || !isEqual(this.#value, heard);
    listener.writes = this.#writes;
    if (!isNews || !this.#listeners.has(listener)) return;
    listener.heard = this.#value;
    const call = (): unknown => handler(this.#value, heard === UNHEARD ? undefined : heard);
    isolate((error) => scope.report(error), call, 'A listener threw');
  }
}

const RUNAWAY = `Listeners were still changing a value after ${MAX_ROUNDS} rounds. One of them writes what it hears.`;
