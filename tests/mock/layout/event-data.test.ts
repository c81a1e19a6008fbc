import assert from 'node:assert/strict';
import { box, FILL, node } from '../../preview/prefab-text';
import { button, stockScrollView, useScreen } from './screen';

const U = CS.UnityEngine;
const { EventSystem, PointerEventData, RaycastResult } = U.EventSystems;
const LEFT = box(100, 100, 200, 100);
const picture = (name, rect, fields = {}) => node(name, rect, { Image: fields });
const dataWith = (members) => Object.assign(new PointerEventData(EventSystem.current), members);

describe("a script's raycast", () => {
  const screen = useScreen();
  const newList = () => new (puer.$generic(CS.System.Collections.Generic.List$1, RaycastResult))();
  const namesIn = (hits) => [...hits].map(({ gameObject }) => gameObject.name);
  const onBuy = () => dataWith({ position: new U.Vector2(200, 1770) });

  beforeEach(() =>
    screen.show([
      picture('Back', FILL),
      picture('Aside', box(400, 100, 200, 100)),
      button('Buy', LEFT, picture('Label', FILL, { m_RaycastTarget: 0 })),
      picture('Badge', LEFT),
    ]),
  );

  it('replaces what a list holds with all that is hit, the topmost first', () => {
    const hits = newList();
    hits.Add(new RaycastResult());
    EventSystem.current.RaycastAll(onBuy(), hits);
    assert.deepEqual(namesIn(hits), ['Badge', 'Buy', 'Back']);
    const first = hits.get_Item(0);
    assert.deepEqual([first.isValid, first.screenPosition.x], [true, 200]);
    first.gameObject = null;
    assert.deepEqual([first.isValid, hits.get_Item(0).isValid], [false, true]);
    assert.throws(() => EventSystem.current.RaycastAll(onBuy(), []), /was given a JS array/);
  });

  it('of one raycaster adds to the list, and keeps to its own canvas', () => {
    const add = (type) => screen.unity.find('Buy').AddComponent(puer.$typeof(type));
    add(U.Canvas);
    const [raycaster, hits] = [add(U.UI.GraphicRaycaster), newList()];
    raycaster.Raycast(onBuy(), hits);
    raycaster.Raycast(onBuy(), hits);
    assert.deepEqual(namesIn(hits), ['Buy', 'Buy']);
    assert.equal(hits.get_Item(0).module, raycaster);
  });
});

describe('event data', () => {
  const screen = useScreen();

  function attach(name, messages) {
    screen.unity.mockComponent('Game.Script', { messages });
    screen.unity.find(name).AddComponent(puer.$typeof(CS.Game.Script));
  }

  it("that a script makes starts as uGUI's does, and can be used up", () => {
    screen.show([]);
    const data = dataWith({});
    const { pointerId, clickCount, useDragThreshold, pointerCurrentRaycast, used } = data;
    assert.deepEqual(
      [pointerId, clickCount, useDragThreshold, pointerCurrentRaycast.isValid, used, data.IsScrolling()],
      [-1, 0, true, false, false, false],
    );
    data.Use();
    assert.equal(data.used, true);
  });

  it('of a finger says what it landed on, and what it is over', async () => {
    const unity = screen.show([picture('Slot', box(400, 100, 200, 100)), picture('Card', LEFT)]);
    const heard = [];
    attach('Card', {
      OnDrag: ({ pointerPressRaycast, pointerCurrentRaycast }) =>
        heard.push(`${pointerPressRaycast.gameObject.name} ${pointerCurrentRaycast.gameObject?.name}`),
      OnEndDrag: ({ pointerId, clickCount }) => heard.push(pointerId, clickCount),
    });
    const finger = await unity.press('Card');
    for (const x of [150, 150]) await finger.moveBy(x, 0);
    await finger.lift();
    assert.deepEqual(heard, ['Card undefined', 'Card Slot', 0, 1]);
  });

  it('lets a slider follow a move that is too short to be a drag', async () => {
    const handle = picture('Handle', { size: [20, 0] });
    const unity = screen.show(node('Volume', LEFT, { Slider: { m_HandleRect: '@Handle' } }, handle));
    await unity.drag('Handle', { x: 4 });
    assert.equal(screen.part('Volume', U.UI.Slider).value.toFixed(2), '0.02');
  });

  it("is matched by Input's touch, which has all the moves of its frame", async () => {
    const unity = screen.show(button('Pad', FILL));
    const steps = [];
    assert.equal(U.Input.touches.Length, 0);
    attach('Pad', { Update: () => steps.push(U.Input.touches.get_Item(0).deltaPosition.x) });
    const finger = await unity.press('Pad');
    await unity.frames(1);
    for (const x of [20, 30]) await finger.moveBy(x, 0);
    await unity.frames(2);
    assert.deepEqual(steps, [0, 50, 0]);
  });

  it('can be passed on to a scroll view, to scroll it and to stop it', () => {
    screen.show(stockScrollView(500, { m_Horizontal: 0, m_ScrollSensitivity: 10, m_MovementType: 2 }));
    const view = screen.part('View', U.UI.ScrollRect);
    const turn = (x, y) => {
      view.OnScroll(dataWith({ scrollDelta: new U.Vector2(x, y) }));
      return Math.round(view.content.anchoredPosition.y);
    };
    assert.deepEqual([turn(0, -3), turn(2, -1), turn(0, 99)], [30, 50, 0]);
    view.velocity = new U.Vector2(0, 500);
    view.OnInitializePotentialDrag(dataWith({}));
    assert.equal(view.velocity.y, 0);
  });
});
