import { type ErrorHandler, explain } from '../runtime/core/errors';
import type { Socket } from '../runtime/core/transport';
import {
  ClientFrame,
  type Hello,
  MAX_FRAME_BYTES,
  PROTOCOL_VERSION,
  type Request,
  ServerFrame,
  WINDOW,
} from '../runtime/sync/protocol';
import type { Peer, PlayerSession } from './player-session';

const MAX_QUEUED_FRAMES = 64;
const CLIENT_ID = /^[\w-]{1,64}$/;

export interface ConnectionHost {
  /** The player's id, or `undefined` to deny. */
  authenticate(credential: string): Promise<string | undefined>;
  sessionOf(playerId: string): PlayerSession;
  onClosed(connection: Connection): void;
  readonly onError: ErrorHandler;
}

/** One client's socket: who is on it, and whether it keeps to the protocol. */
export class Connection implements Peer {
  private isGreeted = false;
  private session: PlayerSession | undefined;
  private queued = 0;
  private isClosed = false;

  constructor(
    private readonly socket: Socket,
    private readonly host: ConnectionHost,
    private readonly admitSnapshot: () => boolean,
  ) {}

  receive(bytes: Uint8Array): void {
    if (this.isClosed) return;
    const frame = decode(bytes);
    if (!frame || ++this.queued > MAX_QUEUED_FRAMES) {
      this.close();
      return;
    }
    this.dispatch(frame).then(
      () => this.queued--,
      (thrown: unknown) => {
        this.close();
        this.host.onError(explain('A connection was closed', thrown));
      },
    );
  }

  send(frame: Uint8Array): void {
    if (!this.isClosed) this.socket.send(frame);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.socket.close();
    this.session?.leave(this);
    this.host.onClosed(this);
  }

  private async dispatch({ hello, request, ping }: ClientFrame): Promise<void> {
    const { session } = this;
    if (hello && !this.isGreeted) await this.greet(hello);
    // A repeated hello cannot change who is on the connection.
    else if (hello) await session?.welcome(this, hello, true);
    else if (session && ping && (!ping.wantsSnapshot || this.admitSnapshot())) await session.pong(this, ping);
    else if (session && request && isWellFormed(request)) await session.serve(this, request);
    else this.close();
  }

  private async greet(hello: Hello): Promise<void> {
    this.isGreeted = true;
    const isSupported = hello.protocol === PROTOCOL_VERSION;
    const playerId = isSupported ? await this.host.authenticate(hello.credential) : undefined;
    if (this.isClosed) return;
    if (playerId === undefined) {
      this.send(ServerFrame.encode({ goodbye: { reason: isSupported ? 'DENIED' : 'UNSUPPORTED_PROTOCOL' } }));
      this.close();
      return;
    }
    this.session = this.host.sessionOf(playerId);
    this.session.join(this);
    await this.session.welcome(this, hello, false);
  }
}

function decode(bytes: Uint8Array): ClientFrame | undefined {
  try {
    return bytes.length > MAX_FRAME_BYTES ? undefined : ClientFrame.decode(bytes);
  } catch {
    // Anybody can send noise, so it is not worth a line in the log.
    return undefined;
  }
}

function isWellFormed({ clientId, sequence, firstPending }: Request): boolean {
  return CLIENT_ID.test(clientId) && sequence >= firstPending && sequence < firstPending + WINDOW;
}
