import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { Scope, Store } from 'puerstage';
import { useErrors } from './support';

const SIZE = 1000;
const numbers = (length) => Array.from({ length }, (_, i) => i);
const recordOf = (length) => Object.fromEntries(numbers(length).map((i) => [`k${i}`, { count: i }]));

describe('A large record or array in a store', () => {
  const errors = useErrors();

  it('is not gone through for each write, though it is listened to and read whole', () => {
    const store = new Store({ bag: recordOf(SIZE), log: numbers(SIZE) }, errors);
    let heard = 0;
    for (const path of ['', 'bag', 'log']) store.listen(path, new Scope(), () => heard++);
    // Every copy is frozen, and every whole comparison lists the keys.
    const { freeze, keys } = Object;
    let visited = 0;
    Object.freeze = (value) => ((visited += keys(value).length), freeze(value));
    Object.keys = (value) => ((visited += keys(value).length), keys(value));
    try {
      for (const i of numbers(5000)) {
        store.set(`bag/new${i}/count`, i);
        store.set(`log/${store.get('log').length}`, i);
      }
      for (const i of numbers(5000)) store.delete(`log/${SIZE + 4999 - i}`);
    } finally {
      Object.assign(Object, { freeze, keys });
    }
    assert.deepEqual(
      [heard, store.get('bag').new4999, store.get('log')],
      [30_000, { count: 4999 }, numbers(SIZE)],
    );
    assert.ok(visited < 15_000 * 50, `15,000 writes went through ${visited} entries.`);
  });

  it('is not held once for each item that a batch removes', () => {
    const store = new Store({ log: numbers(6000) }, errors);
    const before = process.memoryUsage().heapUsed;
    let megabytes;
    const drain = () => {
      for (let i = 0; i < 3000; i++) store.delete('log/0');
      megabytes = (process.memoryUsage().heapUsed - before) / 1e6;
      assert.fail('undo');
    };
    assert.throws(() => store.batch(drain), /undo/);
    assert.deepEqual(store.get('log'), numbers(6000));
    assert.ok(megabytes < 50, `The batch held ${megabytes} MB; 3,000 copies take 108.`);
  });

  it('is handed out as a value that reads like a plain one, and cannot be changed', () => {
    const store = new Store({ bag: recordOf(SIZE), log: numbers(SIZE) }, errors);
    const fresh = (path, key) => (
      store.set(`${path}/${key}`, Symbol()),
      store.set(`${path}/${key}`, 0),
      store.get(path)
    );
    const bag = () => fresh('bag', 'k0');
    const log = () => fresh('log', 0);
    assert.equal(JSON.stringify(bag()), JSON.stringify({ ...recordOf(SIZE), k0: 0 }));
    assert.deepEqual(
      [Array.isArray(log()), [...log()], log().map(Number)],
      [true, numbers(SIZE), numbers(SIZE)],
    );
    assert.deepEqual(['k1' in bag(), 'gone' in bag(), Object.hasOwn(log(), 'length')], [true, false, true]);
    for (const change of [
      () => (bag().k1 = 1),
      () => (bag().more = 1),
      () => delete bag().k1,
      () => log().push(1),
      () => log().sort(),
    ]) {
      assert.throws(change, TypeError);
    }
  });

  it('gives snapshots that stay as they were, and tells only of real changes', () => {
    const step = fc.record({
      kind: fc.constantFrom('set', 'set', 'deepen', 'delete', 'push', 'pop', 'shift', 'flood'),
      key: fc.constantFrom('k0', 'k1', 'other', 'constructor'),
      value: fc.nat(1),
    });
    const batches = fc.array(fc.tuple(fc.array(step, { maxLength: 3 }), fc.nat(4)), {
      minLength: 15,
      maxLength: 15,
    });
    const property = fc.property(batches, (steps) => {
      let state = { bag: recordOf(SIZE), log: numbers(SIZE) };
      const store = new Store(state, errors);
      const [heard, expected] = [[], []];
      store.listen('', new Scope(), (value) => heard.push(value));
      store.listen('log/0', new Scope(), () => undefined);
      for (const [writes, luck] of steps) {
        const { bag, log } = { bag: { ...state.bag }, log: [...state.log] };
        const write = ({ kind, key, value }) => {
          if (kind === 'set') store.set(`bag/${key}`, (bag[key] = { count: value }));
          if (kind === 'deepen') store.set(`bag/${key}/count`, (bag[key] = { count: value }).count);
          if (kind === 'delete') store.delete((delete bag[key], `bag/${key}`));
          if (kind === 'push') store.set(`log/${log.push(value) - 1}`, value);
          if (kind === 'pop') store.delete((log.pop(), `log/${log.length}`));
          if (kind === 'shift') store.delete((log.shift(), 'log/0'));
          if (kind === 'flood') for (const i of numbers(400)) store.set(`log/${i}`, (log[i] = value));
        };
        if (luck === 0) {
          assert.throws(
            () => store.batch(() => (writes.forEach(write), store.get(''), assert.fail('undo'))),
            /undo/,
          );
          continue;
        }
        store.batch(() => writes.forEach(write));
        if (!isDeepStrictEqual({ bag, log }, state)) expected.push({ bag, log });
        state = { bag, log };
      }
      const sample = ({ bag, log }) => [
        bag.k0,
        bag.k1,
        bag.other,
        bag.constructor,
        log[0],
        log.at(-1),
        log.length,
      ];
      assert.deepEqual(heard.map(sample), expected.map(sample));
      assert.deepEqual(heard, expected);
    });
    fc.assert(property, { seed: 4, numRuns: 12 });
  });
});
