import { BaseMediator, type Scope } from 'puerstage';
import type { Toast } from '../routes';
import type { ToastView } from './view';

const SECONDS_SHOWN = 2;

export class ToastMediator extends BaseMediator<typeof Toast, ToastView> {
  private showing: Scope | undefined;

  protected override didRegister(): Promise<void> {
    return this.didReceiveData();
  }

  protected override async didReceiveData(): Promise<void> {
    // A new message starts the wait afresh.
    this.showing?.dispose();
    this.showing = this.scope.child();
    this.view.showMessage(this.contextData.text);
    await this.clock.delay(SECONDS_SHOWN, this.showing);
    await this.close();
  }
}
