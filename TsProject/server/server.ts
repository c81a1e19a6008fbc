import { describeError, type ErrorHandler } from '../runtime/core/errors';
import type { Socket, SocketListener } from '../runtime/core/transport';
import { type Authenticate, identify } from './authenticate';
import { Connection, type ConnectionHost } from './connection';
import { GameCode } from './game-code';
import type { Player } from './models';
import { PlayerSession } from './player-session';
import type { Rules } from './rules';
import type { Storage } from './storage';
import { timedStorage } from './timed-storage';

export interface ServerOptions extends Rules {
  readonly authenticate: Authenticate;
  readonly storage: Storage;
  /** How long `authenticate`, a handler with its observers, or a call to storage may take. Default: 10. */
  readonly timeoutSeconds?: number;
  /** Default: the console. */
  readonly onError?: ErrorHandler;
}

/** The server half of sync, on whatever sockets it is given. */
export class SyncServer {
  private readonly connections = new Set<Connection>();
  private readonly sessions = new Map<string, PlayerSession>();
  /** For each call of `authenticate` that is under way, the players who were disconnected since it began. */
  private readonly logins = new Set<Set<string>>();
  private readonly game: GameCode;
  private readonly storage: Storage;
  private readonly host: ConnectionHost;
  private isClosed = false;
  readonly onError: ErrorHandler;

  constructor(options: ServerOptions) {
    const { authenticate, storage, timeoutSeconds = 10, onError = logError } = options;
    if (typeof authenticate !== 'function')
      throw new Error(
        "A server needs `authenticate`: a function from a client's credential to its player's id.",
      );
    if (typeof storage !== 'object')
      throw new Error('A server needs `storage`, such as fileStorage(folder).');
    this.game = new GameCode(options, timeoutSeconds, onError);
    this.storage = timedStorage(storage, timeoutSeconds);
    this.onError = onError;
    this.host = {
      authenticate: (credential) => this.logIn(() => identify(authenticate, credential, timeoutSeconds)),
      sessionOf: (playerId) => this.sessionOf(playerId),
      onClosed: (connection) => this.connections.delete(connection),
      onError,
    };
  }

  /**
   * Serves a socket that has just opened. `listen` and `MemoryTransport` call this. `admitSnapshot` is asked each
   * time that the client wants a snapshot again, and closes the connection by saying no.
   */
  accept(socket: Socket, admitSnapshot: () => boolean = () => true): Omit<SocketListener, 'onOpen'> {
    const connection = new Connection(socket, this.host, admitSnapshot);
    this.connections.add(connection);
    if (this.isClosed) connection.close();
    return { onFrame: (frame) => connection.receive(frame), onClose: () => connection.close() };
  }

  /**
   * Changes a player's models, in turn with their requests; saves that, and pushes it to their clients.
   * Do not await it from a handler for the same player, which holds the turn.
   */
  async update<T>(playerId: string, change: (player: Player) => T | Promise<T>): Promise<T> {
    if (this.isClosed) throw new Error('The server is closed.');
    let result: T | undefined;
    await this.sessionOf(playerId).update(async (player) => (result = await change(player)));
    return result as T;
  }

  /** Closes a player's connections, so that each must pass `authenticate` again: for a ban, or a revoked token. */
  disconnect(playerId: string): void {
    for (const disconnected of this.logins) disconnected.add(playerId);
    this.sessions.get(playerId)?.disconnect();
  }

  /** Closes every connection, and resolves once what had begun is saved or has failed. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const connection of [...this.connections]) connection.close();
    await Promise.all([...this.sessions.values()].map((session) => session.drained));
  }

  /** Asks again if the player was disconnected meanwhile, since the answer may be from before a ban. */
  private async logIn(ask: () => Promise<string | undefined>): Promise<string | undefined> {
    const disconnected = new Set<string>();
    this.logins.add(disconnected);
    const playerId = await ask().finally(() => this.logins.delete(disconnected));
    return playerId !== undefined && disconnected.has(playerId) ? this.logIn(ask) : playerId;
  }

  private sessionOf(playerId: string): PlayerSession {
    const session =
      this.sessions.get(playerId) ??
      new PlayerSession(playerId, this.game, this.storage, () => this.sessions.delete(playerId));
    this.sessions.set(playerId, session);
    return session;
  }
}

function logError(error: Error): void {
  console.error(describeError(error));
}
