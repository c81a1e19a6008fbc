import type { ModelDefinition } from '../runtime/sync/definitions';
import { Draft } from './draft';
import type { Player } from './models';
import type { PlayerRecord } from './player-record';
import type { Rules } from './rules';

const MAX_ROUNDS = 100;

/** One go at a player's models: the game's code, then its knock-on changes. It leaves the record untouched. */
export class Transaction {
  private readonly drafts = new Map<ModelDefinition, Draft>();
  private isOpen = true;

  constructor(
    private readonly record: PlayerRecord,
    private readonly rules: Rules,
  ) {}

  get player(): Player {
    const model = (definition: ModelDefinition): unknown => {
      const draft = this.draftOf(definition);
      return definition.kind === 'value' ? draft.asValue() : draft.asCollection();
    };
    return { id: this.record.playerId, model } as Player;
  }

  /** Runs observers until nothing more changes, and gives the models that did. */
  async settle(): Promise<Draft[]> {
    for (let round = 0; ; round++) {
      const changed = [...this.drafts.values()].filter((draft) => draft.unannounced.size > 0);
      if (changed.length === 0) break;
      if (round === MAX_ROUNDS) {
        const names = changed.map(({ definition }) => `'${definition.name}'`).join(', ');
        throw new Error(`Observers were still changing ${names} after ${MAX_ROUNDS} rounds. Break the loop.`);
      }
      for (const draft of changed) await this.announce(draft);
    }
    this.close();
    const drafts = [...this.drafts.values()].filter((draft) => draft.written.size > 0);
    this.record.checkRoom(drafts);
    return drafts;
  }

  close(): void {
    this.isOpen = false;
  }

  private async announce({ definition, unannounced }: Draft): Promise<void> {
    const ids = [...unannounced];
    unannounced.clear();
    for (const observer of this.rules.observers ?? []) {
      if (observer.model === definition) await observer.run(this.player, [...ids]);
    }
  }

  private draftOf(definition: ModelDefinition): Draft {
    const { name } = definition;
    if (!this.rules.models.includes(definition)) throw new Error(`Add '${name}' to the server's models.`);
    const checkOpen = (): void => {
      if (!this.isOpen)
        throw new Error(`'${name}' was used after its request had ended. Await all that uses it.`);
    };
    const draft = this.drafts.get(definition) ?? new Draft(definition, this.record.tableOf(name), checkOpen);
    this.drafts.set(definition, draft);
    return draft;
  }
}
