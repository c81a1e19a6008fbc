import { Member } from './scope';

export type Handler = (payload: unknown) => unknown;

function ignore(): void {
  // A paused or removed handler is swapped for this, so that dispatch has nothing to check.
}

export class Link {
  handler: Handler = ignore;
  order = 0;
  previous: Link | undefined = undefined;
  /** Only the link that ends a chain has none. */
  next = undefined as unknown as Link;
}

/**
 * The handlers of one message, oldest first. It ends in an empty link, which the next handler fills: a dispatch
 * that stops at the end as it was when it began never meets a handler added since.
 */
export class Chain {
  first = new Link();
  end = this.first;
  /** The chains of those who hear only one key. */
  keyed: Map<unknown, Chain> | undefined = undefined;

  constructor(
    private readonly home: Map<unknown, Chain>,
    private readonly key: unknown,
    private readonly parent?: Chain,
  ) {
    home.set(key, this);
  }

  append(handler: Handler, order: number): Link {
    const link = this.end;
    link.handler = handler;
    link.order = order;
    this.end = link.next = new Link();
    this.end.previous = link;
    return link;
  }

  remove({ previous, next }: Link): void {
    next.previous = previous;
    if (previous) previous.next = next;
    else this.first = next;
    this.leaveIfEmpty();
  }

  private leaveIfEmpty(): void {
    if (this.first !== this.end || this.keyed?.size) return;
    this.home.delete(this.key);
    this.parent?.leaveIfEmpty();
  }
}

/** Where a subscription's link is taken out: at once, or when no dispatch could be standing on it. */
export interface Unlinker {
  unlink(chain: Chain, link: Link): void;
}

export class Subscription extends Member {
  constructor(
    private readonly registry: Unlinker,
    private readonly chain: Chain,
    private readonly link: Link,
    private readonly handler: Handler,
    /** The same handler's subscription in the parent registry. */
    private readonly inherited: Subscription | undefined,
  ) {
    super();
  }

  end(): void {
    this.link.handler = ignore;
    this.registry.unlink(this.chain, this.link);
    this.inherited?.end();
  }

  override setMuted(isMuted: boolean): void {
    this.link.handler = isMuted ? ignore : this.handler;
    this.inherited?.setMuted(isMuted);
  }
}
