// The expected figures are worked out by hand from uGUI's rules.
import assert from 'node:assert/strict';
import { createUnity } from 'puerstage/mock';
import { instantiate } from '../../TsProject/mock/engine/instantiate';
import { layOut } from '../../TsProject/preview/layout/lay-out';
import { scaleFor } from '../../TsProject/preview/layout/scaler';
import { useProjects } from '../prefabs/unity-files';
import { box, FILL, node, prefabText } from './prefab-text';

const PADDING = { m_Left: 10, m_Right: 30, m_Top: 5, m_Bottom: 15 };
const CENTRE = 4;
const LOWER_RIGHT = 8;
const PREFERRED = 2;

const line = (fields = {}) => ({ m_ChildForceExpandWidth: 0, m_ChildForceExpandHeight: 0, ...fields });
const wanting = (name, fields) => node(name, {}, { LayoutElement: fields });
const cells = (count) => [...'ABCDE'.slice(0, count)].map((name) => node(name, {}));

/** Stands for a text: 600 wide on one line, and 20 high for each line that it breaks into. */
const measure = ({ rectTransform }, axis) =>
  axis === 'x' ? 600 : 20 * Math.ceil(600 / rectTransform.rect.width);

describe("the preview's layout", () => {
  const write = useProjects();

  /** Gives each object's `[left, top, width, height]` within its parent. */
  async function place(parts, ...children) {
    const root = node('Root', box(0, 0, 400, 200), parts, ...children);
    const unity = createUnity({ project: write({ 'Assets/Resources/Root.prefab': prefabText(root) }) });
    const { GameObject, Object: UnityObject, Resources } = CS.UnityEngine;
    const asset = Resources.Load('Root', puer.$typeof(GameObject));
    const shown = instantiate(asset, unity.$root.transform);
    layOut(shown, measure);
    const boxes = shown.$subtree().map(({ name, transform: { rect, localPosition, parent } }) => {
      const left = localPosition.x + rect.x - parent.rect.x;
      const top = parent.rect.y + parent.rect.height - (localPosition.y + rect.y + rect.height);
      const figures = [left, top, rect.width, rect.height].map((figure) => Math.round(figure) + 0);
      return [name.replace('(Clone)', ''), figures];
    });
    UnityObject.DestroyImmediate(shown);
    await unity.dispose();
    return Object.fromEntries(boxes);
  }

  it('gives each child of a row what it prefers, and shares the rest among the flexible', async () => {
    const { A, B, C } = await place(
      { HorizontalLayoutGroup: line({ m_Padding: PADDING, m_Spacing: 10 }) },
      wanting('A', { m_PreferredWidth: 100, m_PreferredHeight: 50 }),
      wanting('B', { m_PreferredWidth: 40, m_FlexibleWidth: 1, m_FlexibleHeight: 1 }),
      wanting('C', { m_FlexibleWidth: 3, m_PreferredHeight: 999 }),
    );
    assert.deepEqual({ A, B, C }, { A: [10, 5, 100, 50], B: [120, 5, 90, 180], C: [220, 5, 150, 180] });
  });

  it('shrinks crowded children alike towards their minimums, and no further', async () => {
    const row = (least) =>
      place(
        { HorizontalLayoutGroup: line() },
        wanting('A', { m_MinWidth: least, m_PreferredWidth: 600 }),
        wanting('B', { m_PreferredWidth: 200 }),
      );
    assert.deepEqual((await row(100)).B, [314, 0, 86, 0]);
    assert.deepEqual((await row(500)).B, [500, 0, 0, 0]);
  });

  it('aligns children that keep their own size, in reverse if asked, and passes over an ignored one', async () => {
    const own = { m_ChildControlWidth: 0, m_ChildControlHeight: 0 };
    const { A, B, Badge } = await place(
      { VerticalLayoutGroup: line({ ...own, m_ChildAlignment: LOWER_RIGHT, m_ReverseArrangement: 1 }) },
      node('A', { size: [100, 30] }),
      node('Badge', box(7, 8, 9, 10), { LayoutElement: { m_IgnoreLayout: 1 } }),
      node('B', { size: [60, 50] }),
    );
    assert.deepEqual(
      { A, B, Badge },
      { A: [300, 170, 100, 30], B: [340, 120, 60, 50], Badge: [7, 8, 9, 10] },
    );
  });

  it('settles widths first, so that a fitter follows a text that wraps in a nested group', async () => {
    const { Root, Words, Footer } = await place(
      { VerticalLayoutGroup: line({ m_Padding: PADDING }), ContentSizeFitter: { m_VerticalFit: PREFERRED } },
      node(
        'Row',
        {},
        { HorizontalLayoutGroup: line() },
        wanting('Icon', { m_MinWidth: 160 }),
        node('Words', {}, { Text: {} }),
      ),
      node('Footer', {}, { Text: {}, LayoutElement: { m_PreferredHeight: 12 } }),
    );
    assert.deepEqual(Words, [160, 0, 200, 60]);
    assert.deepEqual(Footer, [10, 65, 360, 12]);
    assert.deepEqual(Root.slice(2), [400, 92]);
  });

  const grid = (fields) => ({ m_CellSize: { x: 100, y: 40 }, m_Spacing: { x: 20, y: 10 }, ...fields });
  const corners = (boxes) =>
    Object.values(boxes)
      .slice(1)
      .map(([left, top]) => `${left},${top}`)
      .join(' ');

  for (const [behaviour, fields, expected] of [
    ['wraps at its width', {}, '0,0 120,0 240,0 0,50'],
    ['is aligned as one block', { m_ChildAlignment: CENTRE }, '30,55 150,55 270,55 30,105'],
    ['starts from any corner', { m_StartCorner: 3 }, '240,50 120,50 0,50 240,0'],
    [
      'fills columns first',
      { m_StartAxis: 1, m_Constraint: 2, m_ConstraintCount: 3 },
      '0,0 0,50 0,100 120,0',
    ],
    ['reaches its fixed number of rows', { m_Constraint: 2, m_ConstraintCount: 3 }, '0,0 120,0 0,50 0,100'],
  ]) {
    it(`has a grid that ${behaviour}`, async () => {
      assert.equal(corners(await place({ GridLayoutGroup: grid(fields) }, ...cells(4))), expected);
    });
  }

  it('fits a grid to the rows that its width makes', async () => {
    const parts = { GridLayoutGroup: grid({}), ContentSizeFitter: { m_VerticalFit: PREFERRED } };
    assert.deepEqual((await place(parts, ...cells(5))).Root.slice(2), [400, 90]);
  });

  it('keeps an aspect ratio inside a parent, or around it', async () => {
    const square = (name, mode) =>
      node(name, {}, { AspectRatioFitter: { m_AspectMode: mode, m_AspectRatio: 1 } });
    const { Inside, Around } = await place({}, square('Inside', 3), square('Around', 4));
    assert.deepEqual({ Inside, Around }, { Inside: [100, 0, 200, 200], Around: [0, -100, 400, 400] });
  });

  it("moves a slider's fill and handle to its value", async () => {
    const { Fill, Handle } = await place(
      { Slider: { m_Value: 0.25, m_Direction: 1, m_FillRect: '@Fill', m_HandleRect: '@Handle' } },
      node('Fill', FILL),
      node('Handle', { size: [20, 0] }),
    );
    assert.deepEqual({ Fill, Handle }, { Fill: [300, 0, 100, 200], Handle: [290, 0, 20, 200] });
  });

  it('scales a canvas by each of the rules of a CanvasScaler', () => {
    const scale = (match) => scaleFor({ width: 100, height: 100, match }, { width: 400, height: 900 });
    assert.deepEqual(['expand', 'shrink', 0, 1, 0.5].map(scale), [4, 9, 4, 9, 6]);
  });
});
