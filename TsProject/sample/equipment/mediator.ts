import { BaseMediator } from 'puerstage';
import { Sound } from 'puerstage/kit';
import { OutcomeUnknown, RequestNotSent } from 'puerstage/sync';
import { t } from '../generated/text';
import { filterItems } from '../model/bag';
import { itemName } from '../model/names';
import { Sales } from '../model/sales';
import { Server } from '../model/server';
import { Appraisal, Confirm, type Equipment, Stage, Toast } from '../routes';
import { Bag } from '../shared/definitions';
import type { Item } from '../shared/generated/protocol';
import { SOUNDS } from '../sounds';
import { SellClicked, SellHeld, type Ware } from './item-cell';
import { AppraiseClicked, BackClicked, type EquipmentView, FightClicked, FilterPicked } from './view';

export class EquipmentMediator extends BaseMediator<typeof Equipment, EquipmentView> {
  protected override didRegister(): void {
    this.bind(FilterPicked, (type) => {
      this.contextData.type = type;
      this.showItems();
      this.view.scrollToTop();
    });
    this.bind(SellClicked, (item) => this.offerToSell(item));
    this.bind(SellHeld, (item) => this.sell(item));
    this.bind(AppraiseClicked, () => this.addSubLayers(Appraisal, { type: this.contextData.type }));
    this.bind(BackClicked, () => this.goBack());
    this.bind(FightClicked, () => this.goTo(Stage));
    this.get(Server)
      .model(Bag)
      .listenGet('', this.scope, () => this.showItems());
    this.get(Sales).waiting.listen(this.scope, () => this.showItems());
  }

  private showItems(): void {
    const { type } = this.contextData;
    const bag = this.get(Server).model(Bag).get('');
    const waiting = this.get(Sales).waiting.get();
    const items = filterItems(bag, type);
    const mark = (item: Item): Ware => (waiting.includes(item.id) ? { ...item, isBeingSold: true } : item);
    this.view.showItems(waiting.length > 0 ? items.map(mark) : items, type);
  }

  private async offerToSell(item: Item): Promise<void> {
    const text = t('sell.question', { item: itemName(item), price: item.price });
    if (await this.ask(Confirm, { text })) await this.sell(item);
  }

  /** The server's reply changes the gold, the bag and the tasks, and their listeners do the rest. */
  private async sell(item: Item): Promise<void> {
    try {
      const code = await this.scope.wait(this.get(Sales).sell(item.id));
      if (code === 'ok') {
        this.get(Sound).play(SOUNDS.coin);
        void this.view.flyCoin();
      }
      const text = t(code === 'ok' ? 'sell.done' : 'sell.gone', { item: itemName(item) });
      await this.addSubLayers(Toast, { text });
    } catch (error) {
      if (!(error instanceof OutcomeUnknown)) throw error;
      const text = t(error instanceof RequestNotSent ? 'sell.unsent' : 'sell.unknown');
      await this.addSubLayers(Toast, { text });
    }
  }
}
