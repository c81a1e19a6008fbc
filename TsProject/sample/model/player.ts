import { defineMessage, defineModule } from 'puerstage';
import { type Item, startingItems } from './items';

export const PlayerChanged = defineMessage('PlayerChanged');

export const Player = defineModule('player', {
  create: ({ messages }) => ({
    gold: 100,
    items: startingItems(),
    sell(item: Item): void {
      this.items = this.items.filter(({ id }) => id !== item.id);
      this.gold += item.price;
      messages.send(PlayerChanged);
    },
  }),
});
