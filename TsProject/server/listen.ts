import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '../runtime/sync/protocol';
import { Rate } from '../runtime/sync/rate';
import type { SyncServer } from './server';
import { afterSeconds } from './time-limit';

/** A client that has left this much unread is closed, and catches up from a snapshot. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
/** A snapshot is cheap to ask for and dear to make. A WebSocket loses no frame, so a sound client hardly needs one. */
const SNAPSHOTS_PER_SECOND = 0.2;
const BURST_SECONDS = 10;

export interface ListenOptions {
  /** Default: 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** Default: any that is free. */
  readonly port?: number;
  /** Default: 10,000. */
  readonly maxConnections?: number;
  /** For each connection, with bursts of ten seconds' worth. Default: 100. */
  readonly maxFramesPerSecond?: number;
  /** A connection that sends nothing for this long is closed. Default: 30. */
  readonly idleSeconds?: number;
}

export interface Listener {
  /** Such as `ws://127.0.0.1:7350`. */
  readonly url: string;
  /** Stops listening and closes the server. */
  close(): Promise<void>;
}

/** Puts a server on a WebSocket port. */
export async function listen(server: SyncServer, options: ListenOptions = {}): Promise<Listener> {
  const { host = '127.0.0.1', port = 0, maxConnections = 10_000 } = options;
  const sockets = new WebSocketServer({ host, port, maxPayload: MAX_FRAME_BYTES, backlog: maxConnections });
  sockets.on('connection', (socket) => {
    // ws has already begun to close a socket that reports an error.
    socket.on('error', () => undefined);
    if (sockets.clients.size > maxConnections) socket.terminate();
    else serve(server, socket, options);
  });
  await once(sockets, 'listening');
  sockets.on('error', server.onError);
  const { address, family, port: bound } = sockets.address() as AddressInfo;
  return {
    url: `ws://${family === 'IPv6' ? `[${address}]` : address}:${bound}`,
    async close() {
      const stopped = new Promise((resolve) => sockets.close(resolve));
      await server.close();
      for (const socket of sockets.clients) socket.terminate();
      await stopped;
    },
  };
}

function serve(server: SyncServer, socket: WebSocket, options: ListenOptions): void {
  const { maxFramesPerSecond = 100, idleSeconds = 30 } = options;
  const admitFrame = limitTo(maxFramesPerSecond);
  const idle = afterSeconds(idleSeconds, () => socket.terminate());
  const connection = server.accept(
    {
      send: (frame) => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(frame)),
      close: () => socket.close(),
    },
    limitTo(SNAPSHOTS_PER_SECOND),
  );
  const drop = (): void => {
    connection.onClose();
    socket.terminate();
  };
  socket.on('message', (data, isBinary) => {
    if (!isBinary || !admitFrame()) {
      drop();
      return;
    }
    idle.refresh();
    connection.onFrame(data as Buffer);
  });
  for (const control of ['ping', 'pong']) socket.on(control, () => admitFrame() || drop());
  socket.on('close', () => {
    clearTimeout(idle);
    connection.onClose();
  });
}

/** Gives a function that tells whether one more may pass now. */
function limitTo(perSecond: number): () => boolean {
  const rate = new Rate(perSecond, perSecond * BURST_SECONDS);
  let askedAt = performance.now();
  return () => {
    const now = performance.now();
    rate.refill((now - askedAt) / 1000);
    askedAt = now;
    return rate.take();
  };
}
