import { type ErrorHandler, reportFrom, reportRejection } from '../errors';
import { Member, type Scope } from '../scope';
import { PathIndex, type PathNode } from './path-index';
import type { StateTree } from './state-tree';
import { isEqual } from './values';

/** How many times over listeners may answer a write with another. */
const MAX_ROUNDS = 100;

/** What a listener has heard before its first call. It equals no value. */
export const UNHEARD = Symbol();

type Handler = (value: unknown, previous: unknown) => unknown;

class Listener extends Member {
  /** Its index among its node's listeners. */
  slot: number;
  isQueued = false;
  isMuted = false;

  constructor(
    private readonly notifier: Notifier,
    readonly path: string,
    readonly node: PathNode<Listener>,
    readonly order: number,
    readonly handler: Handler,
    public heard: unknown,
  ) {
    super();
    this.slot = node.listeners.push(this) - 1;
  }

  end(): void {
    const { listeners } = this.node;
    const last = listeners.pop() as Listener;
    if (last !== this) listeners[(last.slot = this.slot)] = last;
    if (listeners.length === 0) this.notifier.index.close(this.path, this.node);
    this.isMuted = true;
    this.heard = undefined;
  }

  override setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
  }

  override catchUp(): void {
    this.notifier.queue(this.node);
    this.notifier.flush();
  }
}

/** Tells a store's listeners. Each is given the value as it is at its turn, so none ever hears a stale one. */
export class Notifier {
  readonly index = new PathIndex<Listener>();
  /** Above zero during a batch or a flush, when listeners must wait. */
  holds = 0;
  private waiting: (Listener | undefined)[] = [];
  private spare: (Listener | undefined)[] = [];
  private waitingCount = 0;
  private subscribed = 0;

  constructor(
    private readonly tree: StateTree,
    private readonly onError: ErrorHandler,
  ) {}

  listen(path: string, scope: Scope, handler: Handler, isToldNow: boolean): () => void {
    const node = this.index.open(path);
    const heard = isToldNow ? UNHEARD : this.tree.read(node.segments);
    const listener = new Listener(this, path, node, this.subscribed++, handler, heard);
    const stop = scope.hold(listener);
    if (isToldNow) {
      this.holds++;
      try {
        this.tell(listener);
      } finally {
        this.holds--;
      }
      this.flush();
    }
    return stop;
  }

  queue({ listeners }: PathNode<Listener>): void {
    for (let i = 0; i < listeners.length; i++) {
      const listener = listeners[i] as Listener;
      if (listener.isQueued) continue;
      listener.isQueued = true;
      this.waiting[this.waitingCount++] = listener;
    }
  }

  flush(): void {
    if (this.holds > 0) return;
    this.holds++;
    try {
      for (let round = 1; this.waitingCount > 0; round++) this.runRound(round > MAX_ROUNDS);
    } finally {
      this.holds--;
    }
  }

  private runRound(isRunaway: boolean): void {
    // Two arrays take turns, so that a write allocates nothing.
    const { waiting: due, waitingCount: count } = this;
    this.waiting = this.spare;
    this.spare = due;
    this.waitingCount = 0;
    if (count > 1) {
      due.length = count;
      (due as Listener[]).sort((a, b) => a.order - b.order);
    }
    const { path } = due[0] as Listener;
    for (let i = 0; i < count; i++) {
      const listener = due[i] as Listener;
      due[i] = undefined;
      listener.isQueued = false;
      if (!isRunaway) this.tell(listener);
    }
    if (isRunaway) {
      this.onError(
        new Error(
          `Listeners were still changing '${path}' after ${MAX_ROUNDS} rounds. One of them writes what it hears.`,
        ),
      );
    }
  }

  private tell(listener: Listener): void {
    if (listener.isMuted) return;
    const { node, heard, handler } = listener;
    let value = node.draft?.container?.[node.key];
    if (typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean') {
      if (value === heard || (value !== value && heard !== heard)) return;
    } else {
      value = this.tree.read(node.segments);
      if (isEqual(value, heard)) return;
    }
    listener.heard = value;
    try {
      const result = handler(value, heard === UNHEARD ? undefined : heard);
      if (typeof result === 'object')
        reportRejection(this.onError, `A listener of '${listener.path}' threw`, result);
    } catch (thrown) {
      reportFrom(this.onError, `A listener of '${listener.path}' threw`, thrown);
    }
  }
}
