import { BaseMediator } from 'puerstage';
import { type Camp, Stage } from '../routes';
import { BattleClicked, type CampView } from './view';

export class CampMediator extends BaseMediator<typeof Camp, CampView> {
  protected override didRegister(): void {
    this.bind(BattleClicked, () => this.goTo(Stage));
  }
}
