import { Cancelled, type ErrorHandler, isPromise, report, toError } from './errors';

/** Undoes something. It may return a promise, which {@link Scope.released} waits for. */
export type Disposer = () => unknown;

/** The options of a `Scope` that you make outside a game. */
export interface ScopeOptions {
  /** Takes the errors of disposers. Without it, `dispose` runs them all and then throws. */
  onError?: ErrorHandler;
}

/** Something that a scope holds. It is its own link in the scope's ring, so joining and leaving cost little. */
export interface Member {
  older?: Member;
  newer?: Member;
  /** Set if the member stands for a child scope. */
  readonly child?: Scope;
  /** Called once. It may return a promise, as a {@link Disposer} may. */
  end(): unknown;
  /** The scope has paused, resumed or begun to end. This must run none of the game's code. */
  setMuted?(isMuted: boolean): void;
  /** The scope has resumed, and every member knows it. */
  catchUp?(): void;
}

/** Takes a member out of its scope, and says whether it was still in. */
function drop(member: Member): boolean {
  // Destructuring is slower in QuickJS.
  const older = member.older;
  const newer = member.newer;
  if (!older || !newer) return false;
  older.newer = newer;
  newer.older = older;
  member.older = member.newer = undefined;
  return true;
}

function doNothing(): void {
  // The end of a member that is only a marker.
}

/** A lifetime. What is added to it ends with it, last first, even when one of them throws. */
export class Scope {
  private readonly onError: ErrorHandler | undefined;
  /** Stands between the newest member and the oldest. */
  private readonly ring: Member = { end: doNothing };
  #releasing: Set<PromiseLike<unknown>> | undefined = undefined;
  private parent: Scope | undefined = undefined;
  #placeInParent: Member | undefined = undefined;
  private ended = false;
  #pausedHere = false;
  private paused = false;

  constructor(options: ScopeOptions = {}) {
    this.onError = options.onError;
    this.ring.older = this.ring.newer = this.ring;
  }

  get isEnded(): boolean {
    return this.ended;
  }

  /** Whether this scope or one above it is paused. */
  get isPaused(): boolean {
    return this.paused;
  }

  /** Returns a function that runs `disposer` early. Added to an ended scope, it runs at once. */
  add(disposer: Disposer): () => void {
    const cleanup = { end: () => disposer() };
    const end = (): void => {
      if (!drop(cleanup)) return;
      const errors: unknown[] = [];
      this.#run(cleanup, errors);
      this.#deliver(errors);
    };
    this.link(cleanup);
    if (this.ended) end();
    return end;
  }

  /** @internal As {@link add}, for a subscription: it follows pauses, and its end cannot fail. */
  hold(member: Member): () => void {
    if (this.ended) member.end();
    else this.link(member);
    if (this.paused) member.setMuted?.(true);
    return () => {
      if (drop(member)) member.end();
    };
  }

  /** A scope that ends and pauses with this one, or sooner by itself. */
  child(): Scope {
    const child = new Scope({ onError: this.onError });
    child.parent = this;
    child.ended = this.ended;
    child.paused = this.paused;
    if (!this.ended) this.link((child.#placeInParent = { child, end: doNothing }));
    return child;
  }

  /** Has this scope end when `other` does, unless it has ended sooner. It does not pause with it. */
  endWith(other: Scope): void {
    this.add(other.add(() => this.dispose()));
  }

  /** Until `resume`, this scope and those beneath it hear no messages or changes, and their timers stand still. */
  pause(): void {
    this.#setPausedHere(true);
  }

  /** Store listeners catch up at once. Messages sent meanwhile are not repeated. */
  resume(): void {
    this.#setPausedHere(false);
  }

  /** Settles as `promise` does, or rejects with {@link Cancelled} if this scope ends first. */
  async wait<T>(promise: PromiseLike<T>): Promise<T> {
    let forget = (): void => undefined;
    try {
      const value = await new Promise<T>((resolve, reject) => {
        forget = this.add(() => {
          if (this.ended) reject(new Cancelled());
        });
        promise.then(resolve, reject);
      });
      if (this.ended) throw new Cancelled();
      return value;
    } finally {
      forget();
    }
  }

  dispose(): void {
    if (this.ended) return;
    if (this.#placeInParent) drop(this.#placeInParent);
    const errors: unknown[] = [];
    // An explicit stack: scopes nest deeper than QuickJS can recurse.
    const ending: Scope[] = [this.#beginEnding()];
    for (let scope = ending.pop(); scope; scope = ending.pop()) {
      const member = scope.ring.older as Member;
      if (member === scope.ring) continue;
      ending.push(scope);
      drop(member);
      if (member.child) ending.push(member.child.#beginEnding());
      else scope.#run(member, errors);
    }
    this.#deliver(errors);
  }

  /** Resolves once no async disposer of this scope, or of one beneath it, is still running. */
  async released(): Promise<void> {
    while (this.#releasing?.size) await Promise.allSettled([...this.#releasing]);
  }

  /** @internal Hands an error to whoever takes those of this scope's disposers. */
  report(thrown: unknown): void {
    this.#deliver([thrown]);
  }

  private link(member: Member): void {
    const ring = this.ring;
    (member.older = ring.older as Member).newer = member;
    (member.newer = ring).older = member;
  }

  /** @internal Oldest first. */
  members(): Member[] {
    const members: Member[] = [];
    for (let member = this.ring.newer; member && member !== this.ring; member = member.newer)
      members.push(member);
    return members;
  }

  /** Mutes first, so that what one disposer sends never reaches a handler of a half-ended scope. */
  #beginEnding(): this {
    this.ended = true;
    for (const member of this.members()) member.setMuted?.(true);
    return this;
  }

  #setPausedHere(isPaused: boolean): void {
    this.#pausedHere = isPaused;
    const resumed: Member[] = [];
    const scopes: Scope[] = [this];
    for (const scope of scopes) {
      const paused = scope.#pausedHere || scope.parent?.paused === true;
      if (scope.ended || scope.paused === paused) continue;
      scope.paused = paused;
      const { ring } = scope;
      for (let member = ring.newer as Member; member !== ring; member = member.newer as Member) {
        if (member.child) scopes.push(member.child);
        member.setMuted?.(paused);
        if (!paused && member.catchUp) resumed.push(member);
      }
    }
    for (const member of resumed) member.catchUp?.();
  }

  #lineage(): Scope[] {
    const scopes: Scope[] = [this];
    for (let scope = this.parent; scope; scope = scope.parent) scopes.push(scope);
    return scopes;
  }

  #run(member: Member, errors: unknown[]): void {
    try {
      const result = member.end();
      if (isPromise(result)) void this.#track(result);
    } catch (thrown) {
      errors.push(thrown);
    }
  }

  async #track(release: PromiseLike<unknown>): Promise<void> {
    const lineage = this.#lineage();
    for (const scope of lineage) (scope.#releasing ??= new Set()).add(release);
    try {
      await release;
    } catch (thrown) {
      this.#deliver([thrown]);
    } finally {
      for (const scope of lineage) scope.#releasing?.delete(release);
    }
  }

  #deliver(thrown: unknown[]): void {
    const { onError } = this;
    if (onError) {
      for (const error of thrown) report(onError, error);
      return;
    }
    const errors = thrown.map(toError);
    const [first] = errors;
    if (!first) return;
    if (errors.length === 1) throw first;
    const messages = errors.map((error) => error.message).join('; ');
    throw Object.assign(new Error(`${errors.length} disposers threw: ${messages}`), { errors });
  }
}
