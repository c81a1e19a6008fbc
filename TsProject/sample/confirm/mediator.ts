import { BaseMediator } from 'puerstage';
import type { Confirm } from '../routes';
import { Answered, type ConfirmView } from './view';

export class ConfirmMediator extends BaseMediator<typeof Confirm, ConfirmView> {
  protected override didRegister(): void {
    this.view.showQuestion(this.contextData.text);
    this.bind(Answered, (answer) => this.close(answer));
  }
}
