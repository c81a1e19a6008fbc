import { type Socket, SocketEvent } from '../../runtime/core/transport';
import { world } from '../world';
import type { Channel } from './channel';

/** `SocketBridge.cs`, over the device's network. The game hears of a socket only between frames. */
export class SocketBridge {
  private readonly sockets = new Map<number, Socket>();
  private readonly news: (() => void)[] = [];
  private arriving: Uint8Array = new Uint8Array();

  constructor(private readonly channel: Channel) {}

  get $hasNews(): boolean {
    return this.news.length > 0;
  }

  Open(url: string): number {
    const { network } = world().device;
    if (!network) throw new Error('This platform has no WebSocket. Call unity.useNetwork first.');
    if (!/^wss?:\/\/./i.test(url)) throw new Error(`'${url}' is not a ws:// or wss:// address.`);
    return this.channel.acquire(`the socket to ${url}`, (id) => {
      const tell = (event: number, frame: Uint8Array = new Uint8Array()): void => {
        this.news.push(() => {
          this.arriving = frame;
          this.channel.send(id, event);
        });
      };
      const socket = network.open(url, {
        onOpen: () => tell(SocketEvent.Opened),
        onFrame: (frame) => tell(SocketEvent.Received, frame),
        onClose: () => tell(SocketEvent.Closed),
      });
      this.sockets.set(id, socket);
      return () => {
        this.sockets.delete(id);
        socket.close();
      };
    });
  }

  Send(id: number, frame: Uint8Array): void {
    this.sockets.get(id)?.send(frame);
  }

  Take(): ArrayBuffer {
    return new Uint8Array(this.arriving).buffer;
  }

  /** One function for each signal that is due, since promise jobs run between them. */
  $poll(seconds: number): (() => void)[] {
    world().device.network?.advance?.(seconds);
    return this.news.splice(0);
  }

  /** The system closes the sockets of a process that has died. */
  $closeAll(): void {
    for (const socket of this.sockets.values()) socket.close();
  }
}
