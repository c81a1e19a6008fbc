import assert from 'node:assert/strict';
import { AppPaused, defineModule, Files, Player } from 'puerstage';
import { defineSavedStore } from 'puerstage/kit';
import { useKit } from './rig';

const FILE = 'store.bag.v1.json';
const Bag = defineSavedStore('bag', { gold: 0, items: { sword: 1 } });
const Own = defineSavedStore('own', { level: 1 }, { perPlayer: true });
const toCoins = ({ gold, items }) => ({ coins: gold * 100, items });
const NewBag = defineSavedStore('bag', { coins: 0, gems: 5, items: { sword: 1 } }, { migrations: [toCoins] });

describe('a saved store', () => {
  const boot = useKit();

  it('is saved once, within a second of many changes', async () => {
    const kit = await boot();
    const bag = kit.get(Bag);
    await kit.unity.wait(2);
    assert.equal(kit.unity.files.size, 0);
    const files = kit.get(Files);
    const { write } = files;
    let writes = 0;
    files.write = (...file) => (writes++, write(...file));
    for (let gold = 1; gold <= 50; gold++) bag.set('gold', gold);
    await kit.unity.wait(3);
    assert.equal(writes, 1);
    await kit.relaunch();
    assert.equal(kit.get(Bag).get('gold'), 50);
  });

  it('opens a file of format 1, and one whose name needed a hash', async () => {
    const kit = await boot();
    kit.unity.files.set(FILE, '{"format":1,"state":{"gold":7,"items":{}},"deleted":["items/sword"]}');
    assert.deepEqual(kit.get(Bag).get(''), { gold: 7, items: {} });
    kit.get(Player).signIn('Ann@例');
    kit.get(Own).set('level', 2);
    await kit.unity.pause();
    assert.deepEqual([...kit.unity.files.keys()], [FILE, 'store.own.ann--_6s5hps-1xbigd8.v1.json']);
  });

  it("gives the new player's state to a listener of the id that is older than its own", async () => {
    const kit = await boot();
    const [{ scope }, player, heard] = [kit.game, kit.get(Player), []];
    player.signIn('ada');
    player.id.listen(scope, () => kit.get(Own).listenGet('level', scope, (level) => heard.push(level)));
    kit.get(Own).set('level', 9);
    player.signIn('bob');
    assert.deepEqual(heard, [1]);
  });

  it("shows that listener nothing of the last player's, whichever method it calls first", async () => {
    const kit = await boot();
    const [{ scope }, player, seen] = [kit.game, kit.get(Player), []];
    const uses = {
      at: (own) => seen.push(own.at('level').get()),
      listen: (own) => own.listen('level', player.scope, (_, previous) => seen.push(previous)),
      fetch: (own) => own.fetch('level', scope, assert.fail).then((level) => seen.push(level)),
      delete: (own) => own.delete('level'),
      reset: (own) => own.reset(),
      batch: (own) => assert.throws(() => own.batch(() => (own.set('level', 2), assert.fail()))),
    };
    player.id.listen(scope, (id) => uses[id]?.(kit.get(Own)));
    player.signIn('ada');
    kit.get(Own).set('level', 9);
    for (const id of Object.keys(uses)) {
      player.signIn(id);
      await kit.unity.frames(1);
      assert.notEqual(kit.get(Own).get('level'), 9, id);
      player.signIn('ada');
      assert.equal(kit.get(Own).get('level'), 9, id);
    }
    assert.deepEqual(seen, [1, 1]);
  });

  for (const isMadeBefore of [true, false]) {
    it(`keeps what a handler of AppPaused writes, ${isMadeBefore ? 'after its own' : 'as its first use'}`, async () => {
      const kit = await boot();
      if (isMadeBefore) kit.get(Bag);
      await kit.unity.frames(2);
      kit.game.messages.on(AppPaused, kit.game.scope, () => kit.get(Bag).set('gold', 3));
      await kit.unity.pause();
      await kit.relaunch();
      assert.equal(kit.get(Bag).get('gold'), 3);
    });
  }

  it('keeps what a module writes as it shuts down', async () => {
    const kit = await boot();
    const shutdown = () => kit.get(Bag).set('gold', 4);
    kit.get(defineModule('miser', { create: () => ({ shutdown }) }));
    kit.get(Bag);
    await kit.unity.shutdown();
    await kit.relaunch();
    assert.equal(kit.get(Bag).get('gold'), 4);
  });

  it('migrates on a hot reload, fills in new fields, and brings back nothing that was deleted', async () => {
    const kit = await boot();
    kit.get(Bag).set('gold', 2);
    kit.get(Bag).delete('items/sword');
    await kit.reload();
    assert.deepEqual(kit.get(NewBag).get(''), { coins: 200, items: {}, gems: 5 });
  });

  it("loses nothing of a newer build's to an older one", async () => {
    const kit = await boot();
    const Wider = defineSavedStore('bag', { gold: 0, items: {}, pets: [] });
    for (const [token, path, value] of [
      [Wider, 'pets', ['cat']],
      [Bag, 'gold', 1],
      [NewBag, 'gems', 9],
      [Bag, 'gold', 2],
    ]) {
      kit.get(token).set(path, value);
      await kit.reload();
    }
    assert.deepEqual(kit.get(Wider).get('pets'), ['cat']);
    await kit.reload();
    assert.deepEqual([kit.get(NewBag).get('coins'), kit.get(NewBag).get('gems')], [100, 9]);
  });

  it('sets each damaged file aside', async () => {
    const kit = await boot();
    const damaged = ['', '{"format":1,"sta', 'null', '\0\0\0', '{"format":1,"state":3,"deleted":[]}'];
    for (const text of damaged) {
      await kit.relaunch();
      kit.unity.files.set(FILE, text);
      assert.equal(kit.get(Bag).get('gold'), 0);
      assert.match(kit.takeErrors().join(), /'bag' had a damaged file, which is kept as/);
      kit.get(Bag).set('gold', 1);
      await kit.unity.pause();
    }
    assert.deepEqual(
      damaged.map((_, index) => kit.unity.files.get(`${FILE}.damaged-${index + 1}`)),
      damaged,
    );
  });

  const good = '{"format":1,"state":{"gold":7},"deleted":[]}';
  for (const [cause, token, text] of [
    ['a newer format', Bag, '{"format":2}'],
    ['a migration that throws', defineSavedStore('bag', {}, { migrations: [(old) => old.no.such] }), good],
    [
      'a migration that gives NaN',
      defineSavedStore('bag', {}, { migrations: [() => ({ gold: NaN })] }),
      good,
    ],
    ['a migration that returns nothing', defineSavedStore('bag', {}, { migrations: [() => {}] }), good],
  ]) {
    it(`leaves its file alone after ${cause}, and still keeps later changes`, async () => {
      const kit = await boot();
      kit.unity.files.set(FILE, text);
      kit.get(token).set('gold', 1);
      await kit.unity.pause();
      assert.match(kit.takeErrors().join(), /could not be loaded/);
      await kit.relaunch();
      assert.equal(kit.get(token).get('gold'), 1);
      await kit.unity.pause();
      assert.match(kit.takeErrors().join(), /could not be loaded/);
      assert.equal(kit.unity.files.get(FILE), text);
    });
  }

  /** Has the method of `Files` throw for each name that matches, until the returned function is called. */
  function spoil(kit, method, names = /./) {
    const files = kit.get(Files);
    const real = files[method];
    files[method] = (name, text) => (names.test(name) ? assert.fail('The disk is busy.') : real(name, text));
    return () => (files[method] = real);
  }
  const fileOf = (state) => JSON.stringify({ format: 1, state, deleted: [] });

  for (const [which, names] of Object.entries({ 'its file': /json$/, 'any file': /./ })) {
    it(`takes in its file, and saves again, after a time when ${which} could not be read`, async () => {
      const kit = await boot();
      kit.unity.files.set(FILE, good);
      const mend = spoil(kit, 'read', names);
      const heard = [];
      kit.get(Bag).listenGet('gold', kit.game.scope, (gold) => heard.push(gold));
      kit.get(Bag).set('items/axe', 1);
      await kit.unity.frames(3, 1);
      assert.equal(kit.unity.files.get(FILE), good);
      const told = kit.takeErrors().map((error) => /could not be loaded|was not saved/.exec(error)[0]);
      assert.deepEqual(told, ['could not be loaded', ...(which === 'any file' ? ['was not saved'] : [])]);
      mend();
      await kit.unity.frames(1, 1);
      assert.deepEqual([heard, [...kit.unity.files.keys()]], [[0, 7], [FILE]]);
      kit.get(Bag).set('gold', 2);
      await kit.unity.frames(1, 1);
      await kit.relaunch();
      assert.deepEqual(kit.get(Bag).get(''), { gold: 2, items: { sword: 1, axe: 1 } });
    });
  }

  it('joins the changes of launches that could not read what the earlier ones wrote', async () => {
    const kit = await boot();
    kit.unity.files.set(FILE, good);
    for (const [item, names] of Object.entries({ axe: /json$/, bow: /(json|-1)$/ })) {
      spoil(kit, 'read', names);
      kit.get(Bag).set(`items/${item}`, 1);
      await kit.unity.pause();
      assert.equal(kit.takeErrors().length, 1);
      await kit.relaunch();
    }
    assert.deepEqual(kit.get(NewBag).get(''), { coins: 700, gems: 5, items: { sword: 1, axe: 1, bow: 1 } });
    kit.get(NewBag).delete('items/axe');
    await kit.reload();
    assert.deepEqual(kit.get(NewBag).get('items'), { sword: 1, bow: 1 });
  });

  it('keeps the further progress where both changed a value, and sets the other aside', async () => {
    const kit = await boot();
    const initial = { gold: 0, level: 1, pets: [], name: '', gifts: { hat: 1, map: 1 } };
    const Hero = defineSavedStore('bag', initial);
    const before = { gold: 5000, level: 2, pets: ['cat', 'owl'], name: 'Ann', gifts: { hat: 1, map: 3 } };
    kit.unity.files.set(FILE, fileOf(before));
    spoil(kit, 'read', /json$/);
    kit.get(Hero).reset({ gold: 10, level: 4, pets: ['dog'], name: 'Bo', gifts: {} });
    await kit.unity.pause();
    kit.takeErrors();
    await kit.relaunch();
    assert.deepEqual(kit.get(Hero).get(''), { ...before, level: 4, name: 'Bo', gifts: { map: 3 } });
    assert.match(kit.takeErrors().join(), /kept in store.bag.v1.json.unmerged-1/);
    const aside = JSON.parse(kit.unity.files.get(`${FILE}.unmerged-1`));
    assert.deepEqual(aside, { gold: 10, level: 2, pets: ['dog'], name: 'Ann' });
  });

  it('does not write over a file that seemed to be absent when it first looked', async () => {
    const kit = await boot();
    kit.get(Bag).set('items/axe', 1);
    kit.unity.files.set(FILE, good);
    await kit.reload();
    assert.deepEqual(kit.get(Bag).get(''), { gold: 7, items: { sword: 1, axe: 1 } });
  });

  it('saves, once it can, the changes of a player who left while the disk was full', async () => {
    const kit = await boot();
    const mend = spoil(kit, 'write');
    for (const [id, level] of Object.entries({ ada: 5, bob: 6 })) {
      kit.get(Player).signIn(id);
      kit.get(Own).set('level', level);
    }
    kit.get(Player).signIn('ada');
    assert.equal(kit.get(Own).get('level'), 5);
    await kit.unity.frames(3, 1);
    assert.equal(kit.takeErrors().filter((error) => /was not saved/.test(error)).length, 2);
    mend();
    await kit.unity.frames(1, 1);
    await kit.relaunch();
    kit.get(Player).signIn('bob');
    assert.equal(kit.get(Own).get('level'), 6);
  });

  it('refuses a write of what JSON would change, and saves the rest', async () => {
    const kit = await boot();
    const bag = kit.get(Bag);
    bag.listen('gold', kit.game.scope, () => undefined);
    bag.set('list', [1]);
    bag.set('gold', 8);
    const refusal = /The store 'bag' cannot hold .* would not come back/;
    for (const value of [NaN, Infinity, 1n, new Date(0), new Map(), [undefined], { deep: [() => 1] }]) {
      assert.throws(() => bag.set('gold', value), refusal);
      assert.throws(() => bag.update('gold', () => value), refusal);
      assert.throws(() => bag.reset({ gold: value }), refusal);
      await assert.rejects(
        bag.fetch('items/bow', kit.game.scope, async () => value),
        refusal,
      );
      assert.throws(() => kit.get(defineSavedStore('bag', { gold: value })), refusal);
    }
    assert.throws(() => bag.set('list/0', undefined), refusal);
    assert.throws(() => bag.set('items', { axe: [1, NaN] }), /'items\/axe\/1'/);
    const ring = {};
    assert.throws(() => bag.set('items', Object.assign(ring, { ring })), /contains itself/);
    bag.set('items', Object.assign(Object.create(null), { axe: 1, bow: undefined }));
    await kit.reload();
    assert.deepEqual(kit.get(Bag).get(''), { gold: 8, items: { axe: 1 }, list: [1] });
  });

  it('keeps each player apart, even from a listener that hears of the sign-in first', async () => {
    const kit = await boot();
    const ids = ['ann', 'Ann', '../ann', 'a'.repeat(300), 'a'.repeat(301)];
    kit
      .get(Player)
      .id.listen(kit.game.scope, (id) => kit.get(Own).update('level', (n) => n + ids.indexOf(id) + 1));
    kit.get(Own);
    for (const id of ids) kit.get(Player).signIn(id);
    await kit.unity.pause();
    await kit.relaunch();
    const heard = [];
    kit.get(Own).listenGet('level', kit.game.scope, (level) => heard.push(level));
    for (const id of ids) kit.get(Player).signIn(id);
    assert.deepEqual(heard, [1, 2, 3, 4, 5, 6]);
    for (const name of kit.unity.files.keys()) assert.match(name, /^[a-z0-9._-]{1,100}$/);
  });
});
