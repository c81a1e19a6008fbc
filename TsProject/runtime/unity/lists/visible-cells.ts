import type { CellGeometry, SizedKind } from './cell-geometry';
import type { CellPool, Slot } from './cell-pool';
import type { Key } from './model/keyed-items';
import type { ListModel, RowRange } from './model/list-model';
import { Passes } from './passes';

/** Where a cell was last put. */
interface Pose {
  readonly start: number;
  readonly inset: number;
  readonly along: number;
  readonly across: number;
}

/** Makes the cells match a model: one for each item in view, shown, measured and in its place. */
export class VisibleCells<Item> {
  range: RowRange;
  /** How many more cells may be shown for now. */
  allowance = Infinity;
  /** How many items are in view, and whether each has its cell. */
  wanted = 0;
  isComplete = false;
  /** Whether rows in view could not be measured, since the list is inactive. */
  isGuessing = false;
  private readonly passes = new Passes(() => this.layOut());
  private readonly poses = new Map<object, Pose>();
  /** The cells that have been measured since they were shown. */
  private readonly measured = new Set<object>();

  constructor(
    private readonly bridge: CS.PuerStage.ListBridge,
    private readonly id: number,
    private readonly model: ListModel<Item>,
    private readonly pool: CellPool<Item, SizedKind<Item>>,
    private readonly geometry: CellGeometry<Item>,
  ) {
    this.range = model.rowsAt(0);
  }

  /** Returns false if a cell called for it while being shown: the update that is running then does the work. */
  update(): boolean {
    return this.passes.run();
  }

  /** Has every cell measured again at the next update. */
  forgetSizes(): void {
    this.measured.clear();
  }

  private layOut(): boolean {
    const { model, pool, passes } = this;
    model.pursue();
    const { list, rows } = model;
    const { first, end, start } = (this.range = model.rowsAt(model.offset));
    const [from, to] = [rows.firstItemOf(first), rows.firstItemOf(end)];
    pool.held.forEach((slot, key) => {
      const index = list.indexOf(key) as number;
      if (!(index >= from && index < to)) pool.release(key, slot);
    });
    this.wanted = to - from;
    this.isComplete = this.isGuessing = false;
    let hasResized = false;
    for (let row = first, rowStart = start; row < end; rowStart += rows.strideOf(row++)) {
      const [rowFrom, rowTo] = [rows.firstItemOf(row), rows.firstItemOf(row + 1)];
      for (let index = rowFrom; index < rowTo; index++) {
        if (passes.isOutdated) return true;
        const key = list.keys[index] as Key;
        if (this.allowance < Infinity && !pool.held.has(key) && this.allowance-- <= 0) return false;
        const slot = pool.take(key, list.items[index] as Item);
        const shape = this.geometry.of(slot.kind);
        const inset = this.geometry.insetOf(shape, index - rowFrom);
        this.place(slot, rowStart, inset, rows.sizeOfItem(index), shape.across);
        if (slot.isDue) {
          this.measured.delete(slot);
          pool.show(slot);
        }
        if (shape.isMeasured && this.measure(slot, index)) hasResized = true;
      }
    }
    this.isComplete = true;
    if (!hasResized) pool.hideSpare();
    return hasResized;
  }

  private place(
    slot: Slot<Item, unknown>,
    start: number,
    inset: number,
    along: number,
    across: number,
  ): void {
    const pose = this.poses.get(slot);
    if (pose?.start === start && pose.inset === inset && pose.along === along && pose.across === across)
      return;
    this.poses.set(slot, { start, inset, along, across });
    this.bridge.Place(this.id, slot.cell.transform, start, inset, along, across);
  }

  /** Returns whether the item's size has changed. */
  private measure(slot: Slot<Item, unknown>, index: number): boolean {
    if (this.measured.has(slot) || this.passes.isOutdated) return false;
    const { list, rows } = this.model;
    // An inactive cell prefers no size, and is asked again at the next update.
    const size = this.bridge.Measure(this.id, slot.cell.transform);
    if (size <= 0) {
      this.isGuessing ||= !slot.cell.transform.parent.gameObject.activeInHierarchy;
      return false;
    }
    this.measured.add(slot);
    this.geometry.noteMeasured(list.keys[index] as Key, size);
    if (size === rows.sizeOfItem(index)) return false;
    rows.resizeItem(index, size);
    return true;
  }
}
