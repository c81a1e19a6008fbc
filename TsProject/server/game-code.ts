import { type ErrorHandler, explain } from '../runtime/core/errors';
import { byName } from '../runtime/sync/definitions';
import type { Reply, Request } from '../runtime/sync/protocol';
import type { Draft } from './draft';
import type { Player } from './models';
import type { PlayerRecord } from './player-record';
import type { Handler, Rules } from './rules';
import { withinSeconds } from './time-limit';
import { Transaction } from './transaction';

/** What came of a request. Only a success has drafts to commit. */
export interface Outcome extends Pick<Reply, 'status' | 'refusal' | 'result'> {
  readonly drafts: readonly Draft[];
}

export function unapplied(status: Reply['status'], refusal = ''): Outcome {
  return { status, refusal, result: new Uint8Array(), drafts: [] };
}

/** Runs the game's handlers and observers, each time in a transaction and within a time limit. */
export class GameCode {
  private readonly handlers: Map<string, Handler>;

  constructor(
    readonly rules: Rules,
    private readonly seconds: number,
    private readonly onError: ErrorHandler,
  ) {
    byName('models', rules.models);
    this.handlers = byName('handlers', rules.handlers);
  }

  /** Fills a new record or migrates an old one. Gives what must be saved, unless it was up to date. */
  async bringUpToDate(record: PlayerRecord): Promise<Draft[] | undefined> {
    const { models, onNewPlayer, migrations = [] } = this.rules;
    if (record.migrationCount > migrations.length)
      throw new Error(
        `It has had ${record.migrationCount} migrations, and this server knows ${migrations.length}. Run a newer server.`,
      );
    for (const model of models) record.checkKind(model);
    const due = record.version === 0 ? [onNewPlayer] : migrations.slice(record.migrationCount);
    if (due.length === 0) return undefined;
    const drafts = await this.update(record, async (player) => {
      for (const step of due) await step?.(player);
    });
    record.migrationCount = migrations.length;
    return drafts;
  }

  update(record: PlayerRecord, change: (player: Player) => unknown): Promise<Draft[]> {
    return this.transact(record, async (transaction) => {
      await change(transaction.player);
      return transaction.settle();
    });
  }

  /** Never rejects. */
  async serve(record: PlayerRecord, { name, body }: Request): Promise<Outcome> {
    const handler = this.handlers.get(name);
    if (!handler) return unapplied('NOT_UNDERSTOOD');
    let decoded: unknown;
    try {
      decoded = handler.request.body.decode(body);
    } catch {
      return unapplied('NOT_UNDERSTOOD');
    }
    try {
      return await this.transact(record, (transaction) => runHandler(handler, decoded, transaction));
    } catch (thrown) {
      this.onError(
        explain(`Request '${name}' of player ${JSON.stringify(record.playerId)} was undone`, thrown),
      );
      return unapplied('FAILED');
    }
  }

  private async transact<T>(
    record: PlayerRecord,
    work: (transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    const transaction = new Transaction(record, this.rules);
    try {
      return await withinSeconds(this.seconds, "The game's code", work(transaction));
    } finally {
      transaction.close();
    }
  }
}

async function runHandler(handler: Handler, body: unknown, transaction: Transaction): Promise<Outcome> {
  const returned = await handler.run(transaction.player, body);
  if (typeof returned !== 'string') {
    const result = handler.request.result.encode(returned);
    return { status: 'OK', refusal: '', result, drafts: await transaction.settle() };
  }
  if (handler.request.refusals.includes(returned)) return unapplied('REFUSED', returned);
  throw new Error(`Its handler returned '${returned}'. Add that to the request's refusals.`);
}
