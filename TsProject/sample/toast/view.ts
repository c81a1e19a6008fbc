import { BaseViewComponent } from 'puerstage';
import { ToastPrefab, type ToastUi } from '../generated/prefabs';

export class ToastView extends BaseViewComponent<ToastUi> {
  override readonly prefab = ToastPrefab;

  showMessage(text: string): void {
    this.setText(this.ui.messageText, text);
  }
}
