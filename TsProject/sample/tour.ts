/** One step of the tour: a button to click, or the back key, and a text that must be showing afterwards. */
export interface Stop {
  readonly title: string;
  readonly click?: string;
  readonly see: string;
}

/** Plain data, so that the same tour plays on the mock and on real PuerTS. */
export const TOUR: readonly Stop[] = [
  { title: 'Sign in', click: 'Login/StartButton', see: 'The Drowned Road' },
  { title: 'Switch to the tasks tab', click: 'Main/TasksButton', see: '100 / 150' },
  { title: 'Open the mailbox', click: 'Main/MailboxButton', see: 'Fog on the old road' },
  { title: 'Open a mail, nested in it', click: 'Mailbox/OpenButton', see: 'See my gear' },
  { title: 'Go to the equipment', click: 'Mail/EquipmentButton', see: '120 items' },
  { title: 'Filter it', click: 'Equipment/WeaponsButton', see: '60 weapons' },
  { title: 'Pick an item', click: 'Equipment/SellButton', see: 'Sell Rusty Sword I for 25 gold?' },
  { title: 'Sell it, through the server', click: 'Confirm/YesButton', see: 'Sold Rusty Sword I' },
  { title: 'Go to the stage', click: 'Equipment/FightButton', see: 'Stage 1' },
  { title: 'Strike: the fight answers by message', click: 'Stage/StrikeButton', see: '40 / 50' },
  { title: 'Press back: the stage asks first', see: 'Retreat from the fight?' },
  { title: 'Retreat: the filter is as it was left', click: 'Confirm/YesButton', see: '59 weapons' },
  { title: 'Press back: both layers are open again', see: 'See my gear' },
  { title: 'Press back: the mail closes', see: 'Fog on the old road' },
  { title: 'Press back: the task has counted the sale', see: '125 / 150' },
];
