import { BaseMediator } from 'puerstage';
import { Inbox } from '../model/inbox';
import { Equipment, type Mail } from '../routes';
import { CloseClicked, EquipmentClicked, type MailView } from './view';

export class MailMediator extends BaseMediator<typeof Mail, MailView> {
  protected override didRegister(): void {
    const { id } = this.contextData;
    const inbox = this.get(Inbox);
    const letter = inbox.get(`letters/${id}`);
    if (!letter) throw new Error(`There is no letter '${id}'.`);
    this.view.showLetter(letter);
    inbox.set(`letters/${id}/isRead`, true);
    this.bind(CloseClicked, () => this.close());
    this.bind(EquipmentClicked, () => this.goTo(Equipment));
  }
}
