import { type ErrorHandler, reportFrom, reportRejection } from '../errors';
import type { Scope } from '../scope';
import { beginEffects, endEffects, traceSend, tracing, withPresentCause } from '../tracing/activity';
import { note } from '../tracing/notes';
import { Chain, type Handler, Subscription } from './subscribers';

/** Sends inside sends. Each takes a few calls, and QuickJS has room for about 200. */
const MAX_NESTING = 16;
/** Registries beneath registries. Subscribing takes a call for each. */
const MAX_GENERATIONS = 64;

declare const payloadType: unique symbol;

/** A kind of message. The value is its identity; the name is for errors and logs. */
export interface Message<T = void> {
  readonly kind: 'message';
  readonly name: string;
  readonly required: boolean;
  readonly id: symbol;
  readonly [payloadType]?: (payload: T) => T;
}

/** Says which of many things a message is about, such as an enemy or its id. Keys are compared as a `Map`'s are. */
export type MessageKey = string | number | bigint | symbol | object;

/** Which sendings of a message a handler hears. */
export interface ListenOptions {
  /** Hear only what is sent with this key. Without one, a handler hears every key. */
  readonly key?: MessageKey;
}

/** With `required`, sending it to nobody is reported in development builds. */
export function defineMessage<T = void>(name: string, options: { required?: boolean } = {}): Message<T> {
  return { kind: 'message', name, id: Symbol(name), required: options.required ?? false };
}

type AnyMessage = Pick<Message, 'name' | 'required' | 'id'>;

