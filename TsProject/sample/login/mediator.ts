import { BaseMediator } from 'puerstage';
import { Account } from '../model/account';
import { type Login, Main } from '../routes';
import { type LoginView, StartClicked } from './view';

export class LoginMediator extends BaseMediator<typeof Login, LoginView> {
  protected override didRegister(): void {
    this.bind(StartClicked, () => {
      this.get(Account).isSignedIn = true;
      return this.goTo(Main);
    });
  }
}
