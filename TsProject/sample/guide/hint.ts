import { BaseViewComponent } from 'puerstage';
import { type Phrase, type Pointing, setPhrase } from 'puerstage/kit';
import { HintPrefab, type HintUi } from '../generated/prefabs';

/** As a share of the screen. A target that is lower has no room for the bubble beneath it. */
const LOWEST = 0.25;
const GAP = 44;

export class HintView extends BaseViewComponent<HintUi> {
  override readonly prefab = HintPrefab;

  show({ hint, hole, stop }: Pointing<Phrase>): void {
    setPhrase(this, this.ui.hintText, hint ?? '');
    this.onClick(this.ui.skipButton, stop);
    this.pointAt(hole);
    this.clock.onFrame(this.scope, () => this.pointAt(hole));
  }

  /** The tail is as far across the bubble as the target is across the screen, so the bubble never leaves the screen. */
  private pointAt({ anchorMin, anchorMax }: CS.UnityEngine.RectTransform): void {
    const { Vector2 } = CS.UnityEngine;
    const [bubble, tail] = [this.ui.bubble.rectTransform, this.ui.tail.rectTransform];
    const across = (anchorMin.x + anchorMax.x) / 2;
    const isAbove = anchorMin.y < LOWEST;
    bubble.anchorMin = bubble.anchorMax = new Vector2(across, isAbove ? anchorMax.y : anchorMin.y);
    bubble.pivot = tail.anchorMin = tail.anchorMax = new Vector2(across, isAbove ? 0 : 1);
    bubble.anchoredPosition = new Vector2(0, isAbove ? GAP : -GAP);
  }
}
