import type { TextInput } from '../../mock/engine/ui';
import type { PreviewUnity } from '../preview-unity';

const MULTI_LINE_NEWLINE = 2;

/** Types into the game's focused input field through a hidden real one, so that pasting and IMEs work. */
export class Keyboard {
  private field: TextInput | undefined;
  private isComposing = false;
  /** Edits that the game has yet to take. */
  private pending = 0;

  constructor(
    private readonly area: HTMLTextAreaElement,
    private readonly unity: PreviewUnity,
  ) {
    area.addEventListener('compositionstart', () => (this.isComposing = true));
    area.addEventListener('compositionend', () => {
      this.isComposing = false;
      this.sendEdit();
    });
    area.oninput = () => this.sendEdit();
    area.onkeydown = (event) => {
      const { field } = this;
      const submits = event.key === 'Enter' && field?.$lineType !== MULTI_LINE_NEWLINE;
      if (!field || event.isComposing || !(submits || event.key === 'Escape')) return;
      event.preventDefault();
      event.stopPropagation();
      if (submits) unity.act(() => field.onSubmit.Invoke(field.text));
      unity.act(() => field.DeactivateInputField());
    };
  }

  /** Call it each frame, with the field that has the game's focus. */
  follow(field: TextInput | undefined): void {
    const { area } = this;
    this.field = field;
    if (!field) {
      area.blur();
      return;
    }
    if (document.activeElement === document.body) area.focus({ preventScroll: true });
    if (this.isComposing || this.pending > 0) return;
    area.readOnly = field.readOnly;
    if (area.value !== field.text) area.value = field.text;
    // The caret is drawn at the end, so that is where it stays.
    if (area.selectionStart === area.selectionEnd) area.selectionStart = area.value.length;
  }

  /** What was deleted goes at once. What was added goes key by key, through the field's own rules. */
  private sendEdit(): void {
    const { field } = this;
    const { value } = this.area;
    if (!field || this.isComposing) return;
    this.pending++;
    this.unity.act(() => {
      this.pending--;
      let kept = 0;
      while (kept < value.length && value[kept] === field.text[kept]) kept++;
      field.text = value.slice(0, kept);
      for (const character of value.slice(kept)) field.$type(character);
    });
  }
}
