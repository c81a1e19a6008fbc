import assert from 'node:assert/strict';
import { Assets, defineTransition, ScrollList } from 'puerstage';
import { Engine } from '../../../../TsProject/runtime/unity/engine';
import { ItemCell } from '../../../../TsProject/sample/equipment/item-cell';
import { Equipment, Stage } from '../../../../TsProject/sample/routes';
import { playFromMain } from '../../../sample/play';

describe('opening a screen with a list', () => {
  const session = playFromMain();

  /** For each frame from the first that has the bag: how many cells it has, and whether any of it is on the screen. */
  async function open(options) {
    const { unity, game } = session;
    void game.scenes.goTo(Equipment, {}, options);
    const frames = [];
    for (let frame = 0; frame < 12; frame++) {
      await unity.frames(1);
      const [bag] = unity.findAll('Equipment');
      if (bag)
        frames.push({
          cells: unity.findAll('ItemCell').length,
          isSeen: bag.transform.anchoredPosition.x < 1080,
        });
    }
    await unity.settle();
    return { frames, all: unity.findAll('ItemCell').length };
  }

  it('makes a few cells a frame while its transition hides it, and has them all when it is first seen', async () => {
    const { frames, all } = await open();
    frames.forEach(({ cells }, index) => assert.ok(cells - (frames[index - 1]?.cells ?? 0) <= 3));
    const firstSeen = frames.findIndex(({ isSeen }) => isSeen);
    assert.ok(all >= 12 && firstSeen > 0 && firstSeen <= 6);
    assert.equal(frames[firstSeen].cells, all);
  });

  it('makes them all in its first frame under a transition that may show it at once', async () => {
    const { frames, all } = await open({ transition: defineTransition({ enter() {}, exit() {} }) });
    assert.deepEqual(frames[0], { cells: all, isSeen: true });
  });

  it('makes them all in its first frame when it slides in from beside a parent that is in full view', async () => {
    session.unity.find('Scenes').transform.anchorMax = new CS.UnityEngine.Vector2(0.5, 1);
    const { frames, all } = await open();
    assert.deepEqual(frames[0], { cells: all, isSeen: true });
  });

  it('reports a cell that cannot be made once, and lets the transition go on', async () => {
    ItemCell.prototype.init = () => assert.fail('No cell today.');
    try {
      const { frames } = await open();
      assert.equal(frames.at(-1).isSeen, true);
    } finally {
      delete ItemCell.prototype.init;
    }
    assert.equal(session.unity.takeErrors().length, 1);
  });

  it('holds no transition for a list that is made in a paused view', async () => {
    const { unity, game } = session;
    await open();
    const view = game.scenes.screens.findView(game.scenes.current);
    void game.scenes.goTo(Stage);
    view.scope.pause();
    view.gameObject.SetActive(false);
    new ScrollList(view, {
      scrollRect: view.ui.items,
      cell: ItemCell,
      template: view.ui.itemCell,
      key: String,
    });
    await unity.wait(0.1);
    assert.equal(game.get(Engine).entrances.isHeld, false);
    view.scope.resume();
    await unity.settle();
  });

  it("uses a preloaded prefab's classes beforehand, one new class a frame", async () => {
    const { unity, game } = session;
    await unity.frames(20);
    const frames = [];
    const member = (type) => ({ path: [], type: () => (frames.push(game.clock.frame), type) });
    const { Slider, Toggle } = CS.UnityEngine.UI;
    const inner = { members: { toggle: member(Toggle) } };
    void game
      .get(Assets)
      .preload({ key: 'UI/Mail', members: { slider: member(Slider), inner: { path: [], prefab: inner } } });
    await unity.frames(5);
    assert.deepEqual([frames.length, frames[1] - frames[0]], [2, 1]);
  });
});
