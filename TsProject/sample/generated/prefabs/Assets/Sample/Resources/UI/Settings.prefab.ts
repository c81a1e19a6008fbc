// Written by `puerstage generate` from the prefab at the same path. Do not edit.
import { definePrefab } from 'puerstage';

export interface SettingsUi {
  readonly panel: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly musicLabel: CS.UnityEngine.UI.Text;
  readonly musicSlider: CS.UnityEngine.UI.Slider;
  readonly musicFill: CS.UnityEngine.UI.Image;
  readonly musicHandle: CS.UnityEngine.UI.Image;
  readonly effectsLabel: CS.UnityEngine.UI.Text;
  readonly effectsSlider: CS.UnityEngine.UI.Slider;
  readonly effectsFill: CS.UnityEngine.UI.Image;
  readonly effectsHandle: CS.UnityEngine.UI.Image;
  readonly languageLabel: CS.UnityEngine.UI.Text;
  readonly languageButton: CS.UnityEngine.UI.Button;
  readonly languageText: CS.UnityEngine.UI.Text;
  readonly guideButton: CS.UnityEngine.UI.Button;
  readonly guideButton_label: CS.UnityEngine.UI.Text;
  readonly closeButton: CS.UnityEngine.UI.Button;
  readonly closeButton_label: CS.UnityEngine.UI.Text;
}

export const SettingsPrefab = /* @__PURE__ */ definePrefab<SettingsUi>("UI/Settings", {
  panel: { path: ["Panel"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Panel", "Heading"], type: () => CS.UnityEngine.UI.Text },
  musicLabel: { path: ["Panel", "MusicLabel"], type: () => CS.UnityEngine.UI.Text },
  musicSlider: { path: ["Panel", "MusicSlider"], type: () => CS.UnityEngine.UI.Slider },
  musicFill: { path: ["Panel", "MusicSlider", "MusicFill"], type: () => CS.UnityEngine.UI.Image },
  musicHandle: { path: ["Panel", "MusicSlider", "MusicHandle"], type: () => CS.UnityEngine.UI.Image },
  effectsLabel: { path: ["Panel", "EffectsLabel"], type: () => CS.UnityEngine.UI.Text },
  effectsSlider: { path: ["Panel", "EffectsSlider"], type: () => CS.UnityEngine.UI.Slider },
  effectsFill: { path: ["Panel", "EffectsSlider", "EffectsFill"], type: () => CS.UnityEngine.UI.Image },
  effectsHandle: { path: ["Panel", "EffectsSlider", "EffectsHandle"], type: () => CS.UnityEngine.UI.Image },
  languageLabel: { path: ["Panel", "LanguageLabel"], type: () => CS.UnityEngine.UI.Text },
  languageButton: { path: ["Panel", "LanguageButton"], type: () => CS.UnityEngine.UI.Button },
  languageText: { path: ["Panel", "LanguageButton", "LanguageText"], type: () => CS.UnityEngine.UI.Text },
  guideButton: { path: ["Panel", "GuideButton"], type: () => CS.UnityEngine.UI.Button },
  guideButton_label: { path: ["Panel", "GuideButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  closeButton: { path: ["Panel", "CloseButton"], type: () => CS.UnityEngine.UI.Button },
  closeButton_label: { path: ["Panel", "CloseButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});
