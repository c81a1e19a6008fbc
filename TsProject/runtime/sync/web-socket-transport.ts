import type { Transport } from '../core/transport';

/** What the browser's WebSocket and that of `ws` have in common. */
interface StandardSocket {
  binaryType: string;
  readonly readyState: number;
  readonly OPEN: number;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  send(frame: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

export type WebSocketClass = new (url: string) => StandardSocket;

/** Real connections outside Unity, on the browser's WebSocket class or that of `ws`. */
export function webSocketTransport(WebSocket: WebSocketClass): Transport {
  return {
    open(url, listener) {
      const socket = new WebSocket(url);
      let isWanted = true;
      const close = (): void => {
        isWanted = false;
        socket.close();
      };
      const end = (): void => {
        if (isWanted) listener.onClose();
        close();
      };
      socket.binaryType = 'arraybuffer';
      socket.addEventListener('open', () => isWanted && listener.onOpen());
      socket.addEventListener('message', ({ data }) => {
        if (typeof data === 'string') end();
        else if (isWanted) listener.onFrame(new Uint8Array(data as ArrayBuffer));
      });
      socket.addEventListener('close', end);
      socket.addEventListener('error', end);
      return {
        send(frame) {
          if (socket.readyState === socket.OPEN) socket.send(new Uint8Array(frame));
        },
        close,
      };
    },
  };
}
