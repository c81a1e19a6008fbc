import { Bool, Float } from '../../interop/values';
import type { Axis, Claim } from '../../layout/sizes';
import { defineEvents, type UnityEvent } from '../events';
import { atLeast, defineProperties, reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { TextInput } from './input-field';
import { validationEnum, type Validations } from './input-rules';
import type { Label } from './label';
import { LayoutGroup } from './layout-groups';
import { TMP_ENUMS } from './text-enums';
import { TMP_Text } from './tmp-text';

const TMP_RULES: Validations = {
  names: 'None Digit Integer Decimal Alphanumeric Name Regex EmailAddress CustomValidator'.split(' '),
  pin: 'Digit',
  nameKeyboard: 'Default',
};
const CharacterValidation = validationEnum('TMPro.TMP_InputField', TMP_RULES);

/** It limits and validates what a player types, and not what a script sets. */
export class TMP_InputField extends TextInput {
  declare richText: boolean;
  declare pointSize: number;
  declare onFocusSelectAll: boolean;
  declare textViewport: RectTransform | null;
  declare readonly onSelect: UnityEvent<[text: string]>;
  declare readonly onDeselect: UnityEvent<[text: string]>;

  static {
    defineProperties(this, {
      textViewport: reference(RectTransform, 'm_TextViewport'),
      richText: saved(Bool, 'm_RichText', true, (field, isOn) => {
        field.$state.richText = isOn;
        if (field.textComponent instanceof TMP_Text) field.textComponent.richText = isOn;
      }),
      pointSize: saved(atLeast(0, Float), 'm_GlobalPointSize', 14, (field, size) => {
        if (size === field.pointSize) return;
        field.$state.pointSize = size;
        for (const label of [field.placeholder, field.textComponent])
          if (label instanceof TMP_Text) label.fontSize = size;
      }),
      onFocusSelectAll: saved(Bool, 'm_OnFocusSelectAll', true),
    });
    defineEvents(this, 'onSelect', 'onDeselect');
  }

  static get CharacterValidation(): typeof CharacterValidation {
    return CharacterValidation;
  }

  override $onSelect(): void {
    this.onSelect.Invoke(this.text);
    super.$onSelect();
  }

  override $onDeselect(): void {
    super.$onDeselect();
    this.onDeselect.Invoke(this.text);
  }

  override $claim(axis: Axis): Claim {
    const claim = super.$claim(axis);
    const padding =
      this.gameObject.$find(LayoutGroup)?.padding[axis === 'x' ? 'horizontal' : 'vertical'] ?? 0;
    const inset = -(this.textViewport?.sizeDelta[axis] ?? 0);
    return this.textComponent ? { ...claim, preferred: (claim.preferred ?? 0) + padding + inset } : claim;
  }

  protected get $rules(): Validations {
    return TMP_RULES;
  }

  protected $wrapLabel(): void {
    const { Normal, PreserveWhitespaceNoWrap } = TMP_ENUMS.TextWrappingModes;
    if (this.textComponent instanceof TMP_Text)
      this.textComponent.textWrappingMode = this.multiLine ? Normal : PreserveWhitespaceNoWrap;
  }

  protected $clean(text: string): string {
    return text.replace(/\0/g, '');
  }

  protected $placeCaret(): void {
    if (this.onFocusSelectAll) this.$caret.moveTo(this.text.length, 0);
  }

  protected override $show(label: Label, text: string): void {
    label.text = `${text}\u200b`;
  }
}
