// Written by `puerstage generate` from the prefab at the same path. Do not edit.
import { definePrefab } from 'puerstage';

export interface NoticeUi {
  readonly panel: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly noticeText: CS.UnityEngine.UI.Text;
  readonly dayText: CS.UnityEngine.UI.Text;
  readonly closeButton: CS.UnityEngine.UI.Button;
  readonly label: CS.UnityEngine.UI.Text;
}

export const NoticePrefab = /* @__PURE__ */ definePrefab<NoticeUi>("UI/Notice", {
  panel: { path: ["Panel"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Panel", "Heading"], type: () => CS.UnityEngine.UI.Text },
  noticeText: { path: ["Panel", "NoticeText"], type: () => CS.UnityEngine.UI.Text },
  dayText: { path: ["Panel", "DayText"], type: () => CS.UnityEngine.UI.Text },
  closeButton: { path: ["Panel", "CloseButton"], type: () => CS.UnityEngine.UI.Button },
  label: { path: ["Panel", "CloseButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});
