import { declareMembers } from '../interop/compound';
import { csEnum, CsObject } from '../interop/strict';
import { Bool, Float, instanceOf, Int } from '../interop/values';
import { perWorld, world } from '../world';
import { Behaviour, type Pointer, UIBehaviour } from './behaviour';
import { fixture } from './fixtures';
import { GameObject } from './objects';
import { defineProperties, reference, saved } from './properties';
import { Vector2, Vector2Value } from './structs';
import { RaycastResult, RaycastResultValue } from './ui/raycast-result';

export const InputButton = csEnum('UnityEngine.EventSystems.PointerEventData.InputButton', {
  Left: 0,
  Right: 1,
  Middle: 2,
});

/** The finger that is on the screen, if one is, and the frames in which a script sees it land, move and lift. */
export const finger = perWorld<{
  pointer?: Pointer;
  isDown: boolean;
  landsAt?: number;
  movesAt?: number;
  /** How far it has moved by then. */
  step?: Vector2;
  liftsAt?: number;
}>(() => ({ isDown: false }));

const hostSystem = fixture('EventSystem', () => EventSystem);

export class StandaloneInputModule extends UIBehaviour {}

export class EventSystem extends UIBehaviour {
  private $selected: GameObject | null = null;
  private $isSelecting = false;

  declare pixelDragThreshold: number;
  declare sendNavigationEvents: boolean;

  static {
    defineProperties(this, {
      pixelDragThreshold: saved(Int, 'm_DragThreshold', 10),
      sendNavigationEvents: saved(Bool, 'm_sendNavigationEvents', true),
    });
  }

  /** The one that the Stage Host makes or finds. As in Unity, disabling it leaves none. */
  static get current(): EventSystem | null {
    const system = hostSystem();
    return !system.$isDestroyed && system.isActiveAndEnabled ? system : null;
  }

  get currentSelectedGameObject(): GameObject | null {
    return this.$selected?.$isDestroyed ? null : this.$selected;
  }

  get alreadySelecting(): boolean {
    return this.$isSelecting;
  }

  IsPointerOverGameObject(): boolean {
    return finger().pointer?.pointerEnter != null;
  }

  SetSelectedGameObject(selected: GameObject | null): void {
    const next = selected == null ? null : instanceOf(GameObject, selected, 'SetSelectedGameObject');
    if (this.$isSelecting) {
      world().device.errors.push('SetSelectedGameObject was called while an object was being selected.');
    } else if (next !== this.currentSelectedGameObject) {
      this.$isSelecting = true;
      this.$tell('$onDeselect');
      this.$selected = next;
      this.$tell('$onSelect');
      this.$isSelecting = false;
    }
  }

  /** A press anywhere but on the selection ends it. */
  $pressOn(node: GameObject | undefined): void {
    if (node !== this.currentSelectedGameObject) this.SetSelectedGameObject(null);
  }

  private $tell(message: '$onSelect' | '$onDeselect'): void {
    for (const part of [...(this.currentSelectedGameObject?.$components ?? [])])
      if (part instanceof Behaviour && part.isActiveAndEnabled) world().guard(() => part[message]?.());
  }
}

/** Whether a finger is far enough from where it landed to be dragging. */
export function hasSlid({ position, pressPosition }: Pointer): boolean {
  const distance = Math.hypot(position.x - pressPosition.x, position.y - pressPosition.y);
  return distance >= hostSystem().pixelDragThreshold;
}

export class BaseEventData extends CsObject {
  private $isUsed = false;

  get used(): boolean {
    return this.$isUsed;
  }

  Use(): void {
    this.$isUsed = true;
  }

  Reset(): void {
    this.$isUsed = false;
  }

  get selectedObject(): GameObject | null {
    return EventSystem.current?.currentSelectedGameObject ?? null;
  }
}

/** A finger has one. A script may also make one and fill it in, to hand to a control. */
export class PointerEventData extends BaseEventData implements Pointer {
  readonly $given: Record<string, unknown> = {};

  declare button: number;
  declare pointerId: number;
  declare clickCount: number;
  declare clickTime: number;
  declare position: Vector2;
  declare pressPosition: Vector2;
  declare delta: Vector2;
  declare scrollDelta: Vector2;
  declare useDragThreshold: boolean;
  declare dragging: boolean;
  declare eligibleForClick: boolean;
  declare pointerEnter: GameObject | null;
  declare pointerPress: GameObject | null;
  declare pointerDrag: GameObject | null;
  declare pointerCurrentRaycast: RaycastResult;
  declare pointerPressRaycast: RaycastResult;

  static {
    const point = [Vector2Value, Vector2.zero] as const;
    const node = [reference(GameObject, '').kind, null] as const;
    const hit = [RaycastResultValue, new RaycastResult()] as const;
    declareMembers(this, {
      ...{
        button: [Int, InputButton.Left],
        pointerId: [Int, -1],
        clickCount: [Int, 0],
        clickTime: [Float, 0],
      },
      ...{ position: point, pressPosition: point, delta: point, scrollDelta: point },
      ...{ dragging: [Bool, false], eligibleForClick: [Bool, false], useDragThreshold: [Bool, true] },
      ...{ pointerEnter: node, pointerPress: node, pointerDrag: node },
      ...{ pointerCurrentRaycast: hit, pointerPressRaycast: hit },
    });
  }

  /** Every canvas is placed as an overlay is. */
  get pressEventCamera(): null {
    return null;
  }

  get enterEventCamera(): null {
    return null;
  }

  IsPointerMoving(): boolean {
    return this.delta.sqrMagnitude > 0;
  }

  IsScrolling(): boolean {
    return this.scrollDelta.sqrMagnitude > 0;
  }
}

export const isLeftButton = (eventData: PointerEventData): boolean =>
  instanceOf(PointerEventData, eventData, 'A pointer handler').button === InputButton.Left;
