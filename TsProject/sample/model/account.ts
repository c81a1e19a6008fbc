import { defineModule } from 'puerstage';

export const Account = defineModule('account', {
  create: () => ({ isSignedIn: false }),
  keep: ['isSignedIn'],
});
