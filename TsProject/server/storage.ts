/** Keeps each player's record: a set of text entries, by key. One server process at a time may serve a player. */
export interface Storage {
  /** Every entry; none, for a player who is new. */
  load(playerId: string): Promise<ReadonlyMap<string, string>>;
  /**
   * Writes all of `changes` or none; `undefined` deletes an entry. It resolves once they would survive a crash, and
   * rejects only once the write can no longer happen later.
   */
  save(playerId: string, changes: EntryChanges): Promise<void>;
}

export type EntryChanges = ReadonlyMap<string, string | undefined>;

/** For tests: it forgets everything when the process ends. */
export function memoryStorage(): Storage {
  const records = new Map<string, Map<string, string>>();
  return {
    load: (playerId) => Promise.resolve(new Map(records.get(playerId))),
    save(playerId, changes) {
      const entries = records.get(playerId) ?? new Map<string, string>();
      applyChanges(entries, changes);
      records.set(playerId, entries);
      return Promise.resolve();
    },
  };
}

export function applyChanges<T>(entries: Map<string, T>, changes: ReadonlyMap<string, T | undefined>): void {
  for (const [key, value] of changes) {
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
  }
}
