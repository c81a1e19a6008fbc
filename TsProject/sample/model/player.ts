import { defineStore, type Store } from 'puerstage';
import { type Item, startingItems } from './items';

interface PlayerState {
  gold: number;
  items: Record<number, Item>;
}

export const Player = defineStore<PlayerState>('player', {
  gold: 100,
  items: Object.fromEntries(startingItems().map((item) => [item.id, item])),
});

export function sell(player: Store<PlayerState>, item: Item): void {
  player.batch(() => {
    player.delete(`items/${item.id}`);
    player.update('gold', (gold) => gold + item.price);
  });
}
