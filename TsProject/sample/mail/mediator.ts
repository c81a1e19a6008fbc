import { BaseMediator } from 'puerstage';
import { Inbox } from '../model/inbox';
import { Equipment, type Mail } from '../routes';
import { CloseClicked, EquipmentClicked, type MailView } from './view';

export class MailMediator extends BaseMediator<typeof Mail, MailView> {
  protected override didRegister(): void {
    this.view.showLetter(this.get(Inbox).read(this.contextData.id));
    this.bind(CloseClicked, () => this.close());
    this.bind(EquipmentClicked, () => this.goTo(Equipment));
  }
}
