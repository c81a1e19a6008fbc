import { Bool, clamp, Float, Int } from '../../interop/values';
import { defineProperties, saved } from '../properties';
import { Color, ColorValue } from '../structs';
import { TextInput } from './input-field';
import { TMP_InputField } from './tmp-input-field';

/** The members of both input fields that concern the caret and the selection. */
export abstract class InputSelection extends TextInput {
  declare caretWidth: number;
  declare caretBlinkRate: number;
  declare customCaretColor: boolean;
  declare $caretColor: Color;
  declare selectionColor: Color;

  static {
    defineProperties<InputSelection>(this, {
      caretWidth: saved(Int, 'm_CaretWidth', 1),
      caretBlinkRate: saved(Float, 'm_CaretBlinkRate', Math.fround(0.85)),
      customCaretColor: saved(Bool, 'm_CustomCaretColor', false),
      $caretColor: saved(ColorValue, 'm_CaretColor', new Color(50 / 255, 50 / 255, 50 / 255)),
      selectionColor: saved(ColorValue, 'm_SelectionColor', new Color(168 / 255, 206 / 255, 1, 192 / 255)),
    });
  }

  get caretColor(): Color {
    if (this.customCaretColor) return this.$caretColor;
    if (this.textComponent) return this.textComponent.color;
    throw new Error(`NullReferenceException: the input field '${this.name}' has no Text Component.`);
  }

  set caretColor(color: Color) {
    this.$caretColor = color;
  }

  get caretPosition(): number {
    return this.selectionFocusPosition;
  }

  set caretPosition(position: number) {
    this.$caret.moveTo(this.$placeAt(position));
  }

  get selectionAnchorPosition(): number {
    return this.$steps(this.text.slice(0, this.$caret.anchor)).length;
  }

  set selectionAnchorPosition(position: number) {
    this.$caret.anchor = this.$placeAt(position);
  }

  get selectionFocusPosition(): number {
    return this.$steps(this.text.slice(0, this.$caret.focus)).length;
  }

  set selectionFocusPosition(position: number) {
    this.$caret.focus = this.$placeAt(position);
  }

  MoveTextStart(shift: boolean): void {
    this.$caret.moveTo(Bool.take(shift, 'MoveTextStart') ? this.$caret.anchor : 0, 0);
  }

  MoveTextEnd(shift: boolean): void {
    const end = this.text.length;
    this.$caret.moveTo(Bool.take(shift, 'MoveTextEnd') ? this.$caret.anchor : end, end);
  }

  /** What the caret steps over. An emoji is one step in TextMeshPro's field, and two in uGUI's. */
  private $steps(text: string): string[] {
    return this instanceof TMP_InputField ? Array.from(text) : text.split('');
  }

  private $placeAt(position: number): number {
    const count = Math.max(Int.take(position, "An input field's caret"), 0);
    return this.$steps(this.text).slice(0, count).join('').length;
  }
}

/** Those that only TextMeshPro's field has. */
export class StringSelection extends TMP_InputField {
  get stringPosition(): number {
    return this.$caret.focus;
  }

  set stringPosition(position: number) {
    this.$caret.moveTo(clamp(Int.take(position, 'TMP_InputField.stringPosition'), 0, this.text.length));
  }
}
