import { BaseViewComponent, defineViewEvent, type Scope } from 'puerstage';
import { ItemCellPrefab, type ItemCellUi } from '../generated/prefabs';
import type { Item } from '../model/items';
import { color } from '../palette';

export const SellClicked = defineViewEvent<Item>('SellClicked');

export class ItemCell extends BaseViewComponent<ItemCellUi> {
  override readonly prefab = ItemCellPrefab;

  show(item: Item, scope: Scope): void {
    this.setText(this.ui.nameText, item.name);
    this.setText(this.ui.priceText, `${item.price} gold`);
    this.ui.gem.color = color(item.type === 'weapon' ? 'red' : 'teal');
    scope.add(this.onClick(this.ui.sellButton, () => this.emit(SellClicked, item)));
  }
}
