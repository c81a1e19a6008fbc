// What the game and its server both import.
import { defineCollection, defineRequest, defineValue } from 'puerstage/sync';
import * as proto from './generated/protocol';

export const DEFAULT_PORT = 7350;

export const Money = defineValue('money', proto.Money);
export const Bag = defineCollection('bag', proto.Item);
export const Tasks = defineCollection('tasks', proto.Task);
export const models = [Money, Bag, Tasks];

export const SellItem = defineRequest('sell-item', {
  body: proto.Sale,
  result: proto.Receipt,
  refusals: ['no-such-item'],
});
