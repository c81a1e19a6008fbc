import { type ErrorHandler, explain, isolate } from './errors';
import type { Scope } from './scope';

declare const payloadType: unique symbol;

/** A kind of message. The value is its identity; the name is for errors and logs. */
export interface Message<T = void> {
  readonly kind: 'message';
  readonly name: string;
  readonly [payloadType]?: (payload: T) => T;
}

export function defineMessage<T = void>(name: string): Message<T> {
  return { kind: 'message', name };
}

interface Subscription {
  readonly scope: Scope;
  readonly handler: (payload: never) => unknown;
}

export class MessageRegistry {
  private readonly subscriptions = new Map<object, Set<Subscription>>();
  private readonly onError: ErrorHandler;

  constructor(options: { onError: ErrorHandler }) {
    this.onError = options.onError;
  }

  /** Hears `message` until `scope` ends or the returned function is called. */
  on<T>(message: Message<T>, scope: Scope, handler: (payload: T) => unknown): () => void {
    const subscriptions = this.subscriptions.get(message) ?? new Set();
    const subscription = { scope, handler };
    this.subscriptions.set(message, subscriptions.add(subscription));
    return scope.add(() => {
      subscriptions.delete(subscription);
      if (subscriptions.size === 0) this.subscriptions.delete(message);
    });
  }

  send(message: Message): void;
  send<T>(message: Message<T>, payload: NoInfer<T>): void;
  send<T>(message: Message<T>, payload?: T): void {
    const subscriptions = this.subscriptions.get(message);
    if (!subscriptions) return;
    const onError = (error: Error): void =>
      this.onError(explain(`A handler of '${message.name}' threw`, error));
    for (const subscription of [...subscriptions]) {
      if (!subscriptions.has(subscription) || subscription.scope.isPaused) continue;
      isolate(onError, () => subscription.handler(payload as never));
    }
  }
}
