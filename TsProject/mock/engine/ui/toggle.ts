import { csEnum } from '../../interop/strict';
import { Bool, instanceOf, Int } from '../../interop/values';
import { UIBehaviour } from '../behaviour';
import { isLeftButton, type PointerEventData } from '../event-system';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, reference, saved } from '../properties';
import { Graphic } from './graphics';
import { Selectable } from './selectable';

export const ToggleTransition = csEnum('UnityEngine.UI.Toggle.ToggleTransition', { None: 0, Fade: 1 });

export class ToggleGroup extends UIBehaviour {
  /** Its members that are active and enabled. */
  readonly $toggles = new Set<Toggle>();
  $hasStarted = false;

  declare allowSwitchOff: boolean;

  static {
    defineProperties(this, { allowSwitchOff: saved(Bool, 'm_AllowSwitchOff', false) });
  }

  AnyTogglesOn(): boolean {
    return this.GetFirstActiveToggle() !== null;
  }

  GetFirstActiveToggle(): Toggle | null {
    return [...this.$toggles].find((toggle) => toggle.isOn) ?? null;
  }

  RegisterToggle(toggle: Toggle): void {
    this.$toggles.add(instanceOf(Toggle, toggle, 'ToggleGroup.RegisterToggle'));
  }

  UnregisterToggle(toggle: Toggle): void {
    this.$toggles.delete(instanceOf(Toggle, toggle, 'ToggleGroup.UnregisterToggle'));
  }

  NotifyToggleOn(toggle: Toggle, sendCallback = true): void {
    if (!this.$toggles.has(toggle))
      throw new Error(`ArgumentException: that toggle is not in the group '${this.name}'.`);
    this.$switchOff(toggle, sendCallback);
  }

  SetAllTogglesOff(sendCallback = true): void {
    const { allowSwitchOff } = this;
    this.allowSwitchOff = true;
    this.$switchOff(undefined, sendCallback);
    this.allowSwitchOff = allowSwitchOff;
  }

  EnsureValidState(): void {
    const [first] = this.$toggles;
    if (first && !this.allowSwitchOff && !this.AnyTogglesOn()) first.$switch(true, true);
    this.$switchOff(this.GetFirstActiveToggle(), true);
  }

  $switchOff(except: Toggle | null | undefined, notify: boolean): void {
    for (const toggle of [...this.$toggles]) if (toggle !== except) toggle.$switch(false, notify);
  }

  override $onEnable(): void {
    this.EnsureValidState();
  }

  /** Stands for `Start`, by which time the members have joined. */
  override $lateUpdate(): void {
    if (this.$hasStarted) return;
    this.$hasStarted = true;
    this.EnsureValidState();
  }
}

export class Toggle extends Selectable {
  declare isOn: boolean;
  declare group: ToggleGroup | null;
  declare toggleTransition: number;
  declare graphic: Graphic | null;
  declare readonly onValueChanged: UnityEvent<[isOn: boolean]>;

  static {
    defineProperties(this, {
      isOn: saved(Bool, 'm_IsOn', false, (toggle, isOn) => toggle.$switch(isOn, true)),
      group: reference(ToggleGroup, 'm_Group', (toggle, group) => {
        toggle.$onDisable();
        toggle.$state.group = group;
        if (toggle.isActiveAndEnabled) toggle.$onEnable();
      }),
      toggleTransition: saved(Int, 'toggleTransition', ToggleTransition.Fade),
      graphic: reference(Graphic, 'graphic'),
    });
    defineEvents(this, 'onValueChanged');
  }

  SetIsOnWithoutNotify(value: boolean): void {
    this.$switch(Bool.take(value, 'Toggle.SetIsOnWithoutNotify'), false);
  }

  /** The others of its group switch off, and say so, before this one says that it is on. */
  $switch(isOn: boolean, notify: boolean): void {
    if (isOn === this.isOn) return;
    this.$state.isOn = isOn;
    const { group } = this;
    const isGrouped = group && !group.$isDestroyed && group.isActiveAndEnabled && this.isActiveAndEnabled;
    if (isGrouped && (isOn || !(group.allowSwitchOff || group.AnyTogglesOn()))) {
      this.$state.isOn = true;
      group.$switchOff(this, notify);
    }
    if (notify) this.onValueChanged.Invoke(this.isOn);
  }

  OnPointerClick(eventData: PointerEventData): void {
    if (isLeftButton(eventData) && this.IsActive()) this.$onPointerClick();
  }

  override $onPointerClick(): void {
    if (this.IsInteractable()) this.isOn = !this.isOn;
  }

  override $onEnable(): void {
    this.group?.$toggles.add(this);
    if (this.isOn) this.group?.$switchOff(this, true);
  }

  override $onDisable(): void {
    this.group?.$toggles.delete(this);
  }

  override $onDestroy(): void {
    this.group?.EnsureValidState();
  }
}
