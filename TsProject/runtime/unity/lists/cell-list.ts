import type { BaseViewComponent } from '../base-view-component';
import { type CellOptions, CellPool } from './cell-pool';

/** A cell for every item, placed by a layout group on the template's parent. For short lists. */
export class CellList<Item, Ui = unknown> {
  private readonly pool: CellPool<Item>;

  constructor(owner: BaseViewComponent, options: CellOptions<Item, Ui>) {
    this.pool = new CellPool(owner, options);
  }

  setItems(items: readonly Item[]): void {
    this.pool.checkKeys(items);
    for (const cell of this.pool.assign(items, false)) cell.transform.SetAsLastSibling();
  }
}
