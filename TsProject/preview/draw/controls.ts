// How a control's state shows: to the eye, and to assistive technology and browser tests.
import { Button, Chooser, type Graphic, Selectable, Slider, TextInput, Toggle } from '../../mock/engine/ui';
import { setAttribute } from '../dom';
import { multiply, type Rgba } from './colors';

const CLEAR = { r: 1, g: 1, b: 1, a: 0 };
const ROLES = [
  [Button, 'button'],
  [Toggle, 'checkbox'],
  [Slider, 'slider'],
  [TextInput, 'textbox'],
  [Chooser, 'combobox'],
] as const;

/** Notes in `tints` what a control does to the colours of its graphics. */
export function addTints(control: Selectable, isPressed: boolean, tints: Map<Graphic, Rgba>): void {
  const { targetGraphic } = control;
  if (targetGraphic && control.transition === Selectable.Transition.ColorTint) {
    const { normalColor, pressedColor, disabledColor, colorMultiplier: gain } = control.colors;
    const color = control.IsInteractable() ? (isPressed ? pressedColor : normalColor) : disabledColor;
    tints.set(targetGraphic, multiply(color, { r: gain, g: gain, b: gain, a: gain }));
  }
  if (control instanceof Toggle && control.graphic && !control.isOn) tints.set(control.graphic, CLEAR);
}

export function describeControl(box: HTMLElement, control: Selectable | undefined): void {
  setAttribute(box, 'role', ROLES.find(([type]) => control instanceof type)?.[1]);
  if (!control) return;
  setAttribute(box, 'aria-disabled', `${!control.IsInteractable()}`);
  if (control instanceof Toggle) setAttribute(box, 'aria-checked', `${control.isOn}`);
  if (control instanceof Slider) setAttribute(box, 'aria-valuenow', `${control.value}`);
}
