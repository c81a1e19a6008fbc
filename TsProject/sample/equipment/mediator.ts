import { BaseMediator } from 'puerstage';
import type { Item } from '../model/items';
import { Player, sell } from '../model/player';
import { Confirm, type Equipment, Stage, Toast } from '../routes';
import { SellClicked } from './item-cell';
import { BackClicked, type EquipmentView, FightClicked, FilterPicked, Scrolled } from './view';

export class EquipmentMediator extends BaseMediator<typeof Equipment, EquipmentView> {
  protected override didRegister(): void {
    this.bind(FilterPicked, (type) => {
      this.contextData.type = type;
      this.contextData.scrollOffset = 0;
      this.showItems();
    });
    this.bind(Scrolled, (offset) => (this.contextData.scrollOffset = offset));
    this.bind(SellClicked, (item) => this.offerToSell(item));
    this.bind(BackClicked, () => this.goBack());
    this.bind(FightClicked, () => this.goTo(Stage));
    this.get(Player).listenGet('items', this.scope, () => this.showItems());
  }

  private showItems(): void {
    const { type, scrollOffset } = this.contextData;
    const items = Object.values(this.get(Player).get('items')).filter(
      (item) => type === 'all' || item.type === type,
    );
    this.view.showItems(items, type, scrollOffset);
  }

  private async offerToSell(item: Item): Promise<void> {
    if (!(await this.ask(Confirm, { text: `Sell ${item.name} for ${item.price} gold?` }))) return;
    sell(this.get(Player), item);
    await this.addSubLayers(Toast, { text: `Sold ${item.name}` });
  }
}
