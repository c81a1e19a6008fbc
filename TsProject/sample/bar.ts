/** Moves the right edge, as a Slider does. `fillAmount` cannot slice a sprite, and would stretch its corners. */
export function fillBar(fill: CS.UnityEngine.UI.Image, share: number): void {
  fill.rectTransform.anchorMax = new CS.UnityEngine.Vector2(Math.min(share, 1), 1);
}
