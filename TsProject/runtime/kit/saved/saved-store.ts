import { Player, type Store, type Token } from 'puerstage';
import { CheckedStore } from './checked-store';
import { Saver } from './saver';
import type { Migration } from './store-file';

/** How a saved store is kept. */
export interface SavedStoreOptions {
  /** Each account has its own state, and so has the time when nobody is signed in. */
  readonly perPlayer?: boolean;
  /** The first turns version 1 into version 2, and so on. Add to the end, and never take one out. */
  readonly migrations?: readonly Migration[];
}

/** Declares a store that outlasts the process. It is saved within a second of a change, and as the app pauses. */
export function defineSavedStore<S extends object>(
  name: string,
  initial: S,
  { perPlayer = false, migrations = [] }: SavedStoreOptions = {},
): Token<Store<S>> {
  return {
    name,
    // It shuts down last, after any module that writes to it as that does.
    priority: Number.MAX_SAFE_INTEGER,
    // A hot reload goes through the file, as a launch does, so that a new migration runs.
    keeper: { read: () => null, write: () => undefined },
    create(services) {
      const player = perPlayer ? services.get(Player).id : undefined;
      const store = new CheckedStore(name, initial, services);
      new Saver(store, { name, initial, migrations }, services).start(player);
      return store as unknown as Store<S>;
    },
  };
}
