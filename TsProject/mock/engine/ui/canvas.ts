import { Bool, clamp, Float, Int } from '../../interop/values';
import { Behaviour, MonoBehaviour } from '../behaviour';
import { defineProperties, saved } from '../properties';

export class Canvas extends Behaviour {
  declare overrideSorting: boolean;
  declare sortingOrder: number;

  static {
    defineProperties(this, {
      overrideSorting: saved(Bool, 'm_OverrideSorting', false),
      // Unity keeps it in 16 bits.
      sortingOrder: saved(Int, 'm_SortingOrder', 0, (canvas, order) => {
        canvas.$state.sortingOrder = (order << 16) >> 16;
      }),
    });
  }
}

export class GraphicRaycaster extends MonoBehaviour {}

export class CanvasGroup extends Behaviour {
  declare alpha: number;
  declare interactable: boolean;
  declare blocksRaycasts: boolean;
  declare ignoreParentGroups: boolean;

  static {
    defineProperties(this, {
      alpha: saved(Float, 'm_Alpha', 1, (group, alpha) => (group.$state.alpha = clamp(alpha, 0, 1))),
      interactable: saved(Bool, 'm_Interactable', true),
      blocksRaycasts: saved(Bool, 'm_BlocksRaycasts', true),
      ignoreParentGroups: saved(Bool, 'm_IgnoreParentGroups', false),
    });
  }
}
