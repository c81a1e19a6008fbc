import { Clock } from './clock';
import type { ErrorHandler } from './errors';
import { MessageRegistry } from './messages';
import { Scope } from './scope';

/** What every part of a running game may use. */
export interface Services {
  /** Ends when the game does. */
  readonly scope: Scope;
  readonly clock: Clock;
  readonly messages: MessageRegistry;
  readonly onError: ErrorHandler;
  /** The game's one instance of a module, made on first use. */
  get<T>(token: Token<T>): T;
}

/** Names something that a game has one of, and says how to make it. */
export interface Token<T> {
  readonly name: string;
  create(services: Services): T;
}

/** A token for something that the host supplies with {@link Kernel.provide} as the game boots. */
export function providedToken<T>(name: string): Token<T> {
  return {
    name,
    create() {
      throw new Error(`'${name}' exists only in a game that has booted.`);
    },
  };
}

/** The part of a game that knows nothing of screens or of the engine. */
export class Kernel implements Services {
  readonly scope: Scope;
  readonly clock: Clock;
  readonly messages: MessageRegistry;
  readonly onError: ErrorHandler;
  private readonly instances = new Map<Token<unknown>, unknown>();

  constructor(options: { onError: ErrorHandler }) {
    this.onError = options.onError;
    this.scope = new Scope(options);
    this.clock = new Clock(options);
    this.messages = new MessageRegistry(options);
  }

  get<T>(token: Token<T>): T {
    if (!this.instances.has(token)) this.instances.set(token, token.create(this));
    return this.instances.get(token) as T;
  }

  /** Supplies the instance for a token that cannot make its own. */
  provide<T>(token: Token<T>, instance: T): void {
    this.instances.set(token, instance);
  }

  /** Runs one frame. */
  tick(elapsed: number, realElapsed: number): void {
    this.clock.tick(elapsed, realElapsed);
  }

  dispose(): void {
    this.scope.dispose();
  }
}
