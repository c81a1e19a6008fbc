import { Assets, BaseMediator } from 'puerstage';
import { EquipmentPrefab } from '../generated/prefabs';
import { Inbox, InboxChanged } from '../model/inbox';
import { Camp, Equipment, Journal, Mailbox, type Main } from '../routes';
import { EquipmentClicked, MailboxClicked, type MainView, TabPicked } from './view';

export class MainMediator extends BaseMediator<typeof Main, MainView> {
  protected override didRegister(): void {
    this.bind(TabPicked, (tab) => this.addSubLayers(tab === 'camp' ? Camp : Journal));
    this.bind(EquipmentClicked, () => this.goTo(Equipment));
    this.bind(MailboxClicked, () => this.addSubLayers(Mailbox));
    this.on(InboxChanged, () => this.showUnread());
    this.showUnread();
    void this.get(Assets).preload(EquipmentPrefab);
  }

  private showUnread(): void {
    this.view.showUnread(this.get(Inbox).letters.filter(({ isRead }) => !isRead).length);
  }
}
