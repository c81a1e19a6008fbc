import { OutcomeUnknown, RequestFailed, RequestNotSent } from './errors';
import { ClientFrame, MAX_FRAME_BYTES, type Reply, WINDOW } from './protocol';
import { Rate } from './rate';

const MAX_CALLS = 1000;
/** Room for the envelope, with the longest id and numbers. */
const ENVELOPE_BYTES = 128;
const FIRST_RESEND_SECONDS = 1;
const MAX_RESEND_SECONDS = 2;
/** Half of what a server allows by default. */
const FRAMES_PER_SECOND = 50;

interface Call {
  readonly clientId: string;
  readonly sequence: number;
  readonly name: string;
  readonly body: Uint8Array;
  readonly deadline: number;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: Error) => void;
  /** Set when it is first sent. */
  since?: number;
  isInFlight?: boolean;
  reply?: Reply;
}

export type SavedCall = Pick<Call, 'clientId' | 'sequence' | 'name' | 'since'> & { body: number[] };

/** The requests that have not settled, in order. */
export class Outbox {
  private readonly clientId = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  private readonly rate = new Rate(FRAMES_PER_SECOND, 2 * FRAMES_PER_SECOND);
  private readonly calls: Call[] = [];
  /** The sequence number of the newest request. */
  lastSequence = 0;
  private now = 0;
  private quietSeconds = 0;
  private resendSeconds = FIRST_RESEND_SECONDS;

  constructor(private readonly deadlineSeconds: number) {}

  /** Returns why it cannot take the request, if it cannot. */
  objectionTo(name: string, body: Uint8Array): string | undefined {
    if (this.calls.length >= MAX_CALLS) return `${MAX_CALLS} requests are waiting already`;
    const room = MAX_FRAME_BYTES - ENVELOPE_BYTES - name.length;
    return body.length > room ? `its body is ${body.length} bytes, and at most ${room} fit` : undefined;
  }

  add(name: string, body: Uint8Array): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const { clientId, deadline } = this;
      this.calls.push({ clientId, sequence: ++this.lastSequence, name, body, deadline, resolve, reject });
    });
  }

  /** Sends what is due and fits in the window. */
  flush(version: number, send: (frame: Uint8Array) => void): void {
    const [first] = this.calls;
    if (!first) return;
    for (const call of this.calls.slice(0, WINDOW)) {
      const { clientId, sequence, name, body } = call;
      // The server orders requests only within a client id, so those from before a hot reload go first.
      if (clientId !== first.clientId) return;
      if (call.isInFlight || call.reply) continue;
      if (!this.rate.take()) return;
      call.isInFlight = true;
      const since = (call.since ??= version);
      send(
        ClientFrame.encode({
          request: { clientId, sequence, firstPending: first.sequence, since, name, body },
        }),
      );
    }
  }

  receive(reply: Reply): void {
    const call = this.calls.slice(0, WINDOW).find(({ sequence }) => sequence === reply.sequence);
    if (!call || call.reply) return;
    call.reply = reply;
    this.quietSeconds = 0;
    this.resendSeconds = FIRST_RESEND_SECONDS;
  }

  /** Resolves, in order, the calls whose changes the models hold at `version`. */
  settle(version: number): void {
    for (let [call] = this.calls; call?.reply; [call] = this.calls) {
      if ((call.reply.changes?.version ?? 0) > version) return;
      this.calls.shift();
      call.resolve(call.reply);
    }
  }

  tick(seconds: number): void {
    this.now += seconds;
    this.rate.refill(seconds);
    this.rejectWhile(
      ({ deadline }) => deadline <= this.now,
      (call) => unanswered(call, `its ${this.deadlineSeconds} s ran out`),
    );
    this.quietSeconds = this.calls.length > 0 ? this.quietSeconds + seconds : 0;
    if (this.quietSeconds < this.resendSeconds) return;
    this.resendSeconds = Math.min(this.resendSeconds * 2, MAX_RESEND_SECONDS);
    this.sendAgain();
  }

  /** Has the next flush send whatever has no reply. */
  sendAgain(): void {
    this.quietSeconds = 0;
    for (const call of this.calls.slice(0, WINDOW)) call.isInFlight = false;
  }

  abandonAll(reason: string): void {
    this.rejectWhile(
      () => true,
      (call) => unanswered(call, reason),
    );
  }

  /** For requests that were never sent. */
  refuseUpTo(last: number, reason: string): void {
    this.rejectWhile(
      ({ sequence }) => sequence <= last,
      ({ name }) => new RequestFailed(name, reason),
    );
  }

  save(): SavedCall[] {
    return this.calls.map(({ clientId, sequence, name, since, body }) => ({
      clientId,
      sequence,
      name,
      since,
      body: [...body],
    }));
  }

  /** Nobody awaits these any more, but the player did ask for them. */
  restore(saved: readonly SavedCall[]): void {
    const ignore = (): void => undefined;
    for (const call of saved) {
      this.calls.push({
        ...call,
        body: new Uint8Array(call.body),
        deadline: this.deadline,
        resolve: ignore,
        reject: ignore,
      });
      this.lastSequence = call.sequence;
    }
  }

  private get deadline(): number {
    return this.now + this.deadlineSeconds;
  }

  private rejectWhile(isLost: (call: Call) => boolean, failureOf: (call: Call) => Error): void {
    for (let [call] = this.calls; call && isLost(call); [call] = this.calls) {
      this.calls.shift();
      call.reject(failureOf(call));
    }
  }
}

function unanswered({ name, since }: Call, reason: string): OutcomeUnknown {
  return since === undefined ? new RequestNotSent(name, reason) : new OutcomeUnknown(name, reason);
}
