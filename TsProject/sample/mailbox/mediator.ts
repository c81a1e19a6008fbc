import { BaseMediator } from 'puerstage';
import { Inbox } from '../model/inbox';
import { Mail, type Mailbox } from '../routes';
import { LetterPicked } from './mail-cell';
import { CloseClicked, type MailboxView } from './view';

export class MailboxMediator extends BaseMediator<typeof Mailbox, MailboxView> {
  protected override didRegister(): void {
    this.bind(LetterPicked, (id) => this.addSubLayers(Mail, { id }));
    this.bind(CloseClicked, () => this.close());
    this.get(Inbox).listenGet('letters', this.scope, (letters) =>
      this.view.showLetters(Object.values(letters)),
    );
  }
}
