import { handle, observe, type Rules } from 'puerstage/server';
import { models, Money, SellItem } from '../shared/definitions';
import { sellItem } from './bag';
import { welcomeNewPlayer } from './new-player';
import { completeTasks } from './tasks';

export const rules: Rules = {
  models,
  handlers: [handle(SellItem, (player, { itemId }) => sellItem(player, itemId))],
  observers: [observe(Money, completeTasks)],
  onNewPlayer: welcomeNewPlayer,
};
