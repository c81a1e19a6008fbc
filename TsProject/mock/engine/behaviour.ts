import { Bool } from '../interop/values';
import { world } from '../world';
import { Debug } from './debug';
import { Component, type GameObject } from './objects';
import { defineProperties, saved } from './properties';
import type { Vector2 } from './structs';

/** A finger's `PointerEventData`, in pixels from the bottom left. As in Unity, it is one object that is kept up to date. */
export interface Pointer {
  readonly position: Vector2;
  /** Where it landed. */
  readonly pressPosition: Vector2;
  /** Since the last event. */
  readonly delta: Vector2;
  /** Once a handler has cleared it, lifting this finger is no click. */
  eligibleForClick: boolean;
  /** Cleared by what is dragged from the first pixel. */
  useDragThreshold: boolean;
  /** What it is over. */
  readonly pointerEnter: GameObject | null;
  /** What gets the rest of the drag. */
  pointerDrag: GameObject | null;
}

export type PointerMessage =
  | '$onPointerEnter'
  | '$onPointerDown'
  | '$onPointerUp'
  | '$onPointerExit'
  | '$onPointerClick'
  | '$onInitializePotentialDrag'
  | '$onBeginDrag'
  | '$onDrag'
  | '$onEndDrag'
  | '$onDrop';

/** A mocked component takes part in Unity's messages by having the methods below. */
export class Behaviour extends Component {
  private $hasWoken = false;
  private $isRunning = false;
  private $update: (() => void) | undefined;

  declare enabled: boolean;

  static {
    defineProperties(this, {
      enabled: saved(Bool, 'm_Enabled', true, (behaviour, isOn) => {
        behaviour.$state.enabled = isOn;
        behaviour.$refresh();
      }),
    });
  }

  get isActiveAndEnabled(): boolean {
    return this.gameObject.$isLive && this.$values.isEnabled;
  }

  $awake?(): void;
  $onEnable?(): void;
  /** After each frame's scripts, while it is active and enabled. */
  $lateUpdate?(): void;
  $onDisable?(): void;
  /** Never sent to a component whose object was never active. */
  $onDestroy?(): void;

  /** Its object became the EventSystem's selection, or stopped being it. */
  $onSelect?(): void;
  $onDeselect?(): void;

  $onPointerEnter?(pointer: Pointer): void;
  $onPointerDown?(pointer: Pointer): void;
  $onPointerUp?(pointer: Pointer): void;
  $onPointerExit?(pointer: Pointer): void;
  $onPointerClick?(pointer: Pointer): void;
  $onInitializePotentialDrag?(pointer: Pointer): void;
  $onBeginDrag?(pointer: Pointer): void;
  $onDrag?(pointer: Pointer): void;
  $onEndDrag?(pointer: Pointer): void;
  $onDrop?(pointer: Pointer): void;

  override $refresh(): void {
    if (this.$isDestroyed) return;
    if (!this.$hasWoken && this.gameObject.$isLive) {
      this.$hasWoken = true;
      this.$send('$awake');
    }
    this.$run(this.isActiveAndEnabled);
  }

  override $willBeDestroyed(): void {
    this.$run(false);
    if (this.$hasWoken) this.$send('$onDestroy');
  }

  private $run(isRunning: boolean): void {
    if (isRunning === this.$isRunning) return;
    this.$isRunning = isRunning;
    if (this.$lateUpdate) {
      this.$update ??= () => this.$lateUpdate?.();
      world().lateUpdates[isRunning ? 'add' : 'delete'](this.$update);
    }
    this.$send(isRunning ? '$onEnable' : '$onDisable');
  }

  private $send(message: '$awake' | '$onEnable' | '$onDisable' | '$onDestroy'): void {
    if (this[message]) world().guard(() => this[message]?.());
  }
}

export class MonoBehaviour extends Behaviour {
  static override $isScript = true;

  static print(message: unknown): void {
    Debug.Log(message);
  }

  StopAllCoroutines(): void {
    // None runs here.
  }

  CancelInvoke(): void {
    // None runs here.
  }
}

export class UIBehaviour extends MonoBehaviour {
  IsActive(): boolean {
    return this.isActiveAndEnabled;
  }
}
