import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Cancelled, derive, Scope, Store } from 'puerstage';
import { useErrors } from './support';

describe('Store', () => {
  const errors = useErrors();
  let store, scope, heard;
  const follow = (...paths) =>
    paths.forEach((path) => store.listen(path, scope, (value) => heard.push([path, value])));
  beforeEach(() => {
    store = new Store(
      { gold: 1, bag: { 7: { count: 1, name: 'oil' } }, party: ['a', 'b'], pet: null },
      errors,
    );
    [scope, heard] = [new Scope(), []];
  });

  it('tells the path, its ancestors and its changed descendants, and nobody of an equal write', () => {
    follow('bag/7/count', 'bag/7/name', 'bag', 'bag/7', 'gold');
    const item = { count: 2, name: 'oil' };
    store.set('bag/7', item);
    store.set('bag/7', { ...item });
    assert.deepEqual(heard, [
      ['bag/7/count', 2],
      ['bag', { 7: item }],
      ['bag/7', item],
    ]);
  });

  it('changes nothing by reading', () => {
    const before = JSON.stringify(store.get(''));
    assert.deepEqual(
      [store.get('bag/9/count', 5), store.get('bag/9/count', 6), store.get('gold', 6)],
      [5, 6, 1],
    );
    assert.equal(JSON.stringify(store.get('')), before);
  });

  it('shares no value with its callers that either could change', () => {
    const item = { count: 2 };
    store.set('bag/8', item);
    item.count = 3;
    const bag = store.get('bag');
    store.set('bag/8/count', 4);
    assert.deepEqual([bag[8], item, store.get('bag/8')], [{ count: 2 }, { count: 3 }, { count: 4 }]);
    assert.equal(store.get('bag/7'), bag[7]);
    assert.throws(() => store.get('party').push('c'), TypeError);
  });

  it('takes segments as exact strings, and __proto__ as a key like any other', () => {
    const keys = ['10_sword', '10_shield', '007', '', '__proto__', 'constructor'];
    follow('bag/__proto__/count');
    for (const key of keys) assert.equal(store.get(`bag/${key}`), undefined);
    for (const round of [0, 10]) keys.forEach((key, i) => store.set(`bag/${key}/count`, round + i));
    assert.deepEqual(
      keys.map((key) => store.get(`bag/${key}/count`)),
      [10, 11, 12, 13, 14, 15],
    );
    assert.deepEqual(
      [{}.count, store.get('bag/7/count'), store.get('party/length')],
      [undefined, 1, undefined],
    );
    assert.deepEqual(
      heard.map(([, value]) => value),
      [4, 14],
    );
  });

  it('refuses a write that has no place, and loses nothing', () => {
    const before = store.get('');
    const loop = {};
    loop.self = loop;
    assert.throws(() => store.set('gold/x', 1), /Cannot set 'gold\/x': 'gold' is neither/);
    assert.throws(() => store.set('party/5', 'c'), /'party' is an array.* 0 to 2/);
    assert.throws(() => store.set('pet', loop), /'pet' contains itself/);
    assert.throws(() => store.set('bag' + '/x'.repeat(100), 1), /64 segments or more/);
    assert.throws(() => store.delete(''), /whole state/);
    assert.equal(store.get(''), before);
  });

  it('keeps the place of an item that is undefined, until it is deleted', () => {
    store.set('party/0', undefined);
    store.set('party/2', undefined);
    store.set('pet', new Array(2));
    assert.throws(() => store.batch(() => (store.set('party/0', 'c'), assert.fail('undo'))), /undo/);
    assert.deepEqual(store.get('party'), [undefined, 'b', undefined]);
    store.delete('party/0');
    assert.deepEqual([store.get('party'), store.get('pet').length], [['b', undefined], 2]);
  });

  it('never tells a stale value when a listener writes', () => {
    store.listen('gold', scope, (gold) => gold > 10 && store.set('gold', 10));
    follow('gold');
    store.set('gold', 99);
    assert.deepEqual(heard, [['gold', 10]]);
  });

  it('stops listeners that answer each other for ever', () => {
    const stop = store.listen('gold', scope, (gold) => store.set('gold', gold + 1));
    store.set('gold', 2);
    assert.match(errors.take().join('|'), /^Listeners were still changing 'gold' after 100 rounds[^|]*$/);
    stop();
    follow('gold');
    store.set('gold', 0);
    assert.deepEqual(heard, [['gold', 0]]);
  });

  it('reports a listener that throws or rejects, even on its first call', async () => {
    store.listenGet('gold', scope, () => assert.fail('now'));
    store.listen('gold', scope, () => Promise.reject(new Error('later')));
    follow('gold');
    store.update('gold', (gold) => gold + 1);
    await setImmediate();
    assert.deepEqual(heard, [['gold', 2]]);
    assert.deepEqual(
      errors.take(),
      ['now', 'now', 'later'].map((cause) => `A listener of 'gold' threw: ${cause}`),
    );
  });

  it('holds even the first call of a paused listener until it resumes', () => {
    scope.pause();
    store.listenGet('gold', scope.child(), (...values) => heard.push(values));
    store.set('gold', 2);
    store.set('gold', 3);
    scope.resume();
    assert.deepEqual(heard, [[3, undefined]]);
  });

  describe('fetch', () => {
    it('loads once for all who ask, and keeps the result though the first has gone', async () => {
      const first = scope.child();
      const load = () => Promise.resolve({ loads: heard.push('load') });
      const [gone, stays] = [store.fetch('pet', first, load), store.fetch('pet', scope, load)];
      first.dispose();
      await assert.rejects(gone, Cancelled);
      assert.deepEqual([await stays, await store.fetch('pet', scope, load)], [{ loads: 1 }, { loads: 1 }]);
    });

    it('tries again after a failure', async () => {
      await assert.rejects(
        store.fetch('pet', scope, () => assert.fail('offline')),
        /offline/,
      );
      assert.equal(await store.fetch('pet', scope, async () => 'moth'), 'moth');
    });

    it('overwrites neither a newer value nor a reset', async () => {
      const overtaken = store.fetch('pet', scope, async () => 'old');
      store.set('pet', 'new');
      assert.equal(await overtaken, 'new');
      const signedOut = store.fetch('bag/9', scope, async () => 'secret');
      store.reset();
      await assert.rejects(signedOut, Cancelled);
      assert.equal(store.get('bag/9'), undefined);
      const refused = store.fetch('bag/9', scope, async () => assert.fail('signed out'));
      store.reset();
      await assert.rejects(refused, Cancelled);
    });
  });

  describe('derive', () => {
    const sum = (...sources) => derive(sources, (...values) => values.reduce((a, b) => a + b));

    it('tells a sum once, and never half updated', () => {
      const [gold, count] = [store.at('gold'), store.at('bag/7/count')];
      sum(sum(gold, count), gold).listenGet(scope, (...values) => heard.push(values));
      store.batch(() => {
        store.set('gold', 10);
        store.set('bag/7/count', 5);
      });
      store.batch(() => {
        store.set('gold', 11);
        store.set('bag/7/count', 3);
      });
      assert.deepEqual(heard, [
        [3, undefined],
        [25, 3],
      ]);
    });

    it('does not stay on a value that a source has taken back', () => {
      const other = new Store({ gems: 1 }, errors);
      sum(sum(store.at('gold')), other.at('gems')).listen(scope, (value) => heard.push(value));
      const buy = () => {
        store.set('gold', 100);
        other.set('gems', 2);
        assert.fail('undo');
      };
      assert.throws(() => store.batch(buy), /undo/);
      assert.deepEqual(heard, [102, 3]);
    });

    it('reads its sources once, however many of them changed', () => {
      let reads = 0;
      const counts = Array.from({ length: 50 }, (_, id) => store.at(`bag/${id}/count`));
      const total = sum({ ...store.at('gold'), get: () => (reads++, 0) }, ...counts);
      total.listenGet(scope, (value) => heard.push(value));
      store.set('bag', Object.fromEntries(counts.map((_, id) => [id, { count: 2 }])));
      scope.pause();
      scope.resume();
      assert.deepEqual([heard, reads], [[NaN, 100], 2]);
    });

    it('tells no listener of a scope that has begun to end', () => {
      sum(store.at('gold')).listen(scope, (value) => heard.push(value));
      scope.add(() => store.set('gold', 2));
      scope.dispose();
      assert.deepEqual(heard, []);
    });

    it('computes only when wanted and changed, over several stores, and stops when told', () => {
      const other = new Store({ gems: 2 }, errors);
      let computed = 0;
      const worth = derive([store.at('gold'), other.at('gems')], (gold, gems) => ++computed && gold + gems);
      store.set('gold', 5);
      assert.deepEqual([computed, worth.get(), worth.get(), computed], [0, 7, 7, 1]);
      const stop = worth.listen(scope, (value) => heard.push(value));
      other.set('gems', 3);
      stop();
      other.set('gems', 4);
      assert.deepEqual([heard, computed], [[8], 2]);
    });
  });
});
