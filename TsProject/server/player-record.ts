import { randomUUID } from 'node:crypto';
import type { ModelDefinition } from '../runtime/sync/definitions';
import { type Changes, type Request, VALUE_ID } from '../runtime/sync/protocol';
import type { Draft, Table } from './draft';
import { ReplyCache } from './reply-cache';
import { applyChanges, type EntryChanges } from './storage';

const FORMAT = 1;
const HEAD = 'head';
/** A snapshot is one frame, and a client takes at most 16 MiB at a time. */
const MAX_MEBIBYTES = 12;
/** The most that protobuf puts around an entry. */
const FRAMING_BYTES = 15;

interface Head {
  readonly format: number;
  readonly epoch: string;
  readonly version: number;
  readonly horizon: number;
  readonly migrationCount: number;
}

/** The reply that a commit is saved with. */
export interface Answer {
  readonly request: Request;
  readonly frame: Uint8Array;
}

/** All that is kept of a player. In storage its keys are `head`, `client/<id>` and `model/<name>/<id>`. */
export class PlayerRecord {
  readonly epoch: string = randomUUID();
  /** Counts commits, so it is 0 only for a player who is new. */
  version = 0;
  /** How many of the game's migrations its models are past. */
  migrationCount = 0;
  readonly replies = new ReplyCache();
  private readonly tables = new Map<string, Table>();
  private bytes = 0;

  constructor(
    readonly playerId: string,
    entries: ReadonlyMap<string, string>,
  ) {
    if (entries.size === 0) return;
    const head = JSON.parse(entries.get(HEAD) ?? '{}') as Head;
    if (head.format !== FORMAT)
      throw new Error(`The record's format is ${head.format}; this server reads ${FORMAT}.`);
    this.epoch = head.epoch;
    this.version = head.version;
    this.migrationCount = head.migrationCount;
    this.replies.horizon = head.horizon;
    for (const [key, text] of entries) {
      const [kind, name = '', id = ''] = key.split('/');
      if (kind === 'client') this.replies.clients.set(name, JSON.parse(text) as never);
      if (kind !== 'model') continue;
      const value = new Uint8Array(Buffer.from(text, 'base64'));
      this.tableOf(name).set(id, value);
      this.bytes += sizeOf(id, value);
    }
  }

  tableOf(model: string): Table {
    const table = this.tables.get(model) ?? new Map<string, Uint8Array>();
    this.tables.set(model, table);
    return table;
  }

  /** A value read as a collection, or the reverse, would look like other data. */
  checkKind({ name, kind }: ModelDefinition): void {
    const table = this.tableOf(name);
    if (table.size > 0 && table.has(VALUE_ID) !== (kind === 'value'))
      throw new Error(
        `'${name}' was not stored as a ${kind}. Give the ${kind} a new name, and fill it in a migration.`,
      );
  }

  /** A player who outgrew a snapshot could never connect again. */
  checkRoom(drafts: readonly Draft[]): void {
    const growth = this.growthBy(drafts);
    if (growth > 0 && this.bytes + growth > MAX_MEBIBYTES * 2 ** 20)
      throw new Error(
        `The player's models would take over ${MAX_MEBIBYTES} MiB. Delete old entries, or keep them outside the models.`,
      );
  }

  snapshot(models: readonly ModelDefinition[]): Changes {
    const entriesOf = (name: string) => Array.from(this.tableOf(name), ([id, value]) => ({ id, value }));
    return {
      version: this.version,
      models: models.map(({ name }) => ({ name, updated: entriesOf(name), deleted: [] })),
    };
  }

  /** What committing `drafts` would tell a client. */
  nextChanges(drafts: readonly Draft[]): Changes {
    return { version: this.version + 1, models: drafts.map((draft) => draft.changes()) };
  }

  /** Moves on one version, and gives what storage must save for that. */
  commit(drafts: readonly Draft[], answer?: Answer): EntryChanges {
    const { epoch, replies, migrationCount } = this;
    const version = ++this.version;
    this.bytes += this.growthBy(drafts);
    const entries = new Map<string, string | undefined>();
    for (const { definition, written } of drafts) {
      applyChanges(this.tableOf(definition.name), written);
      for (const [id, bytes] of written)
        entries.set(`model/${definition.name}/${id}`, bytes && Buffer.from(bytes).toString('base64'));
    }
    for (const id of answer ? replies.remember(answer.request, answer.frame, version) : []) {
      const client = replies.clients.get(id);
      entries.set(`client/${id}`, client && JSON.stringify(client));
    }
    const head: Head = { format: FORMAT, epoch, version, horizon: replies.horizon, migrationCount };
    return entries.set(HEAD, JSON.stringify(head));
  }

  private growthBy(drafts: readonly Draft[]): number {
    let growth = 0;
    for (const { definition, written } of drafts) {
      const table = this.tableOf(definition.name);
      for (const [id, value] of written) growth += sizeOf(id, value) - sizeOf(id, table.get(id));
    }
    return growth;
  }
}

function sizeOf(id: string, value: Uint8Array | undefined): number {
  return value ? Buffer.byteLength(id) + value.length + FRAMING_BYTES : 0;
}
