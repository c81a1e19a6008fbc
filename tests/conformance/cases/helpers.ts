import { derive, Store } from 'puerstage';
import { equal, matches } from '../expect';
import { Modal, Other } from '../stage';
import { addDropdown, addToggles, record } from './controls';

const storeOf = (t, state) => new Store(state, { onError: t.game.onError });

export const helpers = {
  'text is literal unless markup is asked for'(t) {
    const [label, mesh] = [t.add(CS.UnityEngine.UI.Text), t.add(CS.TMPro.TextMeshProUGUI)];
    const name = '<size=999>\\u0041\\n';
    t.view.setText(label, name);
    t.view.setText(mesh, `${name}\0!`);
    equal([label.text, label.supportRichText], [name, false]);
    equal(
      [mesh.text, mesh.richText, mesh.parseCtrlCharacters],
      ['<size=999>\\\u200bu0041\\n!', false, false],
    );
    for (const each of [label, mesh]) t.view.setRichText(each, '<b>A</b>');
    equal([label.supportRichText, mesh.richText, mesh.text], [true, true, '<b>A</b>']);
  },

  'setText repeats a value after something else wrote the label'(t) {
    const label = t.add(CS.UnityEngine.UI.Text);
    t.view.setText(label, 'mine');
    label.text = 'theirs';
    t.view.setText(label, 'mine');
    equal(label.text, 'mine');
  },

  'bindText follows a path until it is stopped'(t) {
    const [label, store] = [t.add(CS.UnityEngine.UI.Text), storeOf(t, {})];
    const stop = t.view.bindText(label, store.at('gold'));
    equal(label.text, '');
    store.set('gold', 0);
    stop();
    store.set('gold', 2);
    equal(label.text, '0');
  },

  'every kind of control binds both ways, and is silent when the store sets it'(t) {
    const { UI } = CS.UnityEngine;
    for (const [control, key, stored, entered] of [
      [t.add(UI.Toggle), 'isOn', true, false],
      [t.add(UI.Slider), 'value', 0.25, 0.5],
      [t.add(UI.InputField), 'text', 'Ann', ''],
      [t.add(CS.TMPro.TMP_InputField), 'text', 'Ann', 'Bo'],
      [addDropdown(t, UI.Dropdown), 'value', 1, 2],
      [addDropdown(t, CS.TMPro.TMP_Dropdown), 'value', 1, 0],
    ]) {
      const store = storeOf(t, {});
      const heard = record(t, control);
      t.view.bindTwoWay(control, store, 'form/value');
      store.set('form/value', stored);
      equal([control[key], heard], [stored, []]);
      control[key] = entered;
      equal(store.get('form/value'), entered);
    }
  },

  'a bound field shows tags as typed'(t) {
    const field = t.add(CS.TMPro.TMP_InputField);
    field.textComponent = t.add(CS.TMPro.TextMeshProUGUI, field.transform);
    t.view.bindTwoWay(field, storeOf(t, { name: '<b>' }), 'name');
    equal([field.richText, field.textComponent.richText], [false, false]);
  },

  async 'under a modal layer, a change to a bound control is undone'(t) {
    const store = storeOf(t, { volume: 0.5, easy: true, hard: false });
    const slider = t.add(CS.UnityEngine.UI.Slider);
    const [easy, hard] = addToggles(t, 2);
    for (const [path, control] of Object.entries({ volume: slider, easy, hard }))
      t.view.bindTwoWay(control, store, path);
    const change = () => {
      slider.value = 1;
      hard.isOn = true;
      equal(store.get(''), { volume: slider.value, easy: easy.isOn, hard: hard.isOn });
      return store.get('');
    };
    await t.game.scenes.addSubLayers(Modal);
    equal(change(), { volume: 0.5, easy: true, hard: false });
    await t.game.scenes.goBack();
    await t.frames(1);
    equal(change(), { volume: 1, easy: false, hard: true });
  },

  async 'the toggles of a group share one value, and a choice that is not stored is undone'(t) {
    const store = storeOf(t, { level: 0 });
    const toggles = addToggles(t, 3);
    const shown = () => [store.get('level'), toggles.findIndex(({ isOn }) => isOn)];
    toggles.forEach((toggle, level) => {
      const isChosen = derive([store.at('level')], (chosen) => chosen === level);
      t.view.bindValue(toggle, isChosen, (isOn) => isOn && level < 2 && store.set('level', level));
    });
    toggles[1].isOn = true;
    equal(shown(), [1, 1]);
    toggles[2].isOn = true;
    await t.frames(2);
    equal(shown(), [1, 1]);
  },

  'a bound control shows what the store kept of a change'(t) {
    const [field, store] = [t.add(CS.UnityEngine.UI.InputField), storeOf(t, { code: '' })];
    t.view.bindValue(field, store.at('code'), (text) => {
      if (text === '?') throw new Error('no such code');
      store.set('code', text.toUpperCase());
    });
    for (const typed of ['ab', 'aB', '?']) {
      field.text = typed;
      equal(field.text, 'AB');
    }
    matches(t.errors.pop(), /'home'.*no such code/);
  },

  async 'under a modal layer a submit is dropped, but the end of an edit is heard'(t) {
    const field = t.add(CS.TMPro.TMP_InputField);
    const heard = [];
    t.view.onSubmit(field, (text) => heard.push(`submit ${text}`));
    t.view.onEvent(field.onEndEdit, (text) => heard.push(`end ${text}`));
    field.onSubmit.Invoke('a');
    await t.game.scenes.addSubLayers(Modal);
    field.onSubmit.Invoke('b');
    field.onEndEdit.Invoke('b');
    equal(heard, ['submit a', 'end b']);
  },

  async 'listeners and bindings end with the view'(t) {
    const toggle = t.add(CS.UnityEngine.UI.Toggle, CS.PuerStage.Bridge.Current.Ui.Root);
    const [heard, store] = [record(t, toggle), storeOf(t, { isOn: false })];
    t.view.bindTwoWay(toggle, store, 'isOn');
    await t.game.scenes.goTo(Other);
    toggle.isOn = true;
    equal([heard, store.get('isOn')], [[], false]);
    CS.UnityEngine.Object.Destroy(toggle.gameObject);
  },

  async 'an image shows the last sprite asked for, and holds no other'(t) {
    for (const key of ['sword', 'shield']) t.host.AddSprite(key);
    const image = t.add(CS.UnityEngine.UI.Image);
    const idle = t.host.OpenIds;
    t.view.setSprite(image, 'sword');
    t.view.setSprite(image, 'shield');
    equal(image.enabled, false);
    await t.frames(5);
    t.view.setSprite(image, 'shield');
    equal([image.sprite.name, image.enabled, t.host.OpenIds], ['shield', true, idle + 1]);
    t.view.setSprite(image, undefined);
    equal([image.sprite, image.enabled, t.host.OpenIds], [null, false, idle]);
    t.view.setSprite(image, 'sword');
    await t.game.scenes.goTo(Other);
    equal(t.host.OpenIds, idle);
  },

  async 'a missing sprite is reported, and tried afresh the next time'(t) {
    const image = t.add(CS.UnityEngine.UI.Image);
    t.view.setSprite(image, 'late');
    await t.frames(5);
    matches(t.errors.pop(), /'home' failed in setSprite: 'late' could not be loaded/);
    t.host.AddSprite('late');
    t.view.setSprite(image, 'late');
    await t.frames(5);
    equal(image.sprite.name, 'late');
  },
};
