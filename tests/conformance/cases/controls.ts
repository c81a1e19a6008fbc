import { equal } from '../expect';

/** The values that `control` fires from now on. */
export function record(t, control, heard = []) {
  t.view.onChange(control, (value) => heard.push(value));
  return heard;
}

export function addDropdown(t, type) {
  const dropdown = t.add(type);
  for (const text of ['a', 'b', 'c']) dropdown.options.Add(new type.OptionData(text));
  return dropdown;
}

export function addToggles(t, count) {
  const group = t.add(CS.UnityEngine.UI.ToggleGroup);
  return Array.from({ length: count }, (_, index) => {
    const toggle = t.add(CS.UnityEngine.UI.Toggle);
    toggle.isOn = index === 0;
    toggle.group = group;
    return toggle;
  });
}

export const controls = {
  'a Toggle fires for a new value only, even while inactive'(t) {
    const toggle = t.add(CS.UnityEngine.UI.Toggle);
    const heard = record(t, toggle);
    toggle.gameObject.SetActive(false);
    for (const isOn of [true, true, false]) toggle.isOn = isOn;
    toggle.SetIsOnWithoutNotify(true);
    equal([heard, toggle.isOn], [[true, false], true]);
  },

  'in a ToggleGroup the others fire first, and the lit one stays lit'(t) {
    const [first, second] = addToggles(t, 2);
    const heard = record(t, second, record(t, first));
    second.isOn = true;
    second.isOn = false;
    equal([heard, first.isOn, second.isOn], [[false, true, true], false, true]);
  },

  'a Slider clamps, rounds halves to even, and fires when its range moves it'(t) {
    const slider = t.add(CS.UnityEngine.UI.Slider);
    const heard = record(t, slider);
    slider.maxValue = 10;
    slider.wholeNumbers = true;
    for (const value of [2.5, 3.5, 99]) slider.value = value;
    slider.maxValue = 6;
    equal(heard, [2, 4, 10, 6]);
  },

  'an InputField applies its limit and keeps to one line'(t) {
    const field = t.add(CS.UnityEngine.UI.InputField);
    const heard = record(t, field);
    field.characterLimit = 4;
    field.text = 'a\nb\tcde';
    field.text = null;
    equal(heard, ['abcd', '']);
  },

  'a TMP_InputField applies no limit to what a script sets'(t) {
    const field = t.add(CS.TMPro.TMP_InputField);
    const heard = record(t, field);
    field.characterLimit = 2;
    field.text = '灯籠 🏮';
    equal(heard, ['灯籠 🏮']);
  },

  'a dropdown clamps to its options, and with none ignores a value'(t) {
    for (const type of [CS.UnityEngine.UI.Dropdown, CS.TMPro.TMP_Dropdown]) {
      const [empty, full] = [t.add(type), addDropdown(t, type)];
      const heard = record(t, full, record(t, empty));
      empty.value = full.value = 7;
      equal([heard, empty.value], [[2], 0]);
    }
  },

  'a CanvasGroup takes interaction from what is beneath it'(t) {
    const group = t.add(CS.UnityEngine.CanvasGroup);
    const button = t.add(CS.UnityEngine.UI.Button, group.transform);
    group.interactable = false;
    equal([button.interactable, button.IsInteractable()], [true, false]);
  },

  'an Image clamps its fill, and a Text turns null into nothing'(t) {
    const [image, label] = [t.add(CS.UnityEngine.UI.Image), t.add(CS.UnityEngine.UI.Text)];
    image.fillAmount = -1;
    label.text = null;
    equal([image.fillAmount, label.text], [0, '']);
  },
};
