import { Assets, BaseMediator, Scenes } from 'puerstage';
import { EquipmentPrefab } from '../generated/prefabs';
import { Profile } from '../model/profile';
import { RedDots } from '../model/red-dots';
import { Camp, Equipment, Mailbox, Main, Notice, Settings, TaskBoard, Tavern } from '../routes';
import {
  EquipmentClicked,
  MailboxClicked,
  type MainView,
  NoticeClicked,
  SettingsClicked,
  TabPicked,
} from './view';

const TABS = { camp: Camp, tasks: TaskBoard, tavern: Tavern };

export class MainMediator extends BaseMediator<typeof Main, MainView> {
  protected override didRegister(): void {
    this.bind(TabPicked, (tab) => this.addSubLayers(TABS[tab]));
    this.bind(EquipmentClicked, () => this.goTo(Equipment));
    this.bind(MailboxClicked, () => this.addSubLayers(Mailbox));
    this.bind(NoticeClicked, () => this.addSubLayers(Notice));
    this.bind(SettingsClicked, () => this.addSubLayers(Settings));
    this.get(Scenes).place.listenGet(this.scope, ({ scene, layers }, before) => {
      if (scene === Main.name && layers !== before?.layers) this.view.markTab(layers);
    });
    this.view.showName(this.get(Profile).at('name'));
    this.get(RedDots).mailbox.listenGet(this.scope, (count) => this.view.showUnread(count));
    void this.get(Assets).preload(EquipmentPrefab);
  }
}
