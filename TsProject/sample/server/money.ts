import type { Player } from 'puerstage/server';
import { Money } from '../shared/definitions';

export function addGold(player: Player, amount: number): void {
  const money = player.model(Money);
  money.set({ gold: money.get().gold + amount });
}
