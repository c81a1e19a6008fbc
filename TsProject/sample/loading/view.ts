import { BaseViewComponent } from 'puerstage';
import { LoadingPrefab, type LoadingUi } from '../generated/prefabs';

export class LoadingView extends BaseViewComponent<LoadingUi> {
  override readonly prefab = LoadingPrefab;

  showProgress(fraction: number): void {
    this.ui.progressFill.fillAmount = fraction;
  }
}
