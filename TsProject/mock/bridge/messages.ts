import { Signal } from '../../runtime/unity/signals';
import { NullableString } from '../interop/values';
import { world } from '../world';
import type { Channel } from './channel';

const CAPACITY = 20_000;

interface Letter {
  readonly name: string;
  readonly json: string | null;
}

function post(mailbox: Letter[], letter: Letter): void {
  if (mailbox.length >= CAPACITY)
    throw new Error(`'${letter.name}' was not sent: ${CAPACITY} messages are waiting already.`);
  mailbox.push(letter);
}

/** By name. A name stays after its last subscriber has left. */
export type Subscribers = Map<string, Set<{ readonly hear: (json: string | null) => unknown }>>;

/** `MessageBridge.cs` and `StageMessages.cs`. */
export class MessageBridge {
  private toScript: Letter[] = [];
  /** The rest of the delivery that is under way, last first. */
  private due: Letter[] = [];
  private refused: Letter[] = [];
  private takenByAttempt: Letter[] | undefined;
  private readonly toCSharp: Letter[] = [];

  constructor(
    private readonly channel: Channel,
    private readonly subscribers: Subscribers,
  ) {}

  get $isBusy(): boolean {
    return this.toScript.length + this.toCSharp.length > 0;
  }

  Send(name: string, json: string | undefined): void {
    post(this.toCSharp, { name, json: NullableString.take(json, 'MessageBridge.Send') });
  }

  BeginAttempt(): void {
    if (this.takenByAttempt) {
      this.toScript = this.takenByAttempt.concat(this.refused, this.due.reverse(), this.toScript);
      [this.due, this.refused] = [[], []];
    }
    this.takenByAttempt = [];
  }

  EndAttempts(): void {
    this.takenByAttempt = undefined;
  }

  $sendToScript(name: string, json: string | null): void {
    if (name === '' || name.includes('\n'))
      throw new Error(`'${name}' cannot name a message. Use one line of text.`);
    post(this.toScript, { name, json });
  }

  /** One function for each signal that is due. A message that is refused stays, with later ones of its name. */
  *$poll(): Generator<() => void> {
    const refusedNames = new Set<string>();
    this.due = this.toScript.splice(0).reverse();
    for (let next = this.due.pop(); next; next = this.due.pop()) {
      const letter = next;
      if (!refusedNames.has(letter.name)) {
        yield () => {
          if (!this.offer(letter)) refusedNames.add(letter.name);
        };
      }
      if (refusedNames.has(letter.name)) this.refused.push(letter);
    }
    this.toScript = this.refused.splice(0).concat(this.toScript);
  }

  $flush(): void {
    for (const { name, json } of this.toCSharp.splice(0)) {
      const subscribers = this.subscribers.get(name);
      if (!subscribers) {
        world().device.errors.push(
          `The script sent '${name}', which C# has never subscribed to. Check the name, or call unity.csharp.subscribe.`,
        );
      }
      for (const each of [...(subscribers ?? [])])
        if (subscribers?.has(each)) world().guard(() => each.hear(json));
    }
  }

  $dropUndelivered(): void {
    this.toScript = [];
    this.EndAttempts();
  }

  private offer(letter: Letter): boolean {
    const isTaken = this.channel.send(Signal.Message, 0, 0, `${letter.name}\n${letter.json ?? ''}`);
    if (isTaken && this.takenByAttempt && this.takenByAttempt.length < CAPACITY)
      this.takenByAttempt.push(letter);
    return isTaken;
  }
}
