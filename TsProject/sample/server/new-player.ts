import type { Player } from 'puerstage/server';
import { Bag, Money, Tasks } from '../shared/definitions';
import type { Task } from '../shared/generated/protocol';
import { startingItems } from './items';

const STARTING_GOLD = 100;

const TASKS: Record<string, Omit<Task, 'done'>> = {
  pedlar: {
    title: 'Hold 150 gold',
    goal: 150,
    rewardGold: 50,
    rewardItem: { id: 1001, name: "Pedlar's Dagger", type: 'weapon', price: 80 },
  },
  merchant: {
    title: 'Hold 750 gold',
    goal: 750,
    rewardGold: 250,
    rewardItem: { id: 1002, name: "Merchant's Coat", type: 'armour', price: 400 },
  },
};

export function welcomeNewPlayer(player: Player): void {
  player.model(Money).set({ gold: STARTING_GOLD });
  for (const item of startingItems()) player.model(Bag).set(item.id, item);
  for (const [id, task] of Object.entries(TASKS)) player.model(Tasks).set(id, { ...task, done: false });
}
