import { BaseViewComponent } from 'puerstage';
import { CurrencyBarPrefab, type CurrencyBarUi } from '../generated/prefabs';

export class CurrencyBarView extends BaseViewComponent<CurrencyBarUi> {
  override readonly prefab = CurrencyBarPrefab;

  showGold(gold: number): void {
    this.setText(this.ui.goldText, `${gold}`);
  }
}
