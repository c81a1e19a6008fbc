// The finger lands on the middle of the scene, which is the origin of its space. A pixel is one unit.
import { equal } from '../expect';
import { Modal } from '../stage';

function addButton(t) {
  const heard = [];
  const note = (what) => (x, y) => heard.push(`${what} ${Math.round(x)},${Math.round(y)}`);
  const button = t
    .add(CS.UnityEngine.UI.Image)
    .gameObject.AddComponent(puer.$typeof(CS.UnityEngine.UI.Button));
  t.view.onClick(button, () => heard.push('click'));
  return { button, heard, note, press: () => t.host.Press(button.gameObject) };
}

export const gestures = {
  async 'a tap goes down, up, and clicks'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onPointer(button, { down: note('down'), up: note('up') });
    await press();
    await t.host.Lift();
    equal(heard, ['down 0,0', 'up 0,0', 'click']);
  },

  async 'a button that is not interactable has no gestures'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onPointer(button, { down: note('down'), up: note('up') });
    button.interactable = false;
    await press();
    await t.host.Lift();
    equal(heard, []);
  },

  async 'a node that is hidden while pressed still gets its up'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onPointer(button, { up: note('up') });
    await press();
    button.gameObject.SetActive(false);
    await t.frames(1);
    await t.host.Lift();
    equal(heard, ['up 0,0']);
  },

  async 'a long press fires once, in real time, and in place of the click'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onLongPress(button, note('held'), { seconds: 0.2 });
    CS.UnityEngine.Time.timeScale = 0;
    for (const frames of [6, 40]) {
      await press();
      await t.frames(frames);
      await t.host.Lift();
    }
    equal(heard, ['click', 'held 0,0']);
  },

  async 'a long press is no click though its listener has ended meanwhile'(t) {
    const { button, heard, press } = addButton(t);
    const stop = t.view.onLongPress(button, () => stop(), { seconds: 0.2 });
    await press();
    await t.frames(40);
    await t.host.Lift();
    equal(heard, []);
  },

  async 'a drag starts where the pointer went down, and is no click'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onDrag(button, { start: note('start'), move: note('move'), end: note('end') });
    await press();
    await t.host.MoveBy(40, 40);
    await t.host.MoveBy(60, 0);
    await t.host.Lift();
    equal(heard, ['start 0,0', 'move 40,40', 'move 100,40', 'end 100,40']);
  },

  async 'a modal layer stops a drag from moving but not from ending'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onDrag(button, { move: note('move'), end: note('end') });
    await press();
    await t.host.MoveBy(40, 0);
    await t.game.scenes.addSubLayers(Modal);
    await t.host.MoveBy(60, 0);
    await t.host.Lift();
    equal(heard, ['move 40,0', 'end 100,0']);
  },

  async 'a gesture that is stopped leaves the button as it was'(t) {
    const { button, heard, note, press } = addButton(t);
    t.view.onDrag(button, { move: note('move') })();
    await press();
    await t.host.MoveBy(40, 0);
    await t.host.Lift();
    equal(heard, ['click']);
  },
};
