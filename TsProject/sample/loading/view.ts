import { BaseViewComponent } from 'puerstage';
import { fillBar } from '../bar';
import { LoadingPrefab, type LoadingUi } from '../generated/prefabs';

export class LoadingView extends BaseViewComponent<LoadingUi> {
  override readonly prefab = LoadingPrefab;

  showProgress(fraction: number): void {
    fillBar(this.ui.progressFill, fraction);
  }
}
