import { BaseMediator, type Route } from 'puerstage';
import { Player } from '../model/player';
import type { CurrencyBarView } from './view';

export class CurrencyBarMediator extends BaseMediator<Route, CurrencyBarView> {
  protected override didRegister(): void {
    this.get(Player).listenGet('gold', this.scope, (gold) => this.view.showGold(gold));
  }
}
