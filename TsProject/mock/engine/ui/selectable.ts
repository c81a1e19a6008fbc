import { Compound, declareCompound } from '../../interop/compound';
import { csEnum } from '../../interop/strict';
import { declareFields, Struct, structKind } from '../../interop/struct';
import { Bool, Int, type Kind } from '../../interop/values';
import { Animator } from '../animator';
import { UIBehaviour } from '../behaviour';
import { EventSystem, isLeftButton, type PointerEventData } from '../event-system';
import { defineEvents, type UnityEvent } from '../events';
import { Sprite } from '../pictures';
import { defineProperties, reference, saved } from '../properties';
import { CanvasGroup } from './canvas';
import { ColorBlock, ColorBlockValue } from './color-block';
import { Graphic, Image } from './graphics';

const Transition = csEnum('UnityEngine.UI.Selectable.Transition', {
  None: 0,
  ColorTint: 1,
  SpriteSwap: 2,
  Animation: 3,
});
const Mode = csEnum('UnityEngine.UI.Navigation.Mode', {
  None: 0,
  Horizontal: 1,
  Vertical: 2,
  Automatic: 3,
  Explicit: 4,
});

export class Navigation extends Struct {
  declare mode: number;

  static {
    declareFields(this, 'mode');
  }

  constructor(...mode: number[]) {
    super(mode);
  }

  static get Mode(): typeof Mode {
    return Mode;
  }
}

const NavigationValue: Kind<Navigation> = {
  ...structKind(Navigation),
  read: (mode) => new Navigation(Number(mode)),
};

/** The mock keeps them, and swaps no sprite. */
export class SpriteState extends Compound {}

const sprite = [reference(Sprite, '').kind, null] as const;
const SpriteStateValue = declareCompound(SpriteState, {
  highlightedSprite: sprite,
  pressedSprite: sprite,
  selectedSprite: sprite,
  disabledSprite: sprite,
});

export class Selectable extends UIBehaviour {
  declare transition: number;
  declare navigation: Navigation;
  declare colors: ColorBlock;
  declare spriteState: SpriteState;
  declare interactable: boolean;
  declare targetGraphic: Graphic | null;

  static {
    defineProperties(this, {
      interactable: saved(Bool, 'm_Interactable', true, (control, isOn) => {
        control.$state.interactable = isOn;
        const system = isOn ? null : EventSystem.current;
        if (system?.currentSelectedGameObject === control.gameObject) system.SetSelectedGameObject(null);
      }),
      targetGraphic: reference(Graphic, 'm_TargetGraphic'),
      colors: saved(ColorBlockValue, 'm_Colors', ColorBlock.defaultColorBlock),
      spriteState: saved(SpriteStateValue, 'm_SpriteState', new SpriteState()),
      transition: saved(Int, 'm_Transition', Transition.ColorTint),
      navigation: saved(NavigationValue, 'm_Navigation.m_Mode', new Navigation(Mode.Automatic)),
    });
  }

  static get Transition(): typeof Transition {
    return Transition;
  }

  get image(): Image | null {
    return this.targetGraphic instanceof Image ? this.targetGraphic : null;
  }

  set image(image: Image | null) {
    this.targetGraphic = image;
  }

  get animator(): Animator | null {
    return this.gameObject.$find(Animator) ?? null;
  }

  Select(): void {
    const system = EventSystem.current;
    if (system && !system.alreadySelecting) system.SetSelectedGameObject(this.gameObject);
  }

  OnPointerDown(eventData: PointerEventData): void {
    if (isLeftButton(eventData)) this.$onPointerDown();
  }

  /** These three only change its look, which the mock does not keep. */
  OnPointerUp(eventData: PointerEventData): void {
    isLeftButton(eventData);
  }

  OnPointerEnter(eventData: PointerEventData): void {
    isLeftButton(eventData);
  }

  OnPointerExit(eventData: PointerEventData): void {
    isLeftButton(eventData);
  }

  IsInteractable(): boolean {
    return this.interactable && !this.$lockingGroup();
  }

  /** The CanvasGroup that makes it not interactable, if one does. */
  $lockingGroup(): CanvasGroup | undefined {
    for (const { gameObject } of this.transform.$lineage()) {
      const group = gameObject.$find(CanvasGroup);
      if (group?.enabled && !group.interactable) return group;
      if (group?.ignoreParentGroups) break;
    }
    return undefined;
  }

  override $onPointerDown(): void {
    if (this.IsInteractable() && this.navigation.mode !== Mode.None) this.Select();
  }
}

export class Button extends Selectable {
  declare readonly onClick: UnityEvent;

  static {
    defineEvents(this, 'onClick');
  }

  OnPointerClick(eventData: PointerEventData): void {
    if (isLeftButton(eventData) && this.IsActive()) this.$onPointerClick();
  }

  override $onPointerClick(): void {
    if (this.IsInteractable()) this.onClick.Invoke();
  }
}
