// Written by `puerstage generate` from the prefab at the same path. Do not edit.
import { definePrefab } from 'puerstage';

export interface HintUi {
  readonly bubble: CS.UnityEngine.UI.Image;
  readonly hintText: CS.UnityEngine.UI.Text;
  readonly skipButton: CS.UnityEngine.UI.Button;
  readonly label: CS.UnityEngine.UI.Text;
  readonly tail: CS.UnityEngine.UI.Image;
}

export const HintPrefab = /* @__PURE__ */ definePrefab<HintUi>("UI/Widgets/Hint", {
  bubble: { path: ["Bubble"], type: () => CS.UnityEngine.UI.Image },
  hintText: { path: ["Bubble", "HintText"], type: () => CS.UnityEngine.UI.Text },
  skipButton: { path: ["Bubble", "SkipButton"], type: () => CS.UnityEngine.UI.Button },
  label: { path: ["Bubble", "SkipButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  tail: { path: ["Bubble", "Tail"], type: () => CS.UnityEngine.UI.Image },
});
