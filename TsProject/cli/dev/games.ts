import type { WebSocket } from 'ws';
import {
  type BundleMessage,
  type GameMessage,
  LOG_LEVELS,
  type ProblemMessage,
  type ServerMessage,
} from './protocol';
import type { SourceMaps } from './source-maps';
import type { Print } from './terminal';

const POLICY_VIOLATION = 1008;

/** A game that is this far behind has stopped reading. It gets the newest bundle when it connects again. */
const MOST_UNSENT_BYTES = 64 * 1024 * 1024;

/** The connected games: what they are sent, and what they log. */
export class Games {
  private readonly sockets = new Set<WebSocket>();
  private bundle: BundleMessage | undefined;
  private problem: ProblemMessage | undefined;

  constructor(
    private readonly maps: SourceMaps,
    private readonly print: Print,
  ) {}

  add(socket: WebSocket, label: string): void {
    this.sockets.add(socket);
    this.print('info', `[${label}] Connected.`);
    socket.on('close', () => this.sockets.delete(socket));
    socket.on('error', ({ message }) => this.print('warning', `[${label}] Disconnected: ${message}`));
    socket.on('message', (data: Buffer) => {
      const message = parse(data.toString());
      if (!message) {
        socket.close(POLICY_VIOLATION, 'That is not a message of this protocol.');
        return;
      }
      const { type, level } = message;
      const text = this.maps.resolve(message.text);
      this.print(level, `[${label}] ${text}`);
      if (type === 'trace') send([socket], { type, level, text });
    });
    if (this.bundle) send([socket], { ...this.bundle, assets: [] });
    if (this.problem) send([socket], this.problem);
  }

  /** Returns whether it was news. */
  push(bundle: BundleMessage): boolean {
    if (bundle.name === this.bundle?.name && bundle.assets.length === 0 && !this.problem) return false;
    this.problem = undefined;
    send(this.sockets, (this.bundle = bundle));
    return true;
  }

  /** Returns whether it was news. */
  pushProblem(text: string): boolean {
    if (text === this.problem?.text) return false;
    send(this.sockets, (this.problem = { type: 'problem', text }));
    return true;
  }
}

function send(sockets: Iterable<WebSocket>, message: ServerMessage): void {
  const json = JSON.stringify(message);
  for (const socket of sockets) {
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else socket.send(json);
  }
}

function parse(json: string): GameMessage | undefined {
  try {
    const { type, level, text } = JSON.parse(json) as Record<string, unknown>;
    const known = LOG_LEVELS.find((each) => each === level);
    const isValid = (type === 'log' || type === 'trace') && known && typeof text === 'string';
    return isValid ? { type, level: known, text } : undefined;
  } catch {
    return undefined;
  }
}
