import assert from 'node:assert/strict';
import { BaseMediator, partOf } from 'puerstage';
import { TavernPrefab } from '../../../../TsProject/sample/generated/prefabs';
import { items, range, Row, useList } from './rig';

const PADDING = { m_Padding: { m_Left: 10, m_Right: 30, m_Top: 20, m_Bottom: 40 } };
const FITTER = { ContentSizeFitter: { m_VerticalFit: 2 } };
/** Unity saves as 0 whatever a layout group sets. */
const DRIVEN = { min: [0, 0], size: [0, 0] };
const grid = (fields) => ({
  GridLayoutGroup: { ...PADDING, m_CellSize: { x: 200, y: 150 }, m_Spacing: { x: 5, y: 15 }, ...fields },
});

describe("a list's layout", () => {
  const boot = useList();
  const hundred = (list) => list.setItems(items(0, 100));

  it("is a grid group's: its cell size, padding, spacing and alignment", async () => {
    const { boxOf, scrollRect } = await boot(
      { row: DRIVEN, group: { ...grid({ m_ChildAlignment: 2 }), ...FITTER } },
      {},
      hundred,
    );
    assert.deepEqual(boxOf(6), { left: 235, top: 185, width: 200, height: 150 });
    assert.equal(scrollRect.content.rect.height, 20 + 20 * 165 - 15 + 40);
  });

  it("has a grid group's fixed number of columns, or sideways of rows", async () => {
    const group = grid({ m_Constraint: 2, m_ConstraintCount: 2 });
    const { boxOf } = await boot({ row: DRIVEN, group, isVertical: false }, {}, hundred);
    assert.deepEqual(boxOf(3), { left: 215, top: 185, width: 200, height: 150 });
  });

  it('measures the rows of a group that sets their heights', async () => {
    const line = { ...PADDING, m_Spacing: 8, m_ChildControlWidth: 1, m_ChildControlHeight: 1 };
    const { list, boxOf } = await boot({ row: DRIVEN, group: { VerticalLayoutGroup: line, ...FITTER } });
    list.setItems(range(0, 50).map((id) => ({ id, height: 50 + id })));
    assert.deepEqual(boxOf(2), { left: 10, top: 137, width: 1040, height: 52 });
  });

  for (const row of [
    { size: [1080 / 7, 100] },
    { size: [154.29, 100] },
    { min: [0, 1], max: [1 / 7, 1], size: [0, 100] },
  ]) {
    it(`has seven columns of ${JSON.stringify(row)}`, async () => {
      const { boxOf } = await boot({ row }, {}, hundred);
      assert.deepEqual([boxOf(6).top, boxOf(7).top], [0, 100]);
    });
  }

  it('gives a header a row of its own among the cells of a grid', async () => {
    class Header extends Row {}
    const templates = (template) => ({
      templates: [{ when: ({ id }) => id % 6 === 0, cell: Header, template }],
    });
    const { list, boxOf } = await boot({ row: { size: [360, 100] } }, templates, hundred);
    assert.deepEqual(
      range(0, 8).map((id) => boxOf(id).top),
      [0, 60, 60, 60, 160, 160, 260, 320],
    );
    list.offset = 2600;
    assert.deepEqual(
      [list.cellOf(60) instanceof Header, list.cellOf(61) instanceof Header, boxOf(60).width],
      [true, false, 1080],
    );
  });

  it('measures rows that were filled while their panel was off, though for less than a frame', async () => {
    const { list, unity, scrollRect, boxOf } = await boot({}, { size: 'measured' });
    scrollRect.gameObject.SetActive(false);
    list.setItems(items(0, 50).map(({ id }) => ({ id, height: 250 })));
    scrollRect.gameObject.SetActive(true);
    await unity.frames(1);
    assert.equal(boxOf(1).top, 250);
  });

  it('is for the size that it is shown at, though it got items at another while it was hidden', async () => {
    const { list, unity, scrollRect, boxOf } = await boot({ row: { size: [270, 270] } }, {}, (each) =>
      each.setItems(items(0, 200)),
    );
    const before = boxOf(5);
    scrollRect.gameObject.SetActive(false);
    unity.setScreenSize(1920, 1080);
    await unity.frames(2);
    list.setItems(items(0, 201));
    unity.setScreenSize(1080, 1920);
    scrollRect.gameObject.SetActive(true);
    await unity.frames(1);
    assert.deepEqual(boxOf(5), before);
  });

  it('refuses a size that is no positive number, and changes nothing', async () => {
    const { list, shown } = await boot({}, { size: ({ height = 100 }) => height });
    list.setItems(items(0, 2));
    for (const height of [0, -1, NaN, Infinity])
      assert.throws(() => list.setItems([{ id: 7, height }]), /size of the item '7' of a list is/);
    assert.deepEqual(shown(), [0, 1]);
  });

  it('gives each cell a mediator of its own', async () => {
    const views = new Set();
    class Mediator extends BaseMediator {
      didRegister = () => views.add(this.view);
    }
    const { list } = await boot({}, { mediator: Mediator }, (each) => each.setItems(items(0, 3)));
    assert.deepEqual(
      [...views],
      range(0, 3).map((id) => list.cellOf(id)),
    );
  });

  it('refuses a part of a template that lies outside it', () => {
    assert.throws(() => partOf(TavernPrefab, 'line', ['day']), /'day' is not inside 'line'/);
  });

  it('exchanges the cell of an item that a refresh finds to be a header', async () => {
    let header;
    const { list, boxOf } = await boot({ row: { size: [270, 270] } }, (template) => ({
      templates: [{ when: ({ id }) => id === header, cell: Row, template }],
    }));
    list.setItems(items(0, 20));
    list.refresh((header = 1));
    assert.deepEqual([boxOf(1), boxOf(2).top], [{ left: 0, top: 270, width: 1080, height: 60 }, 330]);
  });
});
