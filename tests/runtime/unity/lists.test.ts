import assert from 'node:assert/strict';
import { BaseViewComponent, CellList, defineGame, defineScene, screen, ScrollList } from 'puerstage';
import { createUnity } from 'puerstage/mock';
import { EquipmentPrefab, ItemCellPrefab } from '../../../TsProject/sample/generated/prefabs';

const Bag = defineScene('bag');
const upTo = (count) => Array.from({ length: count }, (_, id) => ({ id }));

class Cell extends BaseViewComponent {
  prefab = ItemCellPrefab;
  show({ id }, scope) {
    this.setText(this.ui.nameText, `#${id}`);
    scope.add(() => released.push(id));
  }
}

let unity, view, released;
const keep = (created) => (view = created);
const shownIds = () => unity.texts().flatMap((text) => (text.startsWith('#') ? Number(text.slice(1)) : []));
const options = () => ({ cell: Cell, template: view.ui.itemCell, key: ({ id }) => id });

describe('lists', () => {
  beforeEach(async () => {
    class View extends BaseViewComponent {
      prefab = EquipmentPrefab;
      init = () => keep(this);
    }
    released = [];
    unity = createUnity({ project: '.' });
    await unity.boot(defineGame({ start: Bag, screens: [screen(Bag, View)] }));
  });
  afterEach(() => unity.dispose());

  it('keep order, reuse cells, and end the scope of what a cell showed', () => {
    const list = new CellList(view, options());
    list.setItems(upTo(3));
    const { gameObjects } = unity.counts;
    list.setItems([{ id: 7 }, { id: 2 }]);
    list.setItems([{ id: 2 }, { id: 9 }, { id: 7 }]);
    assert.deepEqual([shownIds(), unity.counts.gameObjects], [[2, 9, 7], gameObjects]);
    assert.deepEqual(released.slice(0, 2), [0, 1]);
  });

  it('refuse a key that is used twice, and change nothing', () => {
    const list = new CellList(view, options());
    list.setItems(upTo(2));
    assert.throws(() => list.setItems([{ id: 5 }, { id: 5 }]), /have the key '5'/);
    assert.deepEqual(shownIds(), [0, 1]);
  });

  it('make no more objects for 10,000 items than for 100, wherever they are scrolled to', async () => {
    const offsets = [];
    const list = new ScrollList(view, {
      ...options(),
      scrollRect: view.ui.items,
      onScroll: (at) => offsets.push(at),
    });
    const scrollTo = async (y) => {
      view.ui.items.content.anchoredPosition = new CS.UnityEngine.Vector2(0, y);
      await unity.frames(1);
    };
    list.setItems(upTo(100));
    await scrollTo(100);
    const { gameObjects } = unity.counts;
    list.setItems(upTo(10_000));
    await scrollTo(340 * 2000 + 100);
    assert.equal(unity.counts.gameObjects, gameObjects);
    assert.deepEqual(
      shownIds().sort(),
      upTo(15).map(({ id }) => 6000 + id),
    );
    assert.deepEqual(offsets, [100, 680_100]);
  });

  it('scroll back when the list becomes shorter than the offset', () => {
    const list = new ScrollList(view, { ...options(), scrollRect: view.ui.items });
    list.setItems(upTo(1000));
    list.offset = 50_000;
    list.setItems(upTo(2));
    assert.deepEqual([list.offset, shownIds().sort()], [0, [0, 1]]);
  });
});
