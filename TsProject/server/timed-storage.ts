import type { Storage } from './storage';
import { withinSeconds } from './time-limit';

/** Gives `storage` a time limit, so that a call which hangs is reported and holds up no queue. */
export function timedStorage(storage: Storage, seconds: number): Storage {
  const saving = new Set<string>();
  const load: Storage['load'] = async (playerId) => {
    // A save that ran out of time may yet land, on top of whatever would be built on this load.
    if (saving.has(playerId)) throw new Error('An earlier save has still not finished.');
    return storage.load(playerId);
  };
  const save: Storage['save'] = async (playerId, changes) => {
    saving.add(playerId);
    try {
      await storage.save(playerId, changes);
    } finally {
      saving.delete(playerId);
    }
  };
  return {
    load: (playerId) => withinSeconds(seconds, 'storage.load', load(playerId)),
    save: (playerId, changes) => withinSeconds(seconds, 'storage.save', save(playerId, changes)),
  };
}
