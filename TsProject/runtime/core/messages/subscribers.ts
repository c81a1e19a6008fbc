import { KeyMap } from '../key-map';
import type { Member } from '../scope';

export type Handler = (payload: unknown) => unknown;

function ignore(): void {
  // A paused or removed handler is swapped for this, so that dispatch has nothing to check.
}

/** A place in a chain: the chain itself, which comes before the first subscription, or a subscription. */
interface Link {
  next: Subscription | undefined;
}

/** What a chain needs of its registry. */
interface Dispatcher {
  readonly depth: number;
  later(chore: () => void): void;
}

/**
 * The subscriptions to one message, oldest first. None is unlinked during a dispatch, so one that stops at
 * `last` as it was when it began meets each survivor once, and nothing added since.
 */
export class Chain implements Link {
  next: Subscription | undefined = undefined;
  last: Link = this;
  /** The chains of those who hear only one key. */
  keyed: KeyMap<Chain> | undefined = undefined;
  #keyCount = 0;

  constructor(
    readonly dispatcher: Dispatcher,
    private readonly onEmpty: () => unknown,
  ) {}

  /** Whether anybody is subscribed, paused or not. */
  get isHeard(): boolean {
    for (let link = this.next; link; link = link.next) if (link.own !== ignore) return true;
    return false;
  }

  forKey(key: unknown): Chain {
    const keyed = (this.keyed ??= new KeyMap());
    let chain = keyed.get(key);
    if (chain) return chain;
    chain = new Chain(this.dispatcher, () => {
      keyed.delete(key);
      this.#keyCount--;
      this.leaveIfEmpty();
    });
    keyed.set(key, chain);
    this.#keyCount++;
    return chain;
  }

  leaveIfEmpty(): void {
    if (this.last === this && this.#keyCount === 0) this.onEmpty();
  }
}

/** One object serves as the link in its chain and as the member of its scope. */
export class Subscription implements Link, Member {
  next: Subscription | undefined = undefined;
  previous: Link;
  /** What a dispatch calls. */
  handler: Handler;

  constructor(
    private readonly chain: Chain,
    public own: Handler,
    readonly order: number,
  ) {
    this.handler = own;
    (this.previous = chain.last).next = this;
    chain.last = this;
  }

  end(): void {
    // Destructuring is slower in QuickJS.
    const chain = this.chain;
    const previous = this.previous;
    const next = this.next;
    if (chain.dispatcher.depth > 0) {
      this.endAfterDispatch();
      return;
    }
    previous.next = next;
    // Or a stop function that somebody still holds would keep every later subscription alive.
    this.next = undefined;
    if (next) {
      next.previous = previous;
    } else {
      chain.last = previous;
      chain.leaveIfEmpty();
    }
  }

  setMuted(isMuted: boolean): void {
    this.handler = isMuted ? ignore : this.own;
  }

  private endAfterDispatch(): void {
    this.handler = this.own = ignore;
    this.chain.dispatcher.later(() => this.end());
  }
}
