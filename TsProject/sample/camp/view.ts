import { BaseViewComponent, defineViewEvent } from 'puerstage';
import { CampPrefab, type CampUi } from '../generated/prefabs';

export const BattleClicked = defineViewEvent('BattleClicked');

export class CampView extends BaseViewComponent<CampUi> {
  override readonly prefab = CampPrefab;

  protected override init(): void {
    this.onClick(this.ui.battleButton, () => this.emit(BattleClicked));
  }
}
