import { BaseMediator } from 'puerstage';
import { filterItems } from '../model/bag';
import { Server } from '../model/server';
import type { Appraisal } from '../routes';
import { Bag } from '../shared/definitions';
import type { Item } from '../shared/generated/protocol';
import { type AppraisalView, CloseClicked } from './view';

export class AppraisalMediator extends BaseMediator<typeof Appraisal, AppraisalView> {
  protected override didRegister(): void {
    this.bind(CloseClicked, () => this.close());
    this.get(Server)
      .model(Bag)
      .listenGet('', this.scope, (bag) => this.appraise(filterItems(bag, this.contextData.type)));
  }

  private appraise(items: readonly Item[]): void {
    const worth = items.reduce((sum, { price }) => sum + price, 0);
    const [finest] = [...items].sort((a, b) => b.price - a.price);
    this.view.showAppraisal(worth, finest);
  }
}
