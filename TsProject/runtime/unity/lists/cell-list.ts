import type { BaseViewComponent } from '../base-view-component';
import { type CellOptions, CellPool } from './cell-pool';

/** A cell for every item, placed by a layout group on the template's parent. For short lists. */
export class CellList<Item, Ui = unknown> {
  private readonly pool: CellPool<Item>;
  private readonly template: CS.UnityEngine.Transform;

  constructor(owner: BaseViewComponent, options: CellOptions<Item, Ui>) {
    this.pool = new CellPool(owner, options);
    this.template = options.template.transform;
  }

  setItems(items: readonly Item[]): void {
    this.pool.checkKeys(items);
    this.pool.assign(items, false, (cells) => {
      let index = this.template.GetSiblingIndex();
      for (const { transform } of cells) transform.SetSiblingIndex(++index);
    });
  }
}
