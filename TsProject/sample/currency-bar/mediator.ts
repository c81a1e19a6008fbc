import { BaseMediator, type Route } from 'puerstage';
import { Player, PlayerChanged } from '../model/player';
import type { CurrencyBarView } from './view';

export class CurrencyBarMediator extends BaseMediator<Route, CurrencyBarView> {
  protected override didRegister(): void {
    const showGold = (): void => this.view.showGold(this.get(Player).gold);
    this.on(PlayerChanged, showGold);
    showGold();
  }
}
