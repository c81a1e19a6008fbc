// Compiled by types.test.ts, never run.
import type { Scope } from 'puerstage';
import { handle, type Player } from 'puerstage/server';
import { defineRequest, type Sync } from 'puerstage/sync';
import { Bag, Money, SellItem } from '../../../TsProject/sample/shared/definitions';

export async function client(sync: Sync, scope: Scope): Promise<number | undefined> {
  // @ts-expect-error a model has no writes
  sync.model(Money).set('gold', 1);
  // @ts-expect-error what it gives is read-only
  sync.model(Money).get('').gold = 1;
  // @ts-expect-error no such field
  sync.model(Bag).get('7/prize');
  // @ts-expect-error another body
  void sync.request(SellItem, { id: 1 }, scope);
  (await sync.request(defineRequest('wave'), undefined, scope)).code satisfies 'ok';
  const response = await sync.request(SellItem, { itemId: 1 }, scope);
  // @ts-expect-error a refusal has no result
  void response.result;
  return response.code === 'ok' ? response.result.earned : sync.model(Bag).get('7/price');
}

handle(SellItem, (_, { itemId }) => (itemId > 0 ? { earned: 1 } : 'no-such-item'));
handle(SellItem, async (_, { itemId }) => (itemId > 0 ? { earned: 1 } : 'no-such-item'));
handle(defineRequest('wave'), () => undefined);
// @ts-expect-error not one of its refusals
handle(SellItem, () => 'too-poor');
// @ts-expect-error another model's message
export const mixUp = (player: Player) => player.model(Bag).set(1, { gold: 1 });
