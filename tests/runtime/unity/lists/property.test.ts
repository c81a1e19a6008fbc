import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Row, useList } from './rig';

const SPACING = 10;
const height = fc.integer({ min: 60, max: 700 });
const step = fc.oneof(
  fc.record({ insert: fc.array(height, { minLength: 1, maxLength: 30 }), at: fc.nat() }),
  fc.record({ remove: fc.integer({ min: 1, max: 12 }), at: fc.nat() }),
  fc.record({ resize: height, at: fc.nat() }),
  fc.record({ turn: fc.constantFrom([1080, 1920], [1920, 1080], [1080, 2400]) }),
  fc.record({ scroll: fc.integer({ min: -2500, max: 2500 }) }),
  fc.record({ glide: fc.constantFrom('start', 'center', 'end', 'nearest'), at: fc.nat() }),
  fc.record({ jump: fc.constantFrom('start', 'center', 'end', 'nearest'), at: fc.nat() }),
);

const isHeader = ({ id }) => id % 11 === 0;
const size = (item) => item.height;
const LISTS = {
  'given heights': [{}, () => ({ size })],
  'measured heights': [{}, () => ({ size: 'measured' })],
  'a chat': [{}, () => ({ size: 'measured', stickToEnd: true })],
  'a grid with headers': [
    { row: { size: [500, 100] } },
    (template) => ({ size, templates: [{ when: isHeader, cell: Row, template, size }] }),
  ],
};

/** The cells are consecutive items, each its own height, in rows that touch and that cover the viewport. */
function check({ list, shown, boxOf, scrollRect }, all) {
  const view = scrollRect.viewport.rect.height;
  const visible = all.filter(({ id }) => list.cellOf(id));
  const first = all.indexOf(visible[0]);
  assert.deepEqual(visible, all.slice(first, first + visible.length));
  assert.deepEqual(
    shown(),
    visible.map(({ id }) => id).sort((a, b) => a - b),
  );
  assert.equal(visible.length > 0, all.length > 0);
  const rows = [];
  for (const { id, height: wanted } of visible) {
    const box = boxOf(id);
    assert.equal(box.height, wanted);
    if (rows.at(-1)?.top !== box.top) rows.push({ top: box.top, bottom: -Infinity, right: -Infinity });
    const row = rows.at(-1);
    assert.ok(box.left >= row.right, 'cells overlap');
    Object.assign(row, { bottom: Math.max(row.bottom, box.top + box.height), right: box.left + box.width });
  }
  rows.forEach(({ top, bottom }, index) => {
    assert.ok(bottom >= 0 && top <= view, 'a row is out of view');
    assert.ok(
      index === 0
        ? top <= (first === 0 ? 0 : SPACING)
        : Math.abs(top - rows[index - 1].bottom - SPACING) < 0.2,
      'a gap',
    );
  });
  const isShort = visible.length === all.length;
  assert.ok(isShort || rows.at(-1).bottom >= view - SPACING - 0.2, 'a gap at the end');
}

describe('a list under inserts, removals, resizes, turns and scrolls', () => {
  const boot = useList();

  for (const [name, [layout, options]] of Object.entries(LISTS)) {
    it(`shows the right rows, with no gap or overlap: ${name}`, async () => {
      const rig = await boot(layout, (header) => ({ spacing: SPACING, ...options(header) }));
      const { list, unity, scrollRect } = rig;
      const property = fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
        let [all, nextId, gliding] = [[], 0, undefined];
        list.setItems(all);
        unity.setScreenSize(1080, 1920);
        for (const { insert, remove, resize, turn, scroll, jump, glide, at = 0 } of steps) {
          const index = at % (all.length + (insert ? 1 : 0)) || 0;
          const top = all.find(({ id }) => list.cellOf(id));
          const before = top &&
            !gliding && {
              place: all.indexOf(top),
              top: rig.boxOf(top.id).top,
              isAtEnd: list.cellOf(all.at(-1).id) || (list.offset === 0 && name !== 'a chat'),
            };
          all = [...all];
          if (insert) all.splice(index, 0, ...insert.map((each) => ({ id: nextId++, height: each })));
          if (remove) all.splice(index, remove);
          if (resize && all[index]) all[index] = { ...all[index], height: resize };
          if (insert ?? remove ?? resize) list.setItems(all);
          if (turn) unity.setScreenSize(...turn);
          if (jump && all[index]) void list.scrollTo(all[index].id, { align: jump });
          if (glide && all[index]) {
            const { id } = all[index];
            const own = (gliding = list.scrollTo(id, { align: glide, seconds: 0.1 }).then(() => {
              if (gliding === own) gliding = undefined;
            }));
          }
          if (scroll) {
            const furthest = Math.max(0, scrollRect.content.rect.height - scrollRect.viewport.rect.height);
            const y = Math.max(0, Math.min(list.offset + scroll, furthest));
            scrollRect.content.anchoredPosition = new CS.UnityEngine.Vector2(0, y);
          }
          await unity.frames(1);
          check(rig, all);
          if (jump && all[index]) assert.ok(list.cellOf(all[index].id));
          if (insert && before && index <= before.place && !before.isAtEnd && !layout.row)
            assert.equal(rig.boxOf(top.id).top, before.top);
        }
      });
      await fc.assert(property, { seed: 17, numRuns: Number(process.env.LIST_RUNS ?? 12) });
    });
  }
});
