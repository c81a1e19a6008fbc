// Written by `puerstage generate` from the .proto file of the same name. Do not edit.
import { codec } from "./protocol.wire";

export type ItemType = 'weapon' | 'armour' | 'UNRECOGNIZED';

export interface Money {
  readonly gold: number;
}
export const Money = codec<Money>('Money', false);

export interface Item {
  readonly id: number;
  readonly name: string;
  readonly type: ItemType;
  readonly price: number;
}
export const Item = codec<Item>('Item', false);

export interface Task {
  readonly title: string;
  readonly goal: number;
  readonly done: boolean;
  readonly rewardGold: number;
  readonly rewardItem?: Item;
}
export const Task = codec<Task>('Task', false);

export interface Sale {
  readonly itemId: number;
}
export const Sale = codec<Sale>('Sale', false);

export interface Receipt {
  readonly earned: number;
}
export const Receipt = codec<Receipt>('Receipt', false);
