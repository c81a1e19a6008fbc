import { KeyMap } from '../../../core/key-map';

/** What tells an item of a list from every other. */
export type Key = string | number;

/** A copy of a list's items, in which each can be found by its key. */
export class KeyedItems<Item> {
  readonly items: readonly Item[];
  readonly keys: readonly Key[];
  private readonly indexes = new KeyMap<number>();

  /** Throws if two items have one key. */
  constructor(items: readonly Item[], keyOf: (item: Item) => Key) {
    this.items = items.slice();
    const keys: Key[] = (this.keys = []);
    const { indexes } = this;
    for (const item of items) {
      const key = keyOf(item);
      if (indexes.get(key) !== undefined)
        throw new Error(`Two items of a list have the key '${key}'. Each needs its own.`);
      indexes.set(key, keys.push(key) - 1);
    }
  }

  indexOf(key: Key | undefined): number | undefined {
    return this.indexes.get(key);
  }

  /**
   * Which of the items at `candidates` the player would say has stayed put in `next`: the first that keeps a
   * neighbour, or else the first that is left, unless those left were shuffled. One that moved away is not followed.
   */
  findSteady(candidates: readonly number[], next: KeyedItems<Item>): number | undefined {
    const { keys } = this;
    const left = candidates.flatMap((from) => {
      const to = next.indexOf(keys[from]);
      return to === undefined ? [] : { from, to };
    });
    const steady = left.find(({ from, to }) =>
      [-1, 1].some((side) => keys[from + side] !== undefined && keys[from + side] === next.keys[to + side]),
    );
    if (steady) return steady.from;
    const isInOrder = left.every((a) => left.every((b) => a.from < b.from === a.to < b.to));
    return isInOrder ? left[0]?.from : undefined;
  }
}
