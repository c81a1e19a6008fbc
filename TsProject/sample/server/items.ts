import type { Item } from '../shared/generated/protocol';

const MAKES = ['Rusty', 'Ashen', 'Gilded', 'Moonlit', 'Ember'];
const KINDS = [
  ['Sword', 'weapon'],
  ['Helm', 'armour'],
  ['Bow', 'weapon'],
  ['Cloak', 'armour'],
  ['Spear', 'weapon'],
  ['Shield', 'armour'],
] as const;
const GRADES = ['I', 'II', 'III', 'IV'];

export function startingItems(): Item[] {
  const items: Item[] = [];
  for (const grade of GRADES) {
    for (const make of MAKES) {
      for (const [kind, type] of KINDS) {
        const id = items.length + 1;
        items.push({ id, name: `${make} ${kind} ${grade}`, type, price: 20 + id * 5 });
      }
    }
  }
  return items;
}
