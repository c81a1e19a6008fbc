import type { Scope } from '../core/scope';
import type { Services } from '../core/modules/services';
import type { Observable } from '../core/store/observable';
import type { ReadonlyStore } from '../core/store/store';
import type {
  CollectionDefinition,
  ModelDefinition,
  RequestDefinition,
  ValueDefinition,
} from './definitions';
import type { Endpoint } from './link';
import type { Response } from './response';

/** After `denied` (the credential) or `outdated` (the protocol), nothing is retried until `connect`. */
export type SyncStatus = 'offline' | 'connecting' | 'online' | 'reconnecting' | 'denied' | 'outdated';

/** What `defineSync` takes. */
export interface SyncOptions {
  readonly models: readonly ModelDefinition[];
  /** Where to connect, and as whom. It is asked at each attempt, so it can renew a credential. */
  readonly endpoint: (services: Services) => Endpoint | PromiseLike<Endpoint>;
  /** How long a request may take, not counting time that the app is paused. Default: 30. */
  readonly deadlineSeconds?: number;
}

/** The client half of sync. */
export interface Sync {
  readonly status: Observable<SyncStatus>;
  /**
   * The id of the player whose models it holds, as the server's `authenticate` gave it. It is `undefined` until the
   * server first accepts the login and after `disconnect`, and stays while the connection is down.
   */
  readonly playerId: Observable<string | undefined>;
  /**
   * The server's time, in milliseconds since 1970, or `undefined` until the server first accepts a login. Setting the
   * device's date does not move it.
   */
  serverTime(): number | undefined;
  /** Connects, and keeps reconnecting. It resolves once the models are current, or the server has said no. */
  connect(scope: Scope): Promise<'online' | 'denied' | 'outdated' | 'offline'>;
  /** Logs out: it empties the models, and pending requests reject with `OutcomeUnknown` or `RequestNotSent`. */
  disconnect(): void;
  model<T extends object>(definition: ValueDefinition<T>): ReadonlyStore<T>;
  model<T extends object>(definition: CollectionDefinition<T>): ReadonlyStore<Record<string, T>>;
  /**
   * Resolves once the models hold all that the request changed. Rejects with `OutcomeUnknown` or `RequestFailed`.
   * Call `connect` first. If `scope` ends first, the wait is cancelled but the request goes on.
   */
  request<Body, Result, Refusal extends string>(
    definition: RequestDefinition<Body, Result, Refusal>,
    body: NoInfer<Body>,
    scope: Scope,
  ): Promise<Response<Body, Result, Refusal>>;
}
