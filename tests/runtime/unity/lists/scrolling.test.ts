import assert from 'node:assert/strict';
import { items, useList } from './rig';

describe('scrolling a list', () => {
  const boot = useList();

  for (const [align, top] of [
    ['start', 0],
    ['center', 810],
    ['end', 1620],
    ['nearest', 1620],
  ]) {
    it(`to the ${align} of an item, past rows that were never measured`, async () => {
      const { list, boxOf } = await boot({}, { size: 'measured' });
      list.setItems(items(0, 1000).map(({ id }) => ({ id, height: id === 500 ? 300 : 37 + (id % 9) * 20 })));
      assert.equal(await list.scrollTo(500, { align }), true);
      assert.equal(boxOf(500).top, top);
    });
  }

  it('to the nearest moves nothing for an item in view, and refuses a key that no item has', async () => {
    const { list } = await boot({}, {}, (each) => each.setItems(items(0, 100)));
    list.offset = 150;
    await list.scrollTo(5, { align: 'nearest' });
    assert.equal(list.offset, 150);
    assert.throws(() => list.scrollTo(100), /No item of the list has the key '100'/);
  });

  it('over time arrives though items come meanwhile, and gives way to the player', async () => {
    const { list, unity, boxOf } = await boot({}, {}, (each) => each.setItems(items(50, 200)));
    const arrival = list.scrollTo(150, { seconds: 0.5 });
    await unity.frames(5);
    assert.ok(list.offset > 0 && list.offset < 10_000);
    list.setItems(items(0, 200));
    await unity.settle();
    assert.deepEqual([await arrival, boxOf(150).top], [true, 0]);

    const second = list.scrollTo(0, { seconds: 1 });
    await unity.frames(3);
    await unity.drag('Scroll', { y: 50 });
    assert.deepEqual([await second, list.cellOf(0)], [false, undefined]);
  });

  const GRID = { row: { size: [270, 270] } };

  it('over time arrives when it is asked to before the first layout', async () => {
    let arrival;
    const { unity, boxOf } = await boot({ ...GRID, isFlatAtFirst: true }, {}, (list) => {
      list.setItems(items(0, 400));
      arrival = list.scrollTo(200, { align: 'center', seconds: 0.3 });
    });
    await unity.wait(1);
    assert.deepEqual([await arrival, boxOf(200).top], [true, 825]);
  });

  for (const [change, make] of Object.entries({
    'most items leave': ({ list }) => list.setItems(items(0, 800).filter(({ id }) => id % 4 === 0)),
    'the grid gains columns': ({ unity }) => unity.setScreenSize(1920, 1080),
  })) {
    it(`over time arrives, and never turns back, when ${change} on the way`, async () => {
      const rig = await boot(GRID, {}, (each) => each.setItems(items(0, 800)));
      const arrival = rig.list.scrollTo(400, { seconds: 1 });
      await rig.unity.frames(3);
      make(rig);
      const offsets = [];
      for (let frame = 0; frame < 60; frame++)
        offsets.push(await rig.unity.frames(1).then(() => rig.list.offset));
      assert.deepEqual([await arrival, rig.boxOf(400).top], [true, 0]);
      assert.deepEqual(
        offsets,
        offsets.toSorted((a, b) => a - b),
      );
    });
  }

  it('over time stops where it is when its item leaves', async () => {
    const { list, unity } = await boot({}, {}, (each) => each.setItems(items(0, 200)));
    const arrival = list.scrollTo(150, { seconds: 1 });
    await unity.frames(5);
    const { offset } = list;
    list.setItems(items(0, 150));
    await unity.wait(1);
    assert.deepEqual([await arrival, list.offset], [false, offset]);
  });

  for (const [key, offset] of [
    [3, 0],
    [30, 1180],
  ]) {
    it(`to the nearest place of item ${key} waits for the viewport's size`, async () => {
      const { list } = await boot({ isFlatAtFirst: true }, {}, (each) => {
        each.setItems(items(0, 100));
        void each.scrollTo(key, { align: 'nearest' });
      });
      assert.equal(list.offset, offset);
    });
  }

  for (const align of ['start', 'end']) {
    it(`a chat to the ${align} of its last item sticks there, though more came on the way`, async () => {
      const { list, unity, shown } = await boot({}, { stickToEnd: true }, (each) =>
        each.setItems(items(0, 50)),
      );
      await list.scrollTo(5);
      void list.scrollTo(49, { align, seconds: 0.3 });
      for (const end of [75, 90]) {
        await unity.frames(3);
        list.setItems(items(0, end));
        await unity.wait(1);
        assert.equal(shown().at(-1), end - 1);
      }
    });
  }

  for (const [kind, size] of [
    ['equal', () => 400],
    ['unequal', ({ id }) => 300 + 40 * id],
  ]) {
    it(`keeps a page of ${kind} cards centred when the centred one leaves, and as the device turns`, async () => {
      const row = { min: [0, 0], max: [0, 1], size: [100, 0] };
      const { list, unity, boxOf, scrollRect } = await boot(
        { row, isVertical: false },
        { size, snap: 'center' },
        (each) => each.setItems(items(0, 20)),
      );
      const offCentre = () => boxOf(6).left + boxOf(6).width / 2 - scrollRect.viewport.rect.width / 2;
      await list.scrollTo(5, { align: 'center' });
      list.setItems(items(0, 20).filter(({ id }) => id !== 5));
      assert.equal(offCentre(), 0);
      unity.setScreenSize(1920, 1080);
      await unity.frames(2);
      assert.ok(Math.abs(offCentre()) < 0.1);
    });
  }

  it('resolves to true from init, though a page is added as it arrives', async () => {
    let arrival, made;
    const { unity, boxOf } = await boot({}, { onNearEnd: () => made.setItems(items(0, 200)) }, (list) => {
      (made = list).setItems(items(0, 60));
      arrival = list.scrollTo(35);
    });
    await unity.frames(2);
    assert.deepEqual([await arrival, boxOf(35).top], [true, 0]);
  });

  it('resolves to false in a chat that has gone on past the item', async () => {
    const { list, unity } = await boot({}, { stickToEnd: true }, (each) => each.setItems(items(0, 50)));
    await list.scrollTo(5);
    const arrival = list.scrollTo(49, { seconds: 0.3 });
    list.setItems(items(0, 90));
    await unity.wait(1);
    assert.equal(await arrival, false);
  });

  it('to the nearest place waits for the heights of rows that are hidden', async () => {
    const { list, unity, scrollRect, boxOf } = await boot({}, { size: 'measured' });
    scrollRect.gameObject.SetActive(false);
    list.setItems(items(0, 50).map(({ id }) => ({ id, height: 300 })));
    void list.scrollTo(15, { align: 'nearest' });
    scrollRect.gameObject.SetActive(true);
    await unity.frames(1);
    assert.equal(boxOf(15).top, 1620);
  });

  const CARDS = { row: { min: [0, 0], max: [0, 1], size: [100, 0] }, isVertical: false };

  it('keeps a carousel still at an end where its card cannot be aligned, as cards come or the device turns', async () => {
    const { list, unity } = await boot(CARDS, { size: () => 500, snap: 'center' }, (each) =>
      each.setItems(items(0, 5)),
    );
    await list.scrollTo(4, { align: 'center' });
    list.setItems(items(0, 20));
    assert.equal(list.offset, 1420);
    unity.setScreenSize(1920, 1080);
    await unity.frames(2);
    list.offset = 0;
    unity.setScreenSize(1080, 1920);
    await unity.frames(2);
    assert.equal(list.offset, 0);
  });

  it('brings a carousel to another page when the one that it glides to leaves', async () => {
    const { list, unity } = await boot(CARDS, { size: 'viewport', snap: 'center' }, (each) =>
      each.setItems(items(0, 10)),
    );
    void list.scrollTo(1, { align: 'center', seconds: 1 });
    await unity.frames(20);
    list.setItems(items(0, 10).filter(({ id }) => id !== 1));
    await unity.wait(1);
    assert.equal(list.offset % 1080, 0);
  });

  it('tells once of each end that comes near', async () => {
    const told = [];
    const { list, unity } = await boot(
      {},
      { onNearStart: () => told.push('start'), onNearEnd: () => told.push('end') },
    );
    const after = async (change) => {
      change();
      await unity.frames(2);
      return told.splice(0);
    };
    assert.deepEqual(await after(() => list.setItems(items(0, 100))), ['start']);
    assert.deepEqual(await after(() => (list.offset = 4000)), []);
    assert.deepEqual(await after(() => (list.offset = 7000)), ['end']);
    assert.deepEqual(await after(() => (list.offset = 8000)), []);
    assert.deepEqual(await after(() => list.setItems(items(0, 100))), []);
    assert.deepEqual(await after(() => list.setItems(items(0, 105))), ['end']);
  });

  it('snaps back from a short drag, on from a long one or a flick, and stays on its page as the device turns', async () => {
    const pages = [];
    const options = { size: 'viewport', snap: 'center', onPage: ({ id }) => pages.push(id) };
    const row = { min: [0, 0], max: [0, 1], size: [100, 0] };
    const { list, unity, shown } = await boot({ row, isVertical: false }, options, (each) =>
      each.setItems(items(0, 5)),
    );
    await unity.drag('Scroll', { x: -200 });
    assert.equal(list.offset, 0);
    await unity.drag('Scroll', { x: -700 });
    assert.equal(list.offset, 1080);
    const finger = await unity.press('Scroll');
    for (let frame = 0; frame < 4; frame++) await finger.moveBy(-30, 0).then(() => unity.frames(1));
    await finger.lift();
    await unity.settle();
    assert.equal(list.offset, 2160);
    unity.setScreenSize(1920, 1080);
    await unity.frames(2);
    assert.deepEqual([shown(), pages], [[2], [0, 1, 2]]);
  });

  it('asks for pages until the view is full, though a footer stays last', async () => {
    let count = 3;
    const fill = (list) => list.setItems([...items(0, count), { id: -1 }]);
    const onNearEnd = () => {
      count += 3;
      fill(rig.list);
    };
    const rig = await boot({}, { onNearEnd });
    fill(rig.list);
    await rig.unity.frames(10);
    assert.equal(count, 39);
  });
});
