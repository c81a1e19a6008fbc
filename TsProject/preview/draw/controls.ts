// How a control's state shows: to the eye, and to assistive technology and browser tests.
import {
  Button,
  Chooser,
  type Graphic,
  type Selectable,
  Slider,
  TextInput,
  Toggle,
} from '../../mock/engine/ui';
import { setAttribute } from '../dom';
import { type Rgba, savedColor, savedNumber } from '../saved';

const COLOR_TINT = 1;
const CLEAR = { r: 1, g: 1, b: 1, a: 0 };
const ROLES = [
  [Button, 'button'],
  [Toggle, 'checkbox'],
  [Slider, 'slider'],
  [TextInput, 'textbox'],
  [Chooser, 'combobox'],
] as const;

export function multiply(first: Rgba, second: Rgba): Rgba {
  return { r: first.r * second.r, g: first.g * second.g, b: first.b * second.b, a: first.a * second.a };
}

/** Notes in `tints` what a control does to the colours of its graphics. */
export function addTints(control: Selectable, isPressed: boolean, tints: Map<Graphic, Rgba>): void {
  const { targetGraphic } = control;
  if (targetGraphic && savedNumber(control, 'm_Transition') === COLOR_TINT) {
    const state = control.IsInteractable() ? (isPressed ? 'Pressed' : 'Normal') : 'Disabled';
    const gain = savedNumber(control, 'm_Colors.m_ColorMultiplier', 1);
    const color = savedColor(control, `m_Colors.m_${state}Color`);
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
