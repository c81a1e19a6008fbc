import { WebSocket } from 'ws';
import type { Transport } from '../runtime/core/transport';

/** Real WebSockets for a client that runs in Node, such as a bot or a test. */
export const wsTransport: Transport = {
  open(url, listener) {
    const socket = new WebSocket(url);
    let isWanted = true;
    socket.on('open', () => isWanted && listener.onOpen());
    socket.on('message', (data) => isWanted && listener.onFrame(data as Buffer));
    socket.on('close', () => isWanted && listener.onClose());
    // 'close' follows every error.
    socket.on('error', () => undefined);
    return {
      send(frame) {
        if (socket.readyState === WebSocket.OPEN) socket.send(frame);
      },
      close() {
        isWanted = false;
        socket.terminate();
      },
    };
  },
};
