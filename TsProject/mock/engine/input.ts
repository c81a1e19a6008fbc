import { CsArray } from '../interop/collections';
import { csEnum, CsObject } from '../interop/strict';
import { Bool, Int, Str } from '../interop/values';
import { world } from '../world';
import type { Pointer } from './behaviour';
import { finger } from './event-system';
import { defineSettings } from './settings';
import { Vector2, Vector3 } from './structs';

/** Numbers names in order. */
const counted = (names: readonly string[], first: number): Record<string, number> =>
  Object.fromEntries(names.map((name, index) => [name, first + index]));

export const KeyCode = csEnum('UnityEngine.KeyCode', {
  ...{ None: 0, Backspace: 8, Tab: 9, Return: 13, Escape: 27, Space: 32, Delete: 127, KeypadEnter: 271 },
  ...counted(
    Array.from('0123456789', (digit) => `Alpha${digit}`),
    48,
  ),
  ...counted(Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ'), 97),
  ...counted(['UpArrow', 'DownArrow', 'RightArrow', 'LeftArrow'], 273),
  ...counted(['RightShift', 'LeftShift', 'RightControl', 'LeftControl', 'RightAlt', 'LeftAlt'], 303),
});

export const TouchPhase = csEnum('UnityEngine.TouchPhase', {
  Began: 0,
  Moved: 1,
  Stationary: 2,
  Ended: 3,
  Canceled: 4,
});

/** A script sees what a finger does between frames in the frame that follows. */
export function noteFinger(pointer: Pointer, isDown: boolean): void {
  Object.assign(finger(), { pointer, isDown, [isDown ? 'landsAt' : 'liftsAt']: world().time.frame + 1 });
}

export function noteMove(x: number, y: number): void {
  const movesAt = world().time.frame + 1;
  const before = finger().movesAt === movesAt ? finger().step : undefined;
  Object.assign(finger(), { movesAt, step: new Vector2(x + (before?.x ?? 0), y + (before?.y ?? 0)) });
}

const hasMoved = (): boolean => finger().movesAt === world().time.frame;
const hasLanded = (): boolean => finger().landsAt === world().time.frame;
const hasLifted = (): boolean => finger().liftsAt === world().time.frame;

export class Touch extends CsObject {
  constructor(
    private readonly $phase: number,
    private readonly $position: Vector2,
    private readonly $step = Vector2.zero,
  ) {
    super();
  }

  get fingerId(): number {
    return 0;
  }

  get phase(): number {
    return this.$phase;
  }

  get position(): Vector2 {
    return new Vector2(this.$position.x, this.$position.y);
  }

  get deltaPosition(): Vector2 {
    return new Vector2(this.$step.x, this.$step.y);
  }
}

function unpressed(key: number | string): boolean {
  if (typeof key !== 'string') Int.take(key, 'A key of Input');
  return false;
}

/** A phone with no keyboard. The test's finger is its one touch, and its left mouse button. */
export class Input extends CsObject {
  static {
    defineSettings(this, { multiTouchEnabled: [Bool, true] });
  }

  static get mousePosition(): Vector3 {
    const { x, y } = finger().pointer?.position ?? Vector2.zero;
    return new Vector3(x, y, 0);
  }

  static get touchCount(): number {
    return finger().isDown || hasLifted() ? 1 : 0;
  }

  static get touches(): CsArray<Touch> {
    return new CsArray(Touch, Input.touchCount > 0 ? [Input.GetTouch(0)] : []);
  }

  static get mouseScrollDelta(): Vector2 {
    return Vector2.zero;
  }

  static get touchSupported(): boolean {
    return true;
  }

  static get anyKey(): boolean {
    return finger().isDown;
  }

  static get anyKeyDown(): boolean {
    return hasLanded();
  }

  static GetTouch(index: number): Touch {
    const { pointer } = finger();
    if (!pointer || Int.take(index, 'Input.GetTouch') >= Input.touchCount)
      throw new RangeError(`ArgumentException: there is no touch ${index}.`);
    const held = hasLanded() ? TouchPhase.Began : hasMoved() ? TouchPhase.Moved : TouchPhase.Stationary;
    return new Touch(
      hasLifted() ? TouchPhase.Ended : held,
      pointer.position,
      hasMoved() ? finger().step : undefined,
    );
  }

  static GetMouseButton(button: number): boolean {
    return Int.take(button, 'Input.GetMouseButton') === 0 && finger().isDown;
  }

  static GetMouseButtonDown(button: number): boolean {
    return Int.take(button, 'Input.GetMouseButtonDown') === 0 && hasLanded();
  }

  static GetMouseButtonUp(button: number): boolean {
    return Int.take(button, 'Input.GetMouseButtonUp') === 0 && hasLifted();
  }

  static GetKey(key: number | string): boolean {
    return unpressed(key);
  }

  static GetKeyDown(key: number | string): boolean {
    return unpressed(key);
  }

  static GetKeyUp(key: number | string): boolean {
    return unpressed(key);
  }

  static GetAxis(axisName: string): number {
    Str.take(axisName, 'Input.GetAxis');
    return 0;
  }

  static GetAxisRaw(axisName: string): number {
    return Input.GetAxis(axisName);
  }
}
