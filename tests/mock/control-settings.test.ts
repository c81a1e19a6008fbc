import assert from 'node:assert/strict';
import { guidOf } from '../prefabs/unity-files';
import { squarePicture } from '../preview/picture';
import { FILL, node } from '../preview/prefab-text';
import { useScreen } from './layout/screen';

const U = CS.UnityEngine;
const { TMP_InputField, TextMeshProUGUI } = CS.TMPro;
const PICTURE = 'Assets/Flag.png';
const FLAG = { fileID: 21300000, guid: guidOf(PICTURE), type: 3 };
const FILES = { [PICTURE]: squarePicture(1, 2, 3), [`${PICTURE}.meta`]: `guid: ${guidOf(PICTURE)}\n` };

describe("a control's settings", () => {
  const screen = useScreen();

  function showField(kind, label, fields = {}) {
    const parts = { [kind]: { m_TextComponent: `@Label.${label}`, ...fields } };
    screen.show(node('Field', FILL, parts, node('Label', FILL, { [label]: {} })));
    return screen.unity.find('Field').GetComponent(kind);
  }

  for (const [kind, label, type, expected] of [
    ['InputField', 'Text', 'Autocorrected', 'None Default AutoCorrect'],
    ['InputField', 'Text', 'Name', 'Name NamePhonePad Standard'],
    ['InputField', 'Text', 'Pin', 'Integer NumberPad Password'],
    ['TMP_InputField', 'TextMeshProUGUI', 'Name', 'Name Default Standard'],
    ['TMP_InputField', 'TextMeshProUGUI', 'Pin', 'Digit NumberPad Password'],
  ]) {
    it(`follow the content type ${type} of a ${kind}`, () => {
      const field = showField(kind, label);
      const { ContentType, CharacterValidation, InputType } = field.constructor;
      field.contentType = ContentType[type];
      const keyboard = U.TouchScreenKeyboardType[field.keyboardType];
      assert.equal(
        `${CharacterValidation[field.characterValidation]} ${keyboard} ${InputType[field.inputType]}`,
        expected,
      );
    });
  }

  it('make a field a custom one when they depart from its content type', () => {
    const { ContentType, CharacterValidation } = U.UI.InputField;
    const field = showField('InputField', 'Text', { m_KeyboardType: 3 });
    field.keyboardType = U.TouchScreenKeyboardType.URL;
    assert.equal(field.contentType, ContentType.Standard);
    field.characterValidation = CharacterValidation.Integer;
    field.text = '4x2';
    assert.deepEqual([field.contentType, field.text], [ContentType.Custom, '42']);
  });

  it("reach a field's label: its wrapping, and its size", () => {
    const field = showField('TMP_InputField', 'TextMeshProUGUI', { m_LineType: 2 });
    const label = screen.part('Label', TextMeshProUGUI);
    assert.deepEqual([field.multiLine, label.enableWordWrapping], [true, true]);
    Object.assign(field, { lineType: TMP_InputField.LineType.SingleLine, pointSize: 50 });
    assert.deepEqual([field.multiLine, label.enableWordWrapping, label.fontSize], [false, false, 50]);
  });

  it('hold the sprites of its states by value', () => {
    screen.show(node('Buy', FILL, { Button: { m_SpriteState: { m_PressedSprite: FLAG } } }), FILES);
    const button = screen.part('Buy', U.UI.Button);
    const state = button.spriteState;
    state.disabledSprite = state.pressedSprite;
    assert.equal(button.spriteState.disabledSprite, null);
    button.spriteState = state;
    assert.equal(button.spriteState.disabledSprite.name, 'Flag');
  });

  it("show the picture of a dropdown's option, and none for one that has none", () => {
    const m_Options = { m_Options: [{ m_Text: 'Welsh', m_Image: FLAG }, { m_Text: 'Latin' }] };
    const parts = { Dropdown: { m_CaptionImage: '@Icon.Image', m_Options } };
    screen.show(node('Language', FILL, parts, node('Icon', FILL, { Image: {} })), FILES);
    const [dropdown, icon] = [screen.part('Language', U.UI.Dropdown), screen.part('Icon', U.UI.Image)];
    const flag = icon.sprite;
    assert.deepEqual([flag.name, icon.enabled], ['Flag', true]);
    dropdown.value = 1;
    assert.deepEqual([icon.sprite, icon.enabled], [null, false]);
    dropdown.options.Add(new U.UI.Dropdown.OptionData('Breton', flag));
    dropdown.value = 2;
    assert.equal(icon.sprite, flag);
  });

  it('put a toggle in the care of a group, and take it out', () => {
    const toggle = node('Tab', FILL, { Toggle: { m_IsOn: 1 } });
    screen.show(node('Tabs', FILL, {}, toggle));
    const group = screen.unity.find('Tabs').AddComponent(puer.$typeof(U.UI.ToggleGroup));
    group.RegisterToggle(screen.part('Tab', U.UI.Toggle));
    assert.equal(group.AnyTogglesOn(), true);
    group.UnregisterToggle(screen.part('Tab', U.UI.Toggle));
    assert.equal(group.AnyTogglesOn(), false);
  });
});
