import type { Player } from 'puerstage/server';
import { Bag } from '../shared/definitions';
import type { Receipt } from '../shared/generated/protocol';
import { addGold } from './money';

export function sellItem(player: Player, itemId: number): Receipt | 'no-such-item' {
  const bag = player.model(Bag);
  const item = bag.get(itemId);
  if (!item) return 'no-such-item';
  bag.delete(itemId);
  addGold(player, item.price);
  return { earned: item.price };
}
