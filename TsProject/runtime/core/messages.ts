import { IS_DEVELOPMENT } from './development';
import { type ErrorHandler, reportFrom, reportRejection } from './errors';
import type { Scope } from './scope';
import { Chain, type Handler, type Link, Subscription } from './subscribers';

/** Sends inside sends. Each takes a few calls, and QuickJS has room for about 200. */
const MAX_NESTING = 24;
/** Registries beneath registries. A subscription visits each one above it. */
const MAX_GENERATIONS = 32;

declare const payloadType: unique symbol;

/** A kind of message. The value is its identity; the name is for errors and logs. */
export interface Message<T = void> {
  readonly kind: 'message';
  readonly name: string;
  readonly required: boolean;
  readonly [payloadType]?: (payload: T) => T;
}

/** Says which of many things a message is about, such as an enemy or its id. Keys are compared as a `Map`'s are. */
export type MessageKey = string | number | bigint | symbol | object;

export interface ListenOptions {
  /** Hear only what is sent with this key. Without one, a handler hears every key. */
  readonly key?: MessageKey;
}

/** With `required`, sending it to nobody is reported in development builds. */
export function defineMessage<T = void>(name: string, options: { required?: boolean } = {}): Message<T> {
  return { kind: 'message', name, required: options.required ?? false };
}

type AnyMessage = Pick<Message, 'name' | 'required'>;

/** Carries messages to their handlers, in the order that they subscribed. One that throws stops no other. */
export class MessageRegistry {
  private readonly chains = new Map<unknown, Chain>();
  private readonly onError: ErrorHandler;
  private parent: MessageRegistry | undefined = undefined;
  private generation = 0;
  /** Shared with its children, so that a family's posts keep their order. */
  private posts: (() => void)[] = [];
  private subscribed = 0;
  private depth = 0;
  /** From this depth on, a send must be admitted. It is all that an ordinary send checks. */
  private checkedDepth = MAX_NESTING;
  private runaways: AnyMessage[] = [];
  /** What must wait until the outermost send has finished. */
  private chores: (() => void)[] | undefined = undefined;

  constructor(options: { onError: ErrorHandler }) {
    this.onError = options.onError;
  }

  /** Hears `message` until `scope` ends or the returned function is called, except while `scope` is paused. */
  on<T>(
    message: Message<T>,
    scope: Scope,
    handler: (payload: T) => unknown,
    options?: ListenOptions,
  ): () => void {
    return scope.hold(this.subscribe(message, handler as Handler, options?.key));
  }

  /** As `on`, for the next one only. */
  once<T>(
    message: Message<T>,
    scope: Scope,
    handler: (payload: T) => unknown,
    options?: ListenOptions,
  ): () => void {
    const hear = (payload: T): unknown => {
      stop();
      return handler(payload);
    };
    const stop = this.on(message, scope, hear, options);
    return stop;
  }

  /** Resolves with the next payload, or rejects with `Cancelled` if `scope` ends first. */
  next<T>(message: Message<T>, scope: Scope, options?: ListenOptions): Promise<T> {
    return scope.wait(new Promise<T>((resolve) => this.once(message, scope, resolve, options)));
  }

  /** Calls the handlers now. Those added meanwhile wait for the next send; those removed meanwhile are not called. */
  send(message: Message): void;
  send<T>(message: Message<T>, payload: NoInfer<T>, key?: MessageKey): void;
  send(message: AnyMessage, payload?: unknown, key?: MessageKey): void {
    const chain = this.chains.get(message);
    if (
      chain === undefined ||
      key !== undefined ||
      chain.keyed !== undefined ||
      this.depth >= this.checkedDepth
    ) {
      this.sendWithCare(message, payload, key, chain);
      return;
    }
    const end = chain.end;
    let link = chain.first;
    this.depth++;
    try {
      // The inner `try` is entered once, not once a handler, unless one throws.
      do {
        try {
          do {
            const handler = link.handler;
            const result = handler(payload);
            if (result !== undefined && typeof result === 'object') this.follow(message, result);
          } while ((link = link.next) !== end);
        } catch (thrown) {
          link = link.next;
          this.blame(message, thrown);
        }
      } while (link !== end);
    } finally {
      if (--this.depth === 0 && this.chores !== undefined) this.doChores();
    }
  }

