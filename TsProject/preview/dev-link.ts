import {
  type GameMessage,
  LONGEST_LOG,
  type LogLevel,
  type ServerMessage,
  SOCKET_PATH,
} from '../dev-protocol/messages';
import { RETRY_MILLISECONDS } from './fetching';

export interface DevListener {
  onMessage(message: ServerMessage): void;
  onConnection(isOpen: boolean): void;
}

/** The page's line to the dev server, to which it is one more game. It reconnects by itself. */
export class DevLink {
  private socket: WebSocket;

  constructor(private readonly listener: DevListener) {
    this.socket = this.connect();
  }

  /** The line comes back as a message: with TypeScript places, or as it is while there is no server. */
  trace(level: LogLevel, text: string): void {
    const message = { type: 'trace', level, text: text.slice(0, LONGEST_LOG) } satisfies GameMessage;
    if (!this.send(message)) this.listener.onMessage(message);
  }

  /** While there is no server, it is dropped. Gives whether it went. */
  send(message: GameMessage): boolean {
    const isOpen = this.socket.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    return isOpen;
  }

  private connect(): WebSocket {
    const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`);
    socket.onopen = () => this.listener.onConnection(true);
    socket.onmessage = ({ data }) => this.listener.onMessage(JSON.parse(data as string) as ServerMessage);
    socket.onclose = () => {
      this.listener.onConnection(false);
      setTimeout(() => (this.socket = this.connect()), RETRY_MILLISECONDS);
    };
    return socket;
  }
}
