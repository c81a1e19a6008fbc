import assert from 'node:assert/strict';
import { useScene } from './scene';

const U = CS.UnityEngine;
const itemsOf = (array) => Array.from({ length: array.Length }, (_, index) => array.get_Item(index));

describe("TextMeshPro's textInfo", () => {
  const scene = useScene();
  const newLabel = () => scene.node('Label', [CS.TMPro.TextMeshProUGUI]);

  it('describes the text before, until the frame ends or the mesh is updated', async () => {
    const label = newLabel();
    const { textInfo } = label;
    label.text = 'Hi';
    assert.equal(textInfo.characterCount, 0);
    await scene.unity.frames(1);
    label.text = 'Hello';
    label.text = '<b>Hello</b> 😀';
    assert.equal(textInfo.characterCount, 2);
    label.ForceMeshUpdate();
    assert.equal(textInfo.characterCount, 7);
  });

  it('is not updated on an inactive label, unless that is asked for', async () => {
    const label = newLabel();
    label.gameObject.SetActive(false);
    label.text = 'Hi';
    label.ForceMeshUpdate();
    await scene.unity.frames(1);
    assert.equal(label.textInfo.characterCount, 0);
    label.ForceMeshUpdate(true);
    assert.equal(label.textInfo.characterCount, 2);
  });

  it('has each character as a number, with its line and whether it shows', () => {
    const label = newLabel();
    const info = label.GetTextInfo('a b\n<sprite=2>c');
    label.maxVisibleCharacters = 5;
    assert.deepEqual(
      itemsOf(info.characterInfo).map(({ character, isVisible, lineNumber }) => [
        character,
        isVisible,
        lineNumber,
      ]),
      [
        [97, true, 0],
        [32, false, 0],
        [98, true, 0],
        [10, false, 0],
        [0xe002, true, 1],
        [99, false, 1],
      ],
    );
    const { characterCount, visibleCharacterCount, lastVisibleCharacterIndex } = info.lineInfo.get_Item(0);
    assert.deepEqual([characterCount, visibleCharacterCount, lastVisibleCharacterIndex], [4, 2, 2]);
  });

  it('wraps, and fills pages only in that overflow mode', () => {
    const label = newLabel();
    const { x, y } = label.GetPreferredValues('one\ntwo');
    Object.assign(label.transform, { anchorMax: U.Vector2.zero, sizeDelta: new U.Vector2(x + 1, y + 1) });
    const info = label.GetTextInfo('one two one');
    assert.deepEqual([info.lineCount, info.pageCount], [3, 1]);
    label.overflowMode = CS.TMPro.TextOverflowModes.Page;
    const spans = itemsOf(info.pageInfo).map((page) => [page.firstCharacterIndex, page.lastCharacterIndex]);
    assert.deepEqual(spans, [
      [0, 7],
      [8, 10],
    ]);
  });

  it('has the links', () => {
    const [link, ...others] = itemsOf(
      newLabel().GetTextInfo('See <link="Terms">our <b>terms</b></link>.').linkInfo,
    );
    assert.deepEqual(
      [link.GetLinkID(), link.GetLinkText(), link.linkTextfirstCharacterIndex, others],
      ['Terms', 'our terms', 4, []],
    );
  });
});

describe("an input field's caret", () => {
  const scene = useScene();
  const selectionOf = (field) => [field.selectionAnchorPosition, field.selectionFocusPosition];
  const newField = (type, text) => Object.assign(scene.control('Field', type), { text });

  it('stays within the text', () => {
    const field = newField(U.UI.InputField, 'hello');
    field.caretPosition = 9;
    assert.equal(field.caretPosition, 5);
    field.MoveTextStart(true);
    assert.deepEqual(selectionOf(field), [5, 0]);
    field.text = 'hi';
    assert.deepEqual(selectionOf(field), [2, 2]);
    field.caretPosition = -1;
    assert.equal(field.caretPosition, 0);
  });

  it('is placed as the frame of an activation ends, over what a script set', async () => {
    for (const [type, placed, left] of [
      [U.UI.InputField, [5, 5], [0, 0]],
      [CS.TMPro.TMP_InputField, [5, 0], [5, 0]],
    ]) {
      const field = newField(type, 'hello');
      field.ActivateInputField();
      field.caretPosition = 2;
      await scene.unity.frames(1);
      assert.deepEqual(selectionOf(field), placed);
      field.DeactivateInputField();
      assert.deepEqual(selectionOf(field), left);
    }
  });

  it("follows what a player types, and steps over an emoji in TextMeshPro's field", async () => {
    const field = newField(CS.TMPro.TMP_InputField, '');
    await scene.unity.type('Field', 'a😀', { end: 'none' });
    assert.deepEqual([selectionOf(field), field.stringPosition], [[2, 2], 3]);
  });

  it('cuts an emoji that is typed at the character limit in half, as a phone does', async () => {
    for (const type of [U.UI.InputField, CS.TMPro.TMP_InputField]) {
      const field = newField(type, '');
      field.characterLimit = 4;
      await scene.unity.type('Field', 'abc😀');
      assert.equal(field.text, 'abc\ud83d');
      U.Object.DestroyImmediate(field.gameObject);
    }
  });

  it("takes what a script's validator answers, in place of the field's own rule", async () => {
    const field = newField(U.UI.InputField, '');
    field.contentType = U.UI.InputField.ContentType.IntegerNumber;
    field.onValidateInput = (text, index, code) => (code === 32 ? 0 : index === 0 ? code - 32 : code);
    await scene.unity.type('Field', 'a bc');
    assert.equal(field.text, 'Abc');
  });
});
