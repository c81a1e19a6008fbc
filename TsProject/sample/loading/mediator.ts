import { BaseMediator } from 'puerstage';
import type { Loading } from '../routes';
import type { LoadingView } from './view';

export class LoadingMediator extends BaseMediator<typeof Loading, LoadingView> {
  protected override didRegister(): void {
    this.didReceiveData();
  }

  protected override didReceiveData(): void {
    this.view.showProgress(this.contextData.progress);
  }
}
