import { Bool } from '../../interop/values';
import type { Axis, Claim } from '../../layout/sizes';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { TextInput, type Validations } from './input-field';
import type { Label } from './label';
import { LayoutGroup } from './layout-groups';
import { TMP_Text } from './tmp-text';

/** It limits and validates what a player types, and not what a script sets. */
export class TMP_InputField extends TextInput {
  declare richText: boolean;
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
      onFocusSelectAll: saved(Bool, 'm_OnFocusSelectAll', true),
    });
    defineEvents(this, 'onSelect', 'onDeselect');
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
    const names = ['None', 'Digit', 'Integer', 'Decimal', 'Alphanumeric', 'Name', 'Regex', 'EmailAddress'];
    return { names, pin: 'Digit' };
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
