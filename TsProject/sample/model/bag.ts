import type { Filter } from '../routes';
import type { Item } from '../shared/generated/protocol';

export function filterItems(bag: Readonly<Record<string, Item>>, type: Filter): Item[] {
  return Object.values(bag).filter((item) => type === 'all' || item.type === type);
}
