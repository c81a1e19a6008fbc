import type { BaseViewComponent } from '../base-view-component';
import { findComponent } from '../components';
import { type Cell, type CellOptions, CellPool } from './cell-pool';

export interface ScrollListOptions<Item, Ui> extends CellOptions<Item, Ui> {
  /** The template is a child of its content, which has no layout group or fitter: the list does their work. */
  readonly scrollRect: CS.UnityEngine.UI.ScrollRect;
  /** The gap between cells. */
  readonly spacing?: number;
  /** Told of each new `offset`: keep it in `contextData`, and it can come back with the scene. */
  readonly onScroll?: (offset: number) => unknown;
}

/** A size or a position: `along` the direction of scrolling, and `across` it. */
interface Extent {
  readonly along: number;
  readonly across: number;
}

/** A list or grid of cells the size of the template, of which only those in view exist. */
export class ScrollList<Item, Ui = unknown> {
  private readonly pool: CellPool<Item>;
  private readonly content: CS.UnityEngine.RectTransform;
  private readonly viewport: CS.UnityEngine.RectTransform;
  private readonly template: CS.UnityEngine.RectTransform;
  private readonly isVertical: boolean;
  private readonly spacing: number;
  private items: readonly Item[] = [];
  /** An offset that was set while there was nothing to scroll. */
  private awaitedOffset: number | undefined;
  private indexes = new Map<Cell<Item>, number>();
  private grid = { size: { along: 0, across: 0 }, lanes: 1, length: 0, margin: 0 };

  constructor(owner: BaseViewComponent, options: ScrollListOptions<Item, Ui>) {
    const { scrollRect, template } = options;
    this.pool = new CellPool(owner, options);
    this.content = scrollRect.content;
    this.viewport = this.content.parent as CS.UnityEngine.RectTransform;
    this.template = template.transform as CS.UnityEngine.RectTransform;
    this.isVertical = scrollRect.vertical;
    this.spacing = options.spacing ?? 0;
    this.takeContent();
    let told: number | undefined;
    owner.onScroll(scrollRect, () => {
      this.layOut(true);
      const { offset } = this;
      // A ScrollRect also reports its first frame, which must not overwrite an offset that was kept.
      return this.items.length > 0 && offset !== told && options.onScroll?.((told = offset));
    });
  }

  /** How far the content is scrolled from its start, in canvas units. */
  get offset(): number {
    const { x, y } = this.content.anchoredPosition;
    return this.isVertical ? y : -x;
  }

  set offset(offset: number) {
    if (this.items.length === 0) this.awaitedOffset = offset;
    this.moveTo(offset);
    this.layOut(true);
  }

  setItems(items: readonly Item[]): void {
    this.pool.checkKeys(items);
    this.items = [...items];
    this.measure();
    this.moveTo(this.awaitedOffset ?? this.offset);
    if (items.length > 0) this.awaitedOffset = undefined;
    this.layOut(false);
  }

  /** Hangs the content from the edge where the list starts, which makes its position the offset. */
  private takeContent(): void {
    const { content, isVertical } = this;
    const { RectTransform, UI, Vector2 } = CS.UnityEngine;
    if (findComponent(content, UI.LayoutGroup) ?? findComponent(content, UI.ContentSizeFitter)) {
      throw new Error(
        `A scroll list lays out '${content.name}'. Remove the layout group and the fitter from it.`,
      );
    }
    const { x, y } = content.pivot;
    content.pivot = isVertical ? new Vector2(x, 1) : new Vector2(0, y);
    content.SetInsetAndSizeFromParentEdge(
      isVertical ? RectTransform.Edge.Top : RectTransform.Edge.Left,
      0,
      0,
    );
  }

  private moveTo(offset: number): void {
    const furthest = this.grid.length - this.extentOf(this.viewport).along;
    const clamped = Math.max(0, Math.min(offset, furthest));
    const { x, y } = this.content.anchoredPosition;
    const { Vector2 } = CS.UnityEngine;
    this.content.anchoredPosition = this.isVertical ? new Vector2(x, clamped) : new Vector2(-clamped, y);
  }

  private measure(): void {
    const { spacing } = this;
    const size = this.extentOf(this.template);
    if (size.along <= 0) throw new Error("A scroll list's template has no size. Give it the size of a cell.");
    const room = this.extentOf(this.content).across;
    const lanes = Math.max(1, Math.floor((room + spacing) / (size.across + spacing)) || 1);
    const length = Math.max(0, Math.ceil(this.items.length / lanes) * (size.along + spacing) - spacing);
    const margin = (room - lanes * (size.across + spacing) + spacing) / 2;
    const old = this.grid;
    if (length !== old.length) {
      const { Axis } = CS.UnityEngine.RectTransform;
      this.content.SetSizeWithCurrentAnchors(this.isVertical ? Axis.Vertical : Axis.Horizontal, length);
    }
    if (lanes !== old.lanes || margin !== old.margin || size.across !== old.size.across) this.indexes.clear();
    this.grid = { size, lanes, length, margin };
  }

  private layOut(keepShown: boolean): void {
    // The viewport may have been resized, by a rotation or by its own layout.
    if (keepShown) this.measure();
    const { size, lanes } = this.grid;
    const stride = size.along + this.spacing;
    const { offset } = this;
    const first = Math.max(0, Math.floor(offset / stride)) * lanes;
    const end = Math.max(0, Math.ceil((offset + this.extentOf(this.viewport).along) / stride)) * lanes;
    this.pool.assign(this.items.slice(first, end), keepShown, (cells) => {
      const before = this.indexes;
      this.indexes = new Map(cells.map((cell, position) => [cell, first + position]));
      for (const [cell, index] of this.indexes)
        if (before.get(cell) !== index) this.place(cell.transform, index);
    });
  }

  private place(cell: CS.UnityEngine.RectTransform, index: number): void {
    const { size, lanes, margin } = this.grid;
    const { Edge } = CS.UnityEngine.RectTransform;
    const [start, side] = this.isVertical ? [Edge.Top, Edge.Left] : [Edge.Left, Edge.Top];
    cell.SetInsetAndSizeFromParentEdge(
      start,
      Math.floor(index / lanes) * (size.along + this.spacing),
      size.along,
    );
    cell.SetInsetAndSizeFromParentEdge(
      side,
      margin + (index % lanes) * (size.across + this.spacing),
      size.across,
    );
  }

  private extentOf(node: CS.UnityEngine.RectTransform): Extent {
    const { width, height } = node.rect;
    return this.isVertical ? { along: height, across: width } : { along: width, across: height };
  }
}
