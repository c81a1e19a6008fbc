import { BaseViewComponent, defineViewEvent } from 'puerstage';
import { LoginPrefab, type LoginUi } from '../generated/prefabs';

export const StartClicked = defineViewEvent('StartClicked');

export class LoginView extends BaseViewComponent<LoginUi> {
  override readonly prefab = LoginPrefab;

  protected override init(): void {
    this.fitSafeArea(this.ui.safeArea);
    this.onClick(this.ui.startButton, () => this.emit(StartClicked));
  }
}
