import assert from 'node:assert/strict';
import { launchOrReload } from '../../../../TsProject/runtime/unity/reload';
import { Away, items, range, useList } from './rig';

describe("the player's place in a list", () => {
  const boot = useList();

  async function at130(options) {
    const rig = await boot({}, options);
    rig.list.setItems(items(100, 200));
    rig.list.offset = 3040;
    return rig;
  }

  const all = items(100, 200);
  const without = (from, to) => all.filter(({ id }) => id < from || id >= to);
  for (const [change, next, id, top] of [
    ['items arrive above', items(80, 200), 130, -40],
    ['items go from above', items(120, 200), 130, -40],
    ['its own item goes', without(130, 131), 131, 60],
    ['its own item moves to the end', [...without(130, 131), { id: 130 }], 131, 60],
    ['all that is in view goes', without(125, 160), 160, 0],
    ['an item comes between each two', all.flatMap(({ id }) => [{ id }, { id: id + 1000 }]), 130, -40],
    ['the order is reversed, which keeps the offset', [...all].reverse(), 169, -40],
  ]) {
    it(`holds when ${change}`, async () => {
      const { list, unity, boxOf } = await at130();
      list.setItems(next);
      await unity.frames(2);
      assert.equal(boxOf(id).top, top);
    });
  }

  for (const [kind, options, first] of [
    ['a plain list shows them', {}, 80],
    ['a list that loads more there stays with its item', { onNearStart() {} }, 100],
    ['a list that snaps stays on its page', { snap: 'start' }, 100],
  ]) {
    it(`when items arrive before the very start, ${kind}`, async () => {
      const { list, unity, boxOf } = await at130(options);
      await unity.frames(1);
      list.offset = 0;
      list.setItems(items(80, 200));
      await unity.frames(2);
      assert.equal(boxOf(first).top, 0);
    });
  }

  it('holds when rows above it, and its own, change height', async () => {
    const heights = new Map();
    const { list, boxOf } = await at130({ size: ({ id }) => heights.get(id) ?? 100 });
    heights.set(110, 700).set(130, 300);
    for (const id of heights.keys()) list.refresh(id);
    assert.deepEqual([boxOf(130).top, boxOf(131).top, list.offset], [-40, 260, 3640]);
  });

  it('holds in a grid as the device turns, again and again', async () => {
    const { list, unity, boxOf, shown } = await boot({ row: { size: [270, 270] } });
    list.setItems(items(0, 1000));
    list.offset = 40 * 270;
    for (let turn = 0; turn < 3; turn++) {
      unity.setScreenSize(1920, 1080);
      await unity.frames(2);
      assert.equal(boxOf(160).top, 0);
      unity.setScreenSize(1080, 1920);
      await unity.frames(2);
      assert.deepEqual(shown(), range(160, 192));
    }
  });

  it('is plain data, which can be set before the items come', async () => {
    const { list, unity, boxOf } = await at130();
    const place = JSON.parse(JSON.stringify(list.place));
    list.setItems([]);
    list.place = place;
    await unity.frames(2);
    list.setItems(items(0, 200));
    assert.equal(boxOf(130).top, -40);
  });

  for (const [absence, leaveAndReturn] of Object.entries({
    'another scene': async ({ game, unity }) => {
      void game.scenes.goTo(Away);
      await unity.settle();
      await unity.pressBack();
    },
    'a hot reload': async ({ unity, definition }) => {
      launchOrReload(definition);
      await unity.wait(0.5);
    },
    "the app's death": async ({ unity, definition }) => {
      await unity.pause();
      unity.kill();
      await unity.boot(definition);
    },
  })) {
    it(`comes back after ${absence}, though items have arrived above`, async () => {
      let first = 100;
      const rig = await boot({}, {}, (list) => list.setItems(items(first, 200)));
      rig.list.offset = 3040;
      first = 0;
      await leaveAndReturn(rig);
      assert.equal(rig.boxOf(130).top, -40);
    });
  }

  it('is an item as soon as an offset has found its items, even before the first layout', async () => {
    const { boxOf } = await boot({}, {}, (list) => {
      list.setItems(items(100, 200));
      list.offset = 3040;
      list.setItems(items(80, 200));
    });
    assert.equal(boxOf(130).top, -40);
  });

  it('comes back in a chat, though its item is the last of a first batch', async () => {
    const rig = await boot({}, { stickToEnd: true }, (list) => {
      for (const end of [51, 200]) list.setItems(items(0, end));
    });
    await rig.list.scrollTo(50);
    void rig.game.scenes.goTo(Away);
    await rig.unity.settle();
    await rig.unity.pressBack();
    assert.equal(rig.shown()[0], 50);
  });

  const HEADER = { id: -1 };

  async function backToHeaderAlone() {
    const rig = await boot({}, {}, (list) => list.setItems([HEADER]));
    rig.list.setItems([HEADER, ...items(0, 200)]);
    await rig.list.scrollTo(100);
    for (let trip = 0; trip < 2; trip++) {
      void rig.game.scenes.goTo(Away);
      await rig.unity.settle();
      await rig.unity.pressBack();
    }
    return rig;
  }

  it('waits for its item, though a header and a first page come before it', async () => {
    const { list, unity, boxOf } = await backToHeaderAlone();
    await unity.drag('Scroll', { y: 100 });
    list.setItems([HEADER, ...items(0, 50)]);
    await unity.frames(2);
    assert.equal(boxOf(-1).top, 0);
    list.setItems([HEADER, ...items(0, 200)]);
    assert.equal(boxOf(100).top, 0);
  });

  for (const [choice, choose] of Object.entries({
    'the player scrolls': ({ unity }) => unity.drag('Scroll', { y: 300 }),
    'the game sets the offset that it has': ({ list }) => (list.offset = 0),
  })) {
    it(`waits no longer once ${choice}`, async () => {
      const rig = await backToHeaderAlone();
      rig.list.setItems([HEADER, ...items(0, 50)]);
      await choose(rig);
      const before = rig.shown();
      rig.list.setItems([HEADER, ...items(0, 200)]);
      assert.deepEqual(rig.shown(), before);
    });
  }

  it('takes in how far the list was pulled past its end, when a page comes there', async () => {
    const { list, unity, boxOf } = await boot({}, {}, (each) => each.setItems(items(0, 60)));
    await list.scrollTo(59);
    const finger = await unity.press('Scroll');
    for (let step = 0; step < 10; step++) await finger.moveBy(0, 60);
    await unity.wait(1);
    list.setItems(items(0, 200));
    await unity.wait(1);
    await finger.lift();
    await unity.wait(1);
    const [{ place }, { top }] = [list, boxOf(59)];
    assert.ok(top < 1800);
    list.offset = 0;
    list.place = place;
    assert.equal(boxOf(59).top, top);
  });

  it('sticks to the end until the player scrolls away, and again once they are back', async () => {
    const { list, unity, shown } = await boot({}, { stickToEnd: true, size: 'measured' });
    const upTo = (end) => range(0, end).map((id) => ({ id, height: 60 + (id % 5) * 50 }));
    for (const end of [3, 50, 51]) {
      list.setItems(upTo(end));
      assert.equal(shown().at(-1), end - 1);
    }
    await unity.drag('Scroll', { y: -500 });
    const before = shown();
    list.setItems(upTo(60));
    assert.deepEqual(shown(), before);
    await list.scrollTo(59, { align: 'end' });
    unity.setScreenSize(1080, 2400);
    await unity.frames(2);
    list.setItems(upTo(70));
    assert.equal(shown().at(-1), 69);
  });
});
