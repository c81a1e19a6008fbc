import { BaseMediator, type Route } from 'puerstage';
import { Server } from '../model/server';
import { Money } from '../shared/definitions';
import type { CurrencyBarView } from './view';

export class CurrencyBarMediator extends BaseMediator<Route, CurrencyBarView> {
  protected override didRegister(): void {
    const server = this.get(Server);
    this.view.showGold(server.model(Money).at('gold'));
    server.status.listenGet(this.scope, (status) => this.view.showOnline(status === 'online'));
  }
}
