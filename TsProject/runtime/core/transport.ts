import { providedToken } from './kernel';

/** One end of a connection that carries whole binary frames, such as a WebSocket. */
export interface Socket {
  /** Never throws: a frame that cannot be sent is lost. */
  send(frame: Uint8Array): void;
  /** May be called at any time, and more than once. This end's listener hears nothing afterwards. */
  close(): void;
}

export interface SocketListener {
  /** Nothing is sent before this. */
  onOpen(): void;
  /** The listener may keep `frame`. */
  onFrame(frame: Uint8Array): void;
  /** The connection failed to open, broke, or was closed by the other end. */
  onClose(): void;
}

/** Opens connections. It never calls a listener from inside `open`, `send` or `close`. */
export interface Transport {
  open(url: string, listener: SocketListener): Socket;
}

/** The host's transport. */
export const Network = providedToken<Transport>('network');
