import { handlerOf } from '../../mock/driver/touch';
import { TextInput } from '../../mock/engine/ui';
import { LineType } from '../../mock/engine/ui/input-field';
import { centreOf } from '../../mock/engine/ui/placement';
import { surfacesOnScreen } from '../../mock/engine/ui/raycast';
import type { Display } from '../draw/display';
import type { PreviewUnity } from '../preview-unity';
import { enabledOn } from '../enabled-on';
import { drawCaret } from './caret';

/** Types into the game's focused input field through a hidden real one, so that the caret keys, pasting and IMEs work. */
export class Keyboard {
  private field: TextInput | undefined;
  private isComposing = false;
  /** Edits and changes of focus that the game has yet to take. */
  private pending = 0;
  /** What was typed into each field meanwhile. */
  private readonly drafts = new Map<TextInput, string>();

  constructor(
    private readonly area: HTMLTextAreaElement,
    private readonly unity: PreviewUnity,
    private readonly display: Display,
  ) {
    area.addEventListener('compositionstart', () => (this.isComposing = true));
    area.addEventListener('compositionend', () => {
      this.isComposing = false;
      this.sendEdit();
    });
    area.oninput = () => this.sendEdit();
    area.onkeydown = (event) => this.press(event);
    // A menu has the page's focus until it has been used.
    document.addEventListener('change', ({ target }) => {
      if (this.field && target instanceof HTMLSelectElement) target.blur();
    });
  }

  /** Call it each frame, with the field that has the game's focus. */
  follow(focused: TextInput | undefined): void {
    const { area } = this;
    // The frame that has just ended may have begun before a Tab.
    const field = this.pending > 0 ? this.field : focused;
    const isNew = field !== this.field;
    this.field = field;
    if (!field) area.blur();
    else if (isNew || !document.activeElement?.matches('input, select, textarea'))
      area.focus({ preventScroll: true });
    if (field && !this.isComposing && this.pending === 0) this.copyText(field, isNew);
    drawCaret(field?.textComponent ? this.display.elementOf(field.textComponent) : undefined, area);
  }

  /** The field may have refused a key, or a script changed its text. What follows the caret still does. */
  private copyText(field: TextInput, isNew: boolean): void {
    const { area } = this;
    const text = this.drafts.get(field) ?? field.text;
    area.readOnly = field.readOnly;
    if (area.value === text && !isNew) return;
    const caret = Math.max(text.length - (isNew ? 0 : area.value.length - area.selectionEnd), 0);
    area.value = text;
    area.setSelectionRange(caret, caret);
  }

  private press(event: KeyboardEvent): void {
    const { field, unity } = this;
    const submits = event.key === 'Enter' && field?.$lineType !== LineType.MultiLineNewline;
    if (!field || event.isComposing || !(submits || ['Escape', 'Tab'].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (submits) unity.act(() => field.onSubmit.Invoke(field.text));
    const next = event.key === 'Tab' ? fieldAfter(field, event.shiftKey ? -1 : 1) : undefined;
    if (next === field) return;
    this.act(() => {
      field.DeactivateInputField();
      next?.ActivateInputField();
    });
    // The next key may come before the next frame.
    if (next) this.copyText((this.field = next), true);
  }

  /** What was deleted goes at once. What was added goes key by key, through the field's own rules. */
  private sendEdit(): void {
    const { field } = this;
    const { value, selectionEnd } = this.area;
    if (!field || this.isComposing) return;
    this.drafts.set(field, value);
    this.act(() => {
      const { text } = field;
      const tail = text.endsWith(value.slice(selectionEnd)) ? value.slice(selectionEnd) : '';
      const [before, after] = [
        text.slice(0, text.length - tail.length),
        value.slice(0, value.length - tail.length),
      ];
      let kept = 0;
      while (kept < after.length && after[kept] === before[kept]) kept++;
      field.text = after.slice(0, kept) + tail;
      for (const character of after.slice(kept)) field.$type(character, tail.length);
    });
  }

  private act(call: () => void): void {
    this.pending++;
    this.unity.act(call);
    void this.unity.inTurn(() => {
      if (--this.pending === 0) this.drafts.clear();
    });
  }
}

/** Among those that a finger could tap now, in the order in which they are drawn. */
function fieldAfter(field: TextInput, step: number): TextInput {
  const surfaces = surfacesOnScreen();
  const reached = surfaces.toReversed().flatMap(({ node, bounds }) => {
    const own = enabledOn(node, TextInput);
    const hit = own && surfaces.find((surface) => surface.isHitAt(centreOf(bounds)))?.node;
    return own === field || (own?.IsInteractable() && hit && handlerOf(hit, '$onPointerClick') === node)
      ? own
      : [];
  });
  return reached.at((reached.indexOf(field) + step) % reached.length) ?? field;
}
