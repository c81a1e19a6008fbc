import { defineGame, type Guard, redirect, screen } from 'puerstage';
import { CampMediator } from './camp/mediator';
import { CampView } from './camp/view';
import { ConfirmMediator } from './confirm/mediator';
import { ConfirmView } from './confirm/view';
import { EquipmentMediator } from './equipment/mediator';
import { EquipmentView } from './equipment/view';
import { JournalView } from './journal/view';
import { LoadingMediator } from './loading/mediator';
import { LoadingView } from './loading/view';
import { LoginMediator } from './login/mediator';
import { LoginView } from './login/view';
import { MailMediator } from './mail/mediator';
import { MailView } from './mail/view';
import { MailboxMediator } from './mailbox/mediator';
import { MailboxView } from './mailbox/view';
import { MainMediator } from './main/mediator';
import { MainView } from './main/view';
import { Account } from './model/account';
import {
  Camp,
  Confirm,
  Equipment,
  Journal,
  Loading,
  Login,
  Mail,
  Mailbox,
  Main,
  Stage,
  Toast,
} from './routes';
import { StageMediator } from './stage/mediator';
import { StageView } from './stage/view';
import { ToastMediator } from './toast/mediator';
import { ToastView } from './toast/view';

const signedIn: Guard = ({ route, get }) =>
  route.kind === 'layer' || route === Login || get(Account).isSignedIn || redirect(Login);

export default defineGame({
  start: Login,
  guards: [signedIn],
  loading: Loading,
  screens: [
    screen(Login, LoginView, LoginMediator),
    screen(Main, MainView, MainMediator),
    screen(Camp, CampView, CampMediator),
    screen(Journal, JournalView),
    screen(Mailbox, MailboxView, MailboxMediator),
    screen(Mail, MailView, MailMediator),
    screen(Equipment, EquipmentView, EquipmentMediator),
    screen(Stage, StageView, StageMediator),
    screen(Confirm, ConfirmView, ConfirmMediator),
    screen(Loading, LoadingView, LoadingMediator),
    screen(Toast, ToastView, ToastMediator),
  ],
  async onRootBack({ scenes }) {
    if (await scenes.ask(Confirm, { text: 'Leave the game?' })) CS.UnityEngine.Application.Quit();
  },
});