  /** Sends at the start of the next frame, to whoever listens then. */
  post(message: Message): void;
  post<T>(message: Message<T>, payload: NoInfer<T>, key?: MessageKey): void;
  post<T>(message: Message<T>, payload?: T, key?: MessageKey): void {
    this.posts.push(() => this.send(message, payload as T, key));
  }

  /** Sends what has been posted so far. A game does so each frame for `game.messages` and its children. */
  sendPosted(): void {
    if (this.posts.length > 0) for (const send of this.posts.splice(0)) send();
  }

  /** A registry whose handlers also hear what is sent through this one. What is sent through it goes no higher. */
  child(): MessageRegistry {
    if (this.generation === MAX_GENERATIONS) {
      throw new Error(`Message registries nest at most ${MAX_GENERATIONS} deep.`);
    }
    const child = new MessageRegistry({ onError: this.onError });
    child.parent = this;
    child.generation = this.generation + 1;
    child.posts = this.posts;
    return child;
  }

  /** @internal */
  unlink(chain: Chain, link: Link): void {
    if (this.depth === 0) chain.remove(link);
    else this.later(chain.remove.bind(chain, link));
  }

  private subscribe(message: AnyMessage, handler: Handler, key: MessageKey | undefined): Subscription {
    let chain = this.chains.get(message) ?? new Chain(this.chains, message);
    if (key !== undefined) {
      const keyed = (chain.keyed ??= new Map<unknown, Chain>());
      chain = keyed.get(key) ?? new Chain(keyed, key, chain);
    }
    const link = chain.append(handler, this.subscribed++);
    return new Subscription(this, chain, link, handler, this.parent?.subscribe(message, handler, key));
  }

  /** The general case: keys, nobody listening, or deep nesting. */
  private sendWithCare(message: AnyMessage, payload: unknown, key: unknown, chain: Chain | undefined): void {
    if (chain === undefined) {
      this.checkHeard(message);
      return;
    }
    if (this.depth >= this.checkedDepth && !this.admits(message)) return;
    const keyed = chain.keyed?.get(key);
    const { end } = chain;
    const keyedEnd = keyed?.end;
    let link = chain.first;
    let keyedLink = keyed?.first;
    if (link === end && !keyed) this.checkHeard(message);
    this.depth++;
    try {
      while (link !== end || keyedLink !== keyedEnd) {
        let current = link;
        if (keyedLink && keyedLink !== keyedEnd && (link === end || keyedLink.order < link.order)) {
          current = keyedLink;
          keyedLink = keyedLink.next;
        } else {
          link = link.next;
        }
        try {
          const { handler } = current;
          const result = handler(payload);
          if (typeof result === 'object') this.follow(message, result);
        } catch (thrown) {
          this.blame(message, thrown);
        }
      }
    } finally {
      if (--this.depth === 0 && this.chores !== undefined) this.doChores();
    }
  }

  private checkHeard(message: AnyMessage): void {
    if (IS_DEVELOPMENT && message.required) {
      this.onError(new Error(`'${message.name}' is required, but was sent with no handler to hear it.`));
    }
  }

  /** A runaway stays barred until the outermost send ends: one that sends itself twice would otherwise take hours. */
  private admits(message: AnyMessage): boolean {
    if (this.runaways.includes(message)) return false;
    if (this.depth < MAX_NESTING) return true;
    this.runaways.push(message);
    this.checkedDepth = 0;
    this.later(() => {
      this.runaways = [];
      this.checkedDepth = MAX_NESTING;
      this.onError(
        new Error(
          `'${message.name}' was dropped, ${MAX_NESTING} sends deep: it leads back to itself. Break the loop, or post it.`,
        ),
      );
    });
    return false;
  }

  private later(chore: () => void): void {
    (this.chores ??= []).push(chore);
  }

  private doChores(): void {
    const { chores = [] } = this;
    this.chores = undefined;
    for (const chore of chores) chore();
  }

  private follow(message: AnyMessage, result: unknown): void {
    reportRejection(this.onError, `A handler of '${message.name}' threw`, result);
  }

  private blame(message: AnyMessage, thrown: unknown): void {
    reportFrom(this.onError, `A handler of '${message.name}' threw`, thrown);
  }
}
