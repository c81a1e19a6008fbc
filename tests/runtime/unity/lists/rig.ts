import { BaseViewComponent, defineGame, definePrefab, defineScene, screen, ScrollList } from 'puerstage';
import { createUnity } from 'puerstage/mock';
import { useProjects } from '../../../prefabs/unity-files';
import { FILL, node, prefabText } from '../../../preview/prefab-text';

export const Page = defineScene('page');
export const Away = defineScene('away');
export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
export const items = (from, to) => range(from, to).map((id) => ({ id }));
export const ROW = { min: [0, 1], max: [1, 1], size: [0, 100] };

/** The box of `part` in `frame`, from its top left. */
export function boxIn(frame, part) {
  const { xMin, yMax, width, height } = part.rect;
  const corner = frame.InverseTransformPoint(part.TransformPoint(new CS.UnityEngine.Vector3(xMin, yMax, 0)));
  const box = { left: corner.x - frame.rect.xMin, top: frame.rect.yMax - corner.y, width, height };
  return Object.fromEntries(
    Object.entries(box).map(([name, value]) => [name, Math.round(value * 10) / 10 + 0]),
  );
}

/** Shows `#id`, and prefers the item's `height`. */
export class Row extends BaseViewComponent {
  show({ id, height = -1 }) {
    const { Text, LayoutElement } = CS.UnityEngine.UI;
    this.setText(this.gameObject.GetComponentInChildren(puer.$typeof(Text)), `#${id}`);
    this.gameObject.GetComponent(puer.$typeof(LayoutElement)).preferredHeight = height;
  }
}

const STRETCHING = {
  m_ChildControlWidth: 1,
  m_ChildControlHeight: 1,
  m_ChildForceExpandWidth: 1,
  m_ChildForceExpandHeight: 1,
};

const template = (name, rect) =>
  node(name, rect, { Image: {}, Button: {}, LayoutElement: {} }, node(`${name}Label`, FILL, { Text: {} }));

/** With `isFlatAtFirst` the viewport has no size until the first layout, as in Unity's stock Scroll View. */
function pageOf({ row = ROW, group = {}, isVertical = true, isFlatAtFirst = false }) {
  const scroll = {
    m_Content: '@Content',
    m_Viewport: '@Viewport',
    m_Vertical: +isVertical,
    m_Horizontal: +!isVertical,
  };
  const content = node(
    'Content',
    FILL,
    group,
    template('Row', row),
    template('Header', { ...ROW, size: [0, 60] }),
  );
  return node(
    'Page',
    FILL,
    isFlatAtFirst ? { VerticalLayoutGroup: STRETCHING } : {},
    node(
      'Scroll',
      isFlatAtFirst ? { size: [0, 0] } : FILL,
      { Image: {}, ScrollRect: scroll },
      node('Viewport', FILL, { RectMask2D: {} }, content),
    ),
  );
}

/** Gives a suite a way to boot a screen that is one ScrollList. `options` may be a function of the header's template. */
export function useList() {
  const write = useProjects();
  let unity;
  afterEach(() => unity?.dispose());

  return async (layout = {}, options = {}, fill = () => undefined) => {
    unity = createUnity({ project: write({ 'Assets/Resources/Page.prefab': prefabText(pageOf(layout)) }) });
    const rig = {
      unity,
      shown: () =>
        unity
          .texts()
          .map((text) => Number(text.slice(1)))
          .sort((a, b) => a - b),
      boxOf: (id) => boxIn(rig.scrollRect.viewport, rig.list.cellOf(id).transform),
    };
    class View extends BaseViewComponent {
      prefab = definePrefab('Page', {
        scroll: { path: ['Scroll'], type: () => CS.UnityEngine.UI.ScrollRect },
      });
      init() {
        const scrollRect = (rig.scrollRect = this.ui.scroll);
        const [row, header] = ['Row', 'Header'].map((name) => scrollRect.content.Find(name));
        header.gameObject.SetActive(false);
        const more = typeof options === 'function' ? options(header) : options;
        rig.list = new ScrollList(this, {
          scrollRect,
          cell: Row,
          template: row,
          key: ({ id }) => id,
          ...more,
        });
        fill(rig.list);
      }
    }
    rig.definition = defineGame({
      start: Page,
      resume: true,
      screens: [screen(Page, View), screen(Away, BaseViewComponent)],
    });
    rig.game = await unity.boot(rig.definition);
    return rig;
  };
}