/** Carries messages to their handlers, in the order that they subscribed. One that throws stops no other. */
export class MessageRegistry {
  /** Not a `Map`: without a JIT, the call to `get` would be a fifth of a send. */
  private readonly chains = Object.create(null) as Record<symbol, Chain | undefined>;
  private readonly onError: ErrorHandler;
  private parent: MessageRegistry | undefined = undefined;
  /** Shared with its children, so that a family's posts keep their order. */
  #posts: (() => void)[] = [];
  #generation = 0;
  private subscribed = 0;
  /** @internal How many sends are running, one inside another. */
  depth = 0;
  #runaways: AnyMessage[] = [];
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
    const all = this.chains[message.id] ?? this.#open(message);
    const chain = options?.key === undefined ? all : all.forKey(options.key);
    const subscription = new Subscription(chain, handler as Handler, this.subscribed++);
    // A child's handler is subscribed above too, and is listed once.
    DEV_ONLY: if (!this.parent)
      note(subscription, { hears: { source: this, path: message.name, key: options?.key } });
    const stop = scope.hold(subscription);
    // Subscribed above too, so that a send has one chain to walk, and a parent need not know its children.
    return this.parent ? both(stop, this.parent.on(message, scope, handler, options)) : stop;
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
    /* eslint-disable no-var -- QuickJS checks at each use of a `let` or `const` that it has been initialised. */
    var chain = this.chains[message.id];
    var link, last, result;
    /* eslint-enable no-var */
    DEV_ONLY: if (tracing.isOn) {
      beginEffects(traceSend(this, message.name, payload, key));
      try {
        this.#sendWithCare(message, payload, key, this.chains[message.id]);
      } finally {
        endEffects();
      }
      return;
    }
    if (chain === undefined || key !== undefined || this.depth || (link = chain.next) === undefined) {
      this.#sendWithCare(message, payload, key, chain);
      return;
    }
    this.depth = 1;
    // The `try` is entered once, not once a handler, unless one throws.
    for (last = chain.last; ; link = link.next as Subscription) {
      try {
        for (; ; link = link.next as Subscription) {
          // The comma keeps the subscription from becoming the handler's `this`.
          if ((result = (0, link.handler)(payload)) !== undefined) {
            if (typeof result === 'object') this.#follow(message, result);
          }
          if (link === last) break;
        }
        break;
      } catch (thrown) {
        try {
          this.#blame(message, thrown);
        } catch (failure) {
          // `onError` threw, or the stack is full. A `finally` would tax every send for this.
          this.depth = 0;
          throw failure;
        }
        if (link === last) break;
      }
    }
    this.depth = 0;
    if (this.chores !== undefined) this.#doChores();
  }

  /** Sends at the start of the next frame, to whoever listens then. */
  post(message: Message): void;
  post<T>(message: Message<T>, payload: NoInfer<T>, key?: MessageKey): void;
  post<T>(message: Message<T>, payload?: T, key?: MessageKey): void {
    DEV_ONLY: if (tracing.isOn) {
      this.#posts.push(withPresentCause(() => this.send(message, payload as T, key)));
      return;
    }
    this.#posts.push(() => this.send(message, payload as T, key));
  }

  /** Sends what has been posted so far. A game does so each frame for `game.messages` and its children. */
  sendPosted(): void {
    if (this.#posts.length > 0) for (const send of this.#posts.splice(0)) send();
  }

  /** A registry whose handlers also hear what is sent through this one. What is sent through it goes no higher. */
  child(): MessageRegistry {
    if (this.#generation === MAX_GENERATIONS) {
      throw new Error(`Message registries nest at most ${MAX_GENERATIONS} deep.`);
    }
    const child = new MessageRegistry({ onError: this.onError });
    child.#generation = this.#generation + 1;
    child.parent = this;
    child.#posts = this.#posts;
    return child;
  }

  /** @internal Whether the message has a handler, for any key. */
  isHeard({ id }: Pick<Message, 'id'>): boolean {
    return this.chains[id] !== undefined;
  }

  /** @internal Runs `chore` once the outermost send has finished. */
  later(chore: () => void): void {
    (this.chores ??= []).push(chore);
  }

  #open({ id }: AnyMessage): Chain {
    return (this.chains[id] = new Chain(this, () => Reflect.deleteProperty(this.chains, id)));
  }

  /** The general case: a key, nobody listening, or a send inside another. */
  #sendWithCare(message: AnyMessage, payload: unknown, key: unknown, chain: Chain | undefined): void {
    const keyed = chain?.keyed?.get(key);
    DEV_ONLY: if (message.required && !chain?.isHeard && !keyed?.isHeard) {
      this.onError(new Error(`'${message.name}' is required, but was sent with no handler to hear it.`));
      return;
    }
    if (!chain || ((this.depth >= MAX_NESTING || this.chores) && !this.#admits(message))) return;
    const newcomers = this.subscribed;
    let general = chain.next;
    let particular = keyed?.next;
    this.depth++;
    try {
      for (;;) {
        // The older of the two chains' next subscriptions.
        const current = particular && !(general && general.order < particular.order) ? particular : general;
        if (!current || current.order >= newcomers) break;
        if (current === general) general = current.next;
        else particular = current.next;
        try {
          const { handler } = current;
          const result = handler(payload);
          if (typeof result === 'object') this.#follow(message, result);
        } catch (thrown) {
          this.#blame(message, thrown);
        }
      }
    } finally {
      if (--this.depth === 0 && this.chores) this.#doChores();
    }
  }

  /** A runaway stays barred until the outermost send ends: one that sends itself twice would otherwise take hours. */
  #admits(message: AnyMessage): boolean {
    if (this.#runaways.includes(message)) return false;
    if (this.depth < MAX_NESTING) return true;
    this.#runaways.push(message);
    this.later(() => {
      this.#runaways = [];
      this.onError(
        new Error(
          `'${message.name}' was dropped, ${MAX_NESTING} sends deep: it leads back to itself. Break the loop, or post it.`,
        ),
      );
    });
    return false;
  }

  #doChores(): void {
    const { chores = [] } = this;
    this.chores = undefined;
    for (const chore of chores) chore();
  }

  #follow(message: AnyMessage, result: unknown): void {
    reportRejection(this.onError, `A handler of '${message.name}' threw`, result);
  }

  #blame(message: AnyMessage, thrown: unknown): void {
    reportFrom(this.onError, `A handler of '${message.name}' threw`, thrown);
  }
}

function both(first: () => void, second: () => void): () => void {
  return () => {
    first();
    second();
  };
}
