import { defineMessage, defineModule } from 'puerstage';

export interface Letter {
  readonly id: string;
  readonly sender: string;
  readonly subject: string;
  readonly body: string;
  isRead: boolean;
}

export const InboxChanged = defineMessage('InboxChanged');

const LETTERS = [
  {
    id: 'gift',
    sender: 'The smithy',
    subject: 'A gift for the road',
    body: 'New blades are in your bag. Sell what you cannot carry.',
  },
  {
    id: 'fog',
    sender: 'The watchtower',
    subject: 'Fog on the old road',
    body: 'A warden was seen past the mill. Go armed.',
  },
  {
    id: 'oil',
    sender: 'The stores',
    subject: 'Oil is running low',
    body: 'Nine nights are left at this rate.',
  },
];

export const Inbox = defineModule('inbox', {
  create: ({ messages }) => ({
    letters: LETTERS.map((letter): Letter => ({ ...letter, isRead: false })),
    read(id: string): Letter {
      const letter = this.letters.find((candidate) => candidate.id === id);
      if (!letter) throw new Error(`There is no letter '${id}'.`);
      letter.isRead = true;
      messages.send(InboxChanged);
      return letter;
    },
  }),
});
