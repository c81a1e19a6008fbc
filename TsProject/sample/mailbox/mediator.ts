import { BaseMediator } from 'puerstage';
import { Inbox, InboxChanged } from '../model/inbox';
import { Mail, type Mailbox } from '../routes';
import { LetterPicked } from './mail-cell';
import { CloseClicked, type MailboxView } from './view';

export class MailboxMediator extends BaseMediator<typeof Mailbox, MailboxView> {
  protected override didRegister(): void {
    const showLetters = (): void => this.view.showLetters(this.get(Inbox).letters);
    this.bind(LetterPicked, (id) => this.addSubLayers(Mail, { id }));
    this.bind(CloseClicked, () => this.close());
    this.on(InboxChanged, showLetters);
    showLetters();
  }
}
