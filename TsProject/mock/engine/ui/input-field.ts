import { csEnum } from '../../interop/strict';
import { Bool, Int, mismatch, Str } from '../../interop/values';
import { markForRebuild } from '../../layout/rebuild';
import type { Axis, Claim } from '../../layout/sizes';
import { defineEvents, type UnityEvent } from '../events';
import { atLeast, defineProperties, reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { Caret } from './caret';
import { Graphic } from './graphics';
import {
  CONTENT_TYPES,
  presetOf,
  RULES,
  TouchScreenKeyboardType,
  validationEnum,
  type Validations,
} from './input-rules';
import { Label, Text } from './label';
import { defineClaims } from './layout-element';
import { Selectable } from './selectable';
import { TEXT_ENUMS } from './text-enums';

export const LineType = csEnum('UnityEngine.UI.InputField.LineType', {
  SingleLine: 0,
  MultiLineSubmit: 1,
  MultiLineNewline: 2,
});
const ContentType = csEnum('UnityEngine.UI.InputField.ContentType', CONTENT_TYPES);
const InputType = csEnum('UnityEngine.UI.InputField.InputType', { Standard: 0, AutoCorrect: 1, Password: 2 });
const CARET_ROOM = 5;

const UGUI_RULES: Validations = {
  names: ['None', 'Integer', 'Decimal', 'Alphanumeric', 'Name', 'EmailAddress'],
  pin: 'Integer',
  nameKeyboard: 'NamePhonePad',
};
const CharacterValidation = validationEnum('UnityEngine.UI.InputField', UGUI_RULES);

/** The setter of what a content type decides: a field that departs from its type is a custom one. */
const customises =
  (name: 'characterValidation' | 'inputType' | 'keyboardType') =>
  (field: TextInput, value: number): void => {
    if (value === field[name]) return;
    field.$state[name] = value;
    field.contentType = ContentType.Custom;
  };

/** A `char` is a number to a script. It answers with the one that goes in, or 0 for none. */
type Validator = (text: string, charIndex: number, addedChar: number) => number;

/** What the two kinds of input field share. */
export abstract class TextInput extends Selectable {
  private $isFocused = false;
  declare private $ownCaret?: Caret;
  declare private $validator?: Validator | null;

  declare text: string;
  declare characterLimit: number;
  declare characterValidation: number;
  declare $lineType: number;
  declare inputType: number;
  declare keyboardType: number;
  declare contentType: number;
  declare readOnly: boolean;
  declare textComponent: Label | null;
  declare placeholder: Graphic | null;
  declare readonly onValueChanged: UnityEvent<[text: string]>;
  declare readonly onEndEdit: UnityEvent<[text: string]>;
  declare readonly onSubmit: UnityEvent<[text: string]>;

  protected abstract get $rules(): Validations;

  static {
    defineProperties(this, {
      text: saved(Str, 'm_Text', '', (field, text) => field.$setText(text, true)),
      characterLimit: saved(atLeast(0, Int), 'm_CharacterLimit', 0),
      characterValidation: saved(Int, 'm_CharacterValidation', 0, customises('characterValidation')),
      $lineType: saved(Int, 'm_LineType', LineType.SingleLine),
      inputType: saved(Int, 'm_InputType', InputType.Standard, customises('inputType')),
      keyboardType: saved(Int, 'm_KeyboardType', TouchScreenKeyboardType.Default, customises('keyboardType')),
      contentType: saved(Int, 'm_ContentType', ContentType.Standard, (field, type) =>
        field.$setContentType(type),
      ),
      readOnly: saved(Bool, 'm_ReadOnly', false),
      textComponent: reference(Label, 'm_TextComponent'),
      placeholder: reference(Graphic, 'm_Placeholder'),
    });
    defineEvents(this, 'onValueChanged', 'onEndEdit', 'onSubmit');
    defineClaims(this);
  }

  static get LineType(): typeof LineType {
    return LineType;
  }

  static get ContentType(): typeof ContentType {
    return ContentType;
  }

  static get InputType(): typeof InputType {
    return InputType;
  }

  get lineType(): number {
    return this.$lineType;
  }

  set lineType(type: number) {
    if (Int.take(type, 'InputField.lineType') === this.$lineType) return;
    this.$lineType = type;
    if (this.contentType > ContentType.Autocorrected) this.contentType = ContentType.Custom;
    this.$wrapLabel();
  }

  get multiLine(): boolean {
    return this.$lineType !== LineType.SingleLine;
  }

  /** No action of a test cancels an edit. */
  get wasCanceled(): boolean {
    return false;
  }

  get isFocused(): boolean {
    return this.$isFocused;
  }

  get onValidateInput(): Validator | null {
    return this.$validator ?? null;
  }

  set onValidateInput(validator: Validator | null) {
    if (validator != null && typeof validator !== 'function')
      throw mismatch('InputField.onValidateInput', 'a function', validator);
    this.$validator = validator;
  }

  get $caret(): Caret {
    return (this.$ownCaret ??= new Caret());
  }

  SetTextWithoutNotify(input: string | null): void {
    this.$setText(Str.take(input, 'SetTextWithoutNotify'), false);
  }

  ActivateInputField(): void {
    if (this.$isFocused || !this.isActiveAndEnabled || !this.IsInteractable()) return;
    this.$isFocused = true;
    this.$caret.moveLate(() => this.$placeCaret());
  }

  DeactivateInputField(): void {
    if (!this.$isFocused) return;
    this.$isFocused = false;
    this.$caret.keep();
    this.onEndEdit.Invoke(this.text);
    this.$leaveCaret?.();
  }

  /** As in Unity, the label shows it only at the next `ForceLabelUpdate` or change of the text. */
  $setContentType(type: number): void {
    if (type === this.contentType) return;
    this.$state.contentType = type;
    if (type === ContentType.Custom) return;
    const [rule, keyboard] = presetOf(type, this.$rules);
    const isSecret = type === ContentType.Password || type === ContentType.Pin;
    const plain = type === ContentType.Autocorrected ? InputType.AutoCorrect : InputType.Standard;
    this.$state.characterValidation = this.$rules.names.indexOf(rule);
    this.$state.keyboardType = TouchScreenKeyboardType[keyboard];
    this.$state.inputType = isSecret ? InputType.Password : plain;
    if (type > ContentType.Autocorrected) this.$lineType = LineType.SingleLine;
    this.$wrapLabel();
  }

  ForceLabelUpdate(): void {
    this.$updateLabel();
  }

  $claim(axis: Axis): Claim {
    return { min: 0, preferred: this.textComponent?.$claim(axis).preferred ?? 0, priority: 1 };
  }

  /** A key press, with the caret so many characters from the end of the text. */
  $type(character: string, fromEnd = 0): void {
    const at = Math.max(this.text.length - fromEnd, 0);
    const [before, after] = [this.text.slice(0, at), this.text.slice(at)];
    const typed = before + this.$admit(character, before, after);
    this.$caret.keep();
    this.$caret.moveTo(typed.length);
    if (typed !== before) this.$keepText(typed + after, true);
  }

  override $onPointerClick(): void {
    this.ActivateInputField();
  }

  override $onSelect(): void {
    this.ActivateInputField();
  }

  override $onDeselect(): void {
    this.DeactivateInputField();
  }

  override $onEnable(): void {
    this.$updateLabel();
  }

  override $onDisable(): void {
    this.DeactivateInputField();
  }

  /** What goes in for `character`, between two parts of the text. */
  protected $admit(character: string, before: string, after = ''): string {
    if (character === '\0' || (this.$lineType === LineType.SingleLine && /[\n\t]/.test(character))) return '';
    // As with a phone's keyboard, the limit counts UTF-16 units, and so may cut an emoji in half.
    if (this.characterLimit > 0)
      character = character.slice(0, Math.max(0, this.characterLimit - before.length - after.length));
    if (character === '') return '';
    if (this.$validator) {
      const code = Int.take(
        this.$validator(before + after, before.length, character.charCodeAt(0)),
        'A validator',
      );
      return code === character.charCodeAt(0) ? character : String.fromCharCode(code).replace('\0', '');
    }
    return RULES[this.$rules.names[this.characterValidation] ?? '']?.(character, before, after) ?? character;
  }

  /** What is kept of a text that a script sets. */
  protected abstract $clean(text: string): string;

  /** Its label wraps only if it takes several lines. */
  protected abstract $wrapLabel(): void;

  /** As an edit begins on a phone, and as it ends. */
  protected abstract $placeCaret(): void;
  protected $leaveCaret?(): void;

  protected $show(label: Label, text: string): void {
    label.text = text;
  }

  private $setText(wanted: string, notify: boolean): void {
    if (wanted !== this.text) this.$keepText(this.$clean(wanted), notify);
  }

  private $keepText(text: string, notify: boolean): void {
    this.$state.text = text;
    this.$ownCaret?.fit(this.text.length);
    if (notify) this.onValueChanged.Invoke(this.text);
    this.$updateLabel();
  }

  private $updateLabel(): void {
    const { text, textComponent, placeholder } = this;
    const isSecret = this.inputType === InputType.Password;
    if (textComponent) this.$show(textComponent, isSecret ? '*'.repeat(text.length) : text);
    if (placeholder) placeholder.enabled = text === '';
    if (this.isActiveAndEnabled && this.transform instanceof RectTransform) markForRebuild(this.transform);
  }
}

export class InputField extends TextInput {
  static get CharacterValidation(): typeof CharacterValidation {
    return CharacterValidation;
  }

  override $claim(axis: Axis): Claim {
    return { ...super.$claim(axis), min: axis === 'x' ? CARET_ROOM : 0 };
  }

  protected get $rules(): Validations {
    return UGUI_RULES;
  }

  protected $wrapLabel(): void {
    const { Wrap, Overflow } = TEXT_ENUMS.HorizontalWrapMode;
    if (this.textComponent instanceof Text)
      this.textComponent.horizontalOverflow = this.multiLine ? Wrap : Overflow;
  }

  protected $clean(text: string): string {
    // A field that validates puts the caret at the end.
    if (this.characterValidation !== 0 || this.onValidateInput) this.$caret.moveTo(text.length);
    return text.split('').reduce((kept, next) => kept + this.$admit(next, kept), '');
  }

  protected $placeCaret(): void {
    this.$caret.moveTo(this.text.length);
  }

  protected override $leaveCaret(): void {
    this.$caret.moveTo(0);
  }
}
