import assert from 'node:assert/strict';
import { box, FILL, node } from '../../preview/prefab-text';
import { button, useScreen } from './screen';

const U = CS.UnityEngine;
const LEFT = box(100, 100, 200, 100);
const RIGHT = box(400, 100, 200, 100);
const picture = (name, rect, ...children) => node(name, rect, { Image: {} }, ...children);

describe('a finger on the mock', () => {
  const screen = useScreen();

  function clicksOn(name) {
    const clicks = [];
    screen.part(name, U.UI.Button).onClick.$listen(() => clicks.push(name));
    return clicks;
  }

  function attach(name, messages) {
    screen.unity.mockComponent(`Game.${name}`, { messages });
    screen.unity.find(name).AddComponent(puer.$typeof(CS.Game[name]));
  }

  for (const [what, moves, expected] of [
    ['is no click if it lifts beside the button', [300], []],
    ['is a click if it stays within the button', [40], ['Buy']],
    ['is a click if it slides off and comes back', [300, -300], ['Buy']],
  ]) {
    it(what, async () => {
      const unity = screen.show(button('Buy', LEFT));
      const clicks = clicksOn('Buy');
      const finger = await unity.press('Buy');
      for (const x of moves) await finger.moveBy(x, 0);
      await finger.lift();
      assert.deepEqual(clicks, expected);
    });
  }

  it('is no click on a button that was covered while it was down', async () => {
    const unity = screen.show([button('Buy', LEFT), picture('Popup', FILL)]);
    unity.find('Popup').SetActive(false);
    const clicks = clicksOn('Buy');
    const finger = await unity.press('Buy');
    unity.find('Popup').SetActive(true);
    await unity.frames(1);
    await finger.lift();
    assert.deepEqual(clicks, []);
  });

  it('enters all that is around what it hits, and a script that only hears of that takes no press', async () => {
    const unity = screen.show(picture('Panel', LEFT, button('Buy', FILL, picture('Icon', FILL))));
    const heard = [];
    for (const name of ['Icon', 'Panel'])
      attach(name, {
        OnPointerEnter: () => heard.push(`into ${name}`),
        OnPointerExit: () => heard.push(`out of ${name}`),
      });
    await unity.click('Buy');
    assert.deepEqual(heard, ['into Icon', 'into Panel', 'out of Icon', 'out of Panel']);
    assert.equal(U.EventSystems.EventSystem.current.currentSelectedGameObject, unity.find('Buy'));
  });

  it('gives every handler the same event data, and heeds what they write to it', async () => {
    const unity = screen.show(button('Buy', LEFT));
    const [clicks, heard] = [clicksOn('Buy'), []];
    attach('Buy', {
      OnBeginDrag(data) {
        data.position.x = 0;
        data.eligibleForClick = false;
      },
      OnDrag: (data) => heard.push(data.dragging, data.pointerDrag.name, data.position.x),
    });
    await unity.drag('Buy', { x: 20 });
    assert.deepEqual([clicks, heard], [[], [true, 'Buy', 220]]);
  });

  for (const [blocks, expected] of [
    [false, ['Card on Slot', 'end']],
    [true, ['end']],
  ]) {
    it(`drops on what lies under it, with a dragged card that ${blocks ? 'is' : 'is not'} in the way`, async () => {
      const unity = screen.show([picture('Slot', RIGHT), picture('Card', LEFT)]);
      const heard = [];
      attach('Slot', { OnDrop: (data) => heard.push(`${data.pointerDrag.name} on Slot`) });
      attach('Card', {
        OnDrag({ position }) {
          this.transform.position = new U.Vector3(position.x, position.y, 0);
          screen.part('Card', U.UI.Image).raycastTarget = blocks;
        },
        OnEndDrag: () => heard.push('end'),
      });
      await unity.drag('Card', { x: 300 });
      assert.deepEqual(heard, expected);
    });
  }

  it('lands and lifts on a slider, a field and a dropdown, and takes the slider by its handle', async () => {
    const control = (name, y, parts, ...children) =>
      node(name, box(100, y, 200, 100), { Image: {}, ...parts }, ...children);
    const unity = screen.show([
      control('Volume', 100, { Slider: { m_HandleRect: '@Handle' } }, picture('Handle', { size: [20, 0] })),
      control('Name', 300, { InputField: {} }),
      control('Level', 500, { Dropdown: { m_Options: { m_Options: [{ m_Text: 'Easy' }] } } }),
    ]);
    const heard = [];
    screen.part('Volume', U.UI.Slider).onValueChanged.$listen((value) => heard.push(value));
    for (const name of ['Volume', 'Name', 'Level'])
      attach(name, { OnPointerDown: () => heard.push(name), OnPointerUp: () => heard.push('up') });
    await unity.slide('Volume', 0.75);
    await unity.type('Name', 'Ada');
    await unity.choose('Level', 'Easy');
    assert.deepEqual(heard, ['Volume', 0.75, 'up', 'Name', 'up', 'Level', 'up']);
  });

  it('clicks a dropdown, and not the button that it is in', async () => {
    const fields = { m_Options: { m_Options: [{ m_Text: 'Easy' }] } };
    const unity = screen.show(button('Row', LEFT, node('Level', FILL, { Image: {}, Dropdown: fields })));
    const clicks = clicksOn('Row');
    await unity.choose('Level', 'Easy');
    assert.deepEqual(clicks, []);
  });

  it('is over the UI only while something lies under it', async () => {
    const unity = screen.show(button('Buy', LEFT));
    const isOver = () => U.EventSystems.EventSystem.current.IsPointerOverGameObject(0);
    const finger = await unity.press('Buy');
    assert.equal(isOver(), true);
    await finger.moveBy(300, 0);
    assert.equal(isOver(), false);
  });

  it('is a touch that has moved, in the frame after it does', async () => {
    const unity = screen.show(button('Pad', FILL));
    const phases = [];
    attach('Pad', { Update: () => phases.push(U.TouchPhase[U.Input.GetTouch(0).phase]) });
    const finger = await unity.press('Pad');
    await unity.frames(1);
    await finger.moveBy(50, 0);
    await unity.frames(2);
    assert.deepEqual(phases, ['Began', 'Moved', 'Stationary']);
  });

  it("fires an EventTrigger's entries for entering and for a drop", async () => {
    const unity = screen.show([picture('Slot', RIGHT), picture('Card', LEFT)]);
    const { EventTrigger, EventTriggerType } = U.EventSystems;
    const { triggers } = unity.find('Slot').AddComponent(puer.$typeof(EventTrigger));
    const heard = [];
    for (const name of ['PointerEnter', 'Drop']) {
      const entry = Object.assign(new EventTrigger.Entry(), { eventID: EventTriggerType[name] });
      entry.callback.$listen(() => heard.push(name));
      triggers.Add(entry);
    }
    attach('Card', { OnDrag: () => undefined });
    await unity.drag('Card', { x: 300 });
    assert.deepEqual(heard, ['PointerEnter', 'Drop']);
  });
});
