import assert from 'node:assert/strict';
import { useScene } from './scene';

const UI = () => CS.UnityEngine.UI;

describe("the mock's controls", () => {
  const scene = useScene();

  it('Toggle: the others of a group switch off first, and the last one lit stays lit', async () => {
    const group = scene.node('Group', [UI().ToggleGroup]);
    const heard = [];
    for (const name of ['a', 'b']) {
      const toggle = scene.control(name, UI().Toggle, group);
      toggle.group = group;
      scene.hear(toggle.onValueChanged, heard, name);
    }
    await scene.unity.frames(1);
    await scene.unity.toggle('b');
    await scene.unity.toggle('b', true);
    await scene.unity.click('b');
    assert.deepEqual(heard, ['a true', 'a false', 'b true', 'b true']);
    assert.equal(scene.unity.tree('Group'), 'Group\n  a [off]\n  b [on]');
  });

  it('Canvas: a nested one has the render mode of its root, and so no event camera in an overlay', () => {
    const raycaster = scene.node('Popup', [CS.UnityEngine.Canvas, UI().GraphicRaycaster]);
    const { renderMode } = raycaster.GetComponent(puer.$typeof(CS.UnityEngine.Canvas));
    assert.deepEqual(
      [renderMode, raycaster.eventCamera],
      [CS.UnityEngine.RenderMode.ScreenSpaceOverlay, null],
    );
  });

  it("Image: another fill method starts from that method's first origin", () => {
    const image = Object.assign(scene.node('Bar', [UI().Image]), { fillOrigin: 1 });
    image.fillMethod = UI().Image.FillMethod.Radial360;
    assert.equal(image.fillOrigin, 1);
    image.fillMethod = UI().Image.FillMethod.Horizontal;
    assert.equal(image.fillOrigin, 0);
  });

  for (const [type, property, least] of [
    ['InputField', 'characterLimit', 0],
    ['Image', 'pixelsPerUnitMultiplier', 0.01],
    ['CanvasScaler', 'scaleFactor', 0.01],
  ]) {
    it(`${type}: ${property} is at least ${least}`, () => {
      const part = Object.assign(scene.node('It', [UI()[type]]), { [property]: -1 });
      assert.equal(part[property], Math.fround(least));
    });
  }

  it('Slider: clamps, rounds a half to even, and fires when its range moves the value', async () => {
    const slider = scene.control('Volume', UI().Slider);
    const heard = scene.hear(slider.onValueChanged);
    Object.assign(slider, { maxValue: 10, wholeNumbers: true, value: 2.5 });
    await scene.unity.slide('Volume', 7.5);
    slider.maxValue = 5;
    slider.SetValueWithoutNotify(-3);
    assert.deepEqual([heard, slider.value], [[2, 8, 5], 0]);
    await assert.rejects(scene.unity.slide('Volume', 6), /6 is outside its range, 0 to 5/);
  });

  it('InputField: a player types key by key, up to the limit, and then the edit ends', async () => {
    const field = scene.control('Name', UI().InputField);
    field.textComponent = scene.node('Label', [UI().Text], field);
    field.characterLimit = 3;
    const heard = scene.hear(field.onValueChanged);
    scene.hear(field.onSubmit, heard, 'submit');
    scene.hear(field.onEndEdit, heard, 'end');
    await scene.unity.type('Name', 'A\tnna', { end: 'submit' });
    assert.deepEqual(heard, ['A', 'An', 'Ann', 'submit Ann', 'end Ann']);
    assert.deepEqual(scene.unity.texts(), ['Ann']);
    field.readOnly = true;
    await assert.rejects(scene.unity.type('Name', 'x'), /it is read-only/);
  });

  it('only the legacy input field limits what a script sets', () => {
    const texts = [UI().InputField, CS.TMPro.TMP_InputField].map(
      (type) => Object.assign(scene.control('Name', type), { characterLimit: 3, text: 'a\0b\ncd' }).text,
    );
    assert.deepEqual(texts, ['abc', 'ab\ncd']);
  });

  it('Dropdown: ignores a value while empty, clamps one later, and shows the choice', async () => {
    const dropdown = scene.control('Language', CS.TMPro.TMP_Dropdown);
    dropdown.captionText = scene.node('Caption', [CS.TMPro.TextMeshProUGUI], dropdown);
    const heard = scene.hear(dropdown.onValueChanged);
    dropdown.value = 1;
    const options = new (puer.$generic(CS.System.Collections.Generic.List$1, CS.System.String))();
    for (const option of ['English', 'Deutsch', 'Suomi']) options.Add(option);
    dropdown.AddOptions(options);
    dropdown.value = 9;
    await scene.unity.choose('Language', 'Deutsch');
    assert.deepEqual([heard, scene.unity.texts()], [[2, 1], ['Deutsch']]);
    await assert.rejects(scene.unity.choose('Language', 'Norsk'), /not among \["English"/);
  });

  it('ScrollRect: a clamped drag stops at the edge, is reported once, and is no click', async () => {
    const scroll = scene.node('List', [UI().ScrollRect]);
    scroll.movementType = UI().ScrollRect.MovementType.Clamped;
    scroll.content = scene.node('Content', [], scroll);
    scroll.content.SetInsetAndSizeFromParentEdge(CS.UnityEngine.RectTransform.Edge.Top, 0, 2920);
    const clicks = scene.hear(scene.control('Row', UI().Button, scroll.content).onClick);
    await scene.unity.frames(1);
    const heard = scene.hear(scroll.onValueChanged);
    await scene.unity.drag('Row', { y: 250 });
    await scene.unity.drag('Row', { y: 5000 });
    assert.deepEqual([heard.map(({ y }) => y), clicks], [[0.75, 0], []]);
  });

  it('a text shows as a player would read it', () => {
    const legacy = scene.node('Legacy', [UI().Text]);
    const mesh = scene.node('Mesh', [CS.TMPro.TextMeshProUGUI]);
    legacy.text = mesh.text = '<size=999>a<noparse><b></noparse>\\u0041\\n';
    assert.deepEqual(scene.unity.texts(), ['a<noparse></noparse>\\u0041\\n', 'a<b>A\n']);
    Object.assign(mesh, { richText: false, parseCtrlCharacters: false });
    assert.deepEqual(scene.unity.texts('Mesh'), ['<size=999>a<noparse><b></noparse>A\\n']);
  });

  it('an event keeps its list while it runs, and a listener that throws stops the rest', async () => {
    const { onClick } = scene.control('Go', UI().Button);
    const log = [];
    const second = () => log.push('second');
    onClick.AddListener(() => onClick.RemoveListener(second));
    onClick.AddListener(second);
    onClick.AddListener(() => assert.fail('third'));
    onClick.AddListener(() => log.push('fourth'));
    await scene.unity.click('Go');
    await scene.unity.click('Go');
    onClick.RemoveAllListeners();
    assert.deepEqual([log, scene.unity.takeErrors().length], [['second'], 2]);
  });
});
