import { Bool } from '../../interop/values';
import { MonoBehaviour } from '../behaviour';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, reference, saved } from '../properties';
import { CanvasGroup } from './canvas';
import { Graphic, Image } from './graphics';

export class Selectable extends MonoBehaviour {
  declare interactable: boolean;
  declare targetGraphic: Graphic | null;

  static {
    defineProperties(this, {
      interactable: saved(Bool, 'm_Interactable', true),
      targetGraphic: reference(Graphic, 'm_TargetGraphic'),
    });
  }

  get image(): Image | null {
    return this.targetGraphic instanceof Image ? this.targetGraphic : null;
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
    // Having this method is what keeps a press from reaching the objects above.
  }
}

export class Button extends Selectable {
  declare readonly onClick: UnityEvent;

  static {
    defineEvents(this, 'onClick');
  }

  override $onPointerClick(): void {
    if (this.IsInteractable()) this.onClick.Invoke();
  }
}
