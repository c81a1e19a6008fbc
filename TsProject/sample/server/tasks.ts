import type { Player } from 'puerstage/server';
import { Bag, Money, Tasks } from '../shared/definitions';
import { addGold } from './money';

/** Completes each task whose goal the player's gold has reached. A reward may reach the next one's. */
export function completeTasks(player: Player): void {
  const tasks = player.model(Tasks);
  const { gold } = player.model(Money).get();
  for (const [id, task] of tasks.entries()) {
    if (task.done || gold < task.goal) continue;
    tasks.set(id, { ...task, done: true });
    addGold(player, task.rewardGold);
    if (task.rewardItem) player.model(Bag).set(task.rewardItem.id, task.rewardItem);
  }
}
