import { BaseViewComponent, defineViewEvent } from 'puerstage';
import { StagePrefab, type StageUi } from '../generated/prefabs';

export const RetreatClicked = defineViewEvent('RetreatClicked');

export class StageView extends BaseViewComponent<StageUi> {
  override readonly prefab = StagePrefab;

  protected override init(): void {
    this.fitSafeArea(this.ui.safeArea);
    this.onClick(this.ui.retreatButton, () => this.emit(RetreatClicked));
  }

  showLevel(level: number): void {
    this.setText(this.ui.stageText, `Stage ${level}`);
  }
}
