import { BaseViewComponent, defineViewEvent } from 'puerstage';
import { ConfirmPrefab, type ConfirmUi } from '../generated/prefabs';

export const Answered = defineViewEvent<boolean>('Answered');

export class ConfirmView extends BaseViewComponent<ConfirmUi> {
  override readonly prefab = ConfirmPrefab;

  protected override init(): void {
    this.onClick(this.ui.yesButton, () => this.emit(Answered, true));
    this.onClick(this.ui.noButton, () => this.emit(Answered, false));
  }

  showQuestion(text: string): void {
    this.setText(this.ui.questionText, text);
  }
}
