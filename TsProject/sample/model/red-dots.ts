import { defineModule, derive } from 'puerstage';
import { Inbox, type Letter } from './inbox';

/** The counts on badges. Each is derived from the stores or from its children, so none can go stale. */
export const RedDots = defineModule('red dots', {
  create(services) {
    const unread = (kind: Letter['kind']) =>
      derive(
        [services.get(Inbox).at('letters')],
        (letters) => Object.values(letters).filter((letter) => letter.kind === kind && !letter.isRead).length,
      );
    const gifts = unread('gift');
    const notices = unread('notice');
    return { gifts, notices, mailbox: derive([gifts, notices], (a, b) => a + b) };
  },
});
