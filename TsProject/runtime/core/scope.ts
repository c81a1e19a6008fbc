import { Cancelled, type ErrorHandler, isPromise, report, toError } from './errors';

/** Undoes something. It may return a promise, which {@link Scope.released} waits for. */
export type Disposer = () => unknown;

export interface ScopeOptions {
  /** Takes the errors of disposers. Without it, `dispose` runs them all and then throws. */
  onError?: ErrorHandler;
}

interface Entry {
  readonly disposer: Disposer;
}

/** A lifetime. What is added to it ends with it, last first, even when one of them throws. */
export class Scope {
  private readonly members = new Set<Entry | Scope>();
  private readonly releasing = new Set<PromiseLike<unknown>>();
  private readonly onError: ErrorHandler | undefined;
  private parent: Scope | undefined;
  private ended = false;
  private pausedHere = false;

  constructor(options: ScopeOptions = {}) {
    this.onError = options.onError;
  }

  get isEnded(): boolean {
    return this.ended;
  }

  /** Whether this scope or one above it is paused. */
  get isPaused(): boolean {
    return this.lineage().some((scope) => scope.pausedHere);
  }

  /** Returns a function that runs `disposer` early. Added to an ended scope, it runs at once. */
  add(disposer: Disposer): () => void {
    const entry = { disposer };
    const end = (): void => {
      if (!this.members.delete(entry)) return;
      const errors: unknown[] = [];
      this.run(entry, errors);
      this.deliver(errors);
    };
    this.members.add(entry);
    if (this.ended) end();
    return end;
  }

  /** A scope that ends and pauses with this one, or sooner by itself. */
  child(): Scope {
    const child = new Scope({ onError: this.onError });
    child.parent = this;
    child.ended = this.ended;
    if (!this.ended) this.members.add(child);
    return child;
  }

  pause(): void {
    this.pausedHere = true;
  }

  resume(): void {
    this.pausedHere = false;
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
    this.parent?.members.delete(this);
    const errors: unknown[] = [];
    // An explicit stack: scopes nest deeper than QuickJS can recurse.
    const pending: [Scope, Entry | Scope][] = [];
    const open = (scope: Scope): void => {
      scope.ended = true;
      for (const member of scope.members) pending.push([scope, member]);
    };
    open(this);
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [owner, member] = next;
      if (!owner.members.delete(member)) continue;
      if (member instanceof Scope) open(member);
      else owner.run(member, errors);
    }
    this.deliver(errors);
  }

  /** Resolves once no async disposer of this scope, or of one beneath it, is still running. */
  async released(): Promise<void> {
    while (this.releasing.size > 0) await Promise.allSettled([...this.releasing]);
  }

  private lineage(): Scope[] {
    const scopes: Scope[] = [this];
    for (let scope = this.parent; scope; scope = scope.parent) scopes.push(scope);
    return scopes;
  }

  private run({ disposer }: Entry, errors: unknown[]): void {
    try {
      const result = disposer();
      if (isPromise(result)) void this.track(result);
    } catch (thrown) {
      errors.push(thrown);
    }
  }

  private async track(release: PromiseLike<unknown>): Promise<void> {
    const lineage = this.lineage();
    for (const scope of lineage) scope.releasing.add(release);
    try {
      await release;
    } catch (thrown) {
      this.deliver([thrown]);
    } finally {
      for (const scope of lineage) scope.releasing.delete(release);
    }
  }

  private deliver(thrown: unknown[]): void {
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
