import type { Scope } from '../../core/scope';
import { HOST } from '../../scenes/screens/view';
import type { BaseViewComponent } from '../base-view-component';
import { Engine } from '../engine';
import { ListEvent } from '../signals';
import { CellGeometry, type SizedKind } from './cell-geometry';
import { CellPool } from './cell-pool';
import { plainLayout, takeOverLayout } from './content-layout';
import { glide } from './glide';
import { GradualFill } from './gradual-fill';
import { ListNotices } from './list-notices';
import type { Key } from './model/keyed-items';
import { ListModel, type ListPlace, type Target } from './model/list-model';
import type { Alignment, Cell, ScrollListOptions, ScrollToOptions } from './options';
import { PlaceMemory } from './place-memory';
import { ListRefreshes } from './refresh-lists';
import { VisibleCells } from './visible-cells';

const ALIGNMENTS: Readonly<Record<Alignment, number>> = { start: 0, center: 0.5, end: 1 };
const SNAP_SECONDS = 0.25;
/** In canvas units a second. A faster release turns the page, however short the drag. */
const FLICK_SPEED = 400;

/** A list or a grid in a ScrollRect, of which only the cells in view exist. */
export class ScrollList<Item, Ui = unknown> {
  private readonly bridge: CS.PuerStage.ListBridge;
  private readonly id: number;
  private readonly pool: CellPool<Item, SizedKind<Item>>;
  private readonly geometry: CellGeometry<Item>;
  private readonly model: ListModel<Item>;
  private readonly cells: VisibleCells<Item>;
  private readonly fill: GradualFill<Item>;
  private readonly notices: ListNotices<Item>;
  private readonly memory: PlaceMemory;
  /** The content, as it was last read or written. */
  private readonly content = { offset: 0, length: 0, breadth: NaN };
  /** Until uGUI has laid the ScrollRect out, its sizes are only those that the prefab saved. */
  private isLaidOut = false;
  /** Whether it has read another size since C# last spoke. That size may be gone again, and C# none the wiser. */
  private hasReshaped = false;
  private gliding: Scope | undefined;

  constructor(
    private readonly owner: BaseViewComponent,
    options: ScrollListOptions<Item, Ui>,
  ) {
    const { scrollRect, spacing } = options;
    const { content } = scrollRect;
    const { services, steps } = owner[HOST];
    const { bridge: root, channel } = services.get(Engine);
    const bridge = (this.bridge = root.Lists);
    let layout = bridge.HasLayout(content)
      ? takeOverLayout(scrollRect, owner.scope)
      : plainLayout(scrollRect.vertical);
    if (spacing !== undefined) layout = { ...layout, spacing: { along: spacing, across: spacing } };
    this.id = bridge.Open(scrollRect, layout.isVertical, options.onScroll !== undefined);
    channel.own(this.id, owner.scope, (x, event) => steps.observe('a list', () => this.hear(event, x)));
    this.pool = new CellPool<Item, SizedKind<Item>>(owner, bridge, content, options);
    this.geometry = new CellGeometry(bridge, this.pool, layout, options.key);
    this.model = new ListModel(this.geometry, {
      // What arrives before the first item is news, unless it is a chat's past, was asked for, or turns a page.
      start: !options.stickToEnd && !options.onNearStart && !options.snap,
      end: options.stickToEnd === true,
      page: options.snap && ALIGNMENTS[options.snap],
    });
    this.cells = new VisibleCells(bridge, this.id, this.model, this.pool, this.geometry);
    services.get(ListRefreshes).listen(owner.scope, () => this.refresh());
    this.fill = new GradualFill(owner, this.cells, () => {
      this.read();
      this.update(true);
    });
    this.notices = new ListNotices(options, steps);
    this.memory = new PlaceMemory(owner, scrollRect.name);
    const place = this.memory.recall();
    if (place) this.model.sendTo(place, false);
  }

  /** How far the content is scrolled from its start, in canvas units. It can be set before the items come. */
  get offset(): number {
    return this.isEnded ? this.content.offset : this.bridge.OffsetOf(this.id);
  }

  set offset(offset: number) {
    // A screen that keeps the offset itself sets it again with each refresh, which must not stop a fling.
    const { rows, hasTarget } = this.model;
    const isThere = this.isLaidOut && rows.count > 0 && !hasTarget && offset === this.offset;
    if (!isThere) this.place = { align: 0, inset: offset };
  }

  /** The item that the player is at, as plain data. It can be set before the items come. */
  get place(): ListPlace {
    this.read();
    return this.model.destination;
  }

  set place(place: ListPlace) {
    if (Number.isNaN(place.align + place.inset)) throw new Error("A list's offset must be a number.");
    if (this.isEnded) return;
    this.read();
    void this.goTo(place, 0);
  }

  /** The player stays at the same item. Only the cells whose items are new, or have changed, are shown again. */
  setItems(items: readonly Item[]): void {
    const { model } = this;
    if (this.isEnded) return;
    this.read();
    const { hasTarget } = model;
    model.setItems(items);
    this.geometry.forgetAllBut(model.list);
    this.pool.review(model.list);
    if (hasTarget && !model.hasTarget) {
      this.gliding?.dispose();
      this.snap(0);
    }
    this.update(true);
  }

  /** Shows and sizes the item of `key`, or every item, again: for a change that `setItems` cannot see. */
  refresh(key?: Key): void {
    const { model, geometry } = this;
    if (this.isEnded) return;
    this.read();
    const index = model.list.indexOf(key);
    // An item that has become a header, or has ceased to be one, regroups the rows after it.
    if (key === undefined || geometry.hasWideKind) this.reshape();
    else if (index !== undefined)
      model.rows.resizeItem(index, geometry.sizeOf(model.list.items[index] as Item, key));
    this.pool.invalidate(model.list, key);
    this.update(true);
  }

  /** Brings an item into view. Resolves to true once its cell is there, or to false if the player or you intervene. */
  scrollTo(key: Key, { align = 'start', seconds = 0 }: ScrollToOptions = {}): Promise<boolean> {
    const { model } = this;
    if (this.isEnded) return Promise.resolve(false);
    if (model.list.indexOf(key) === undefined) throw new Error(`No item of the list has the key '${key}'.`);
    this.read();
    const target = align === 'nearest' ? { key } : model.placeOf(key, ALIGNMENTS[align]);
    // A chat may have gone on past it, to its end.
    const isInView = (): boolean => !this.cells.isComplete || this.pool.held.has(key);
    return this.goTo(target, seconds).then((hasArrived) => hasArrived && isInView());
  }

  /** The cell that shows the item of `key`, while that is in view. */
  cellOf(key: Key): (Cell<Item> & { readonly ui: Ui }) | undefined {
    this.fill.finish();
    return this.pool.held.get(key)?.cell as (Cell<Item> & { readonly ui: Ui }) | undefined;
  }

  /** An answer from the server may come after the player has left, and C# has let the list go. */
  private get isEnded(): boolean {
    return this.owner.scope.isEnded;
  }

  private get isGliding(): boolean {
    return this.gliding?.isEnded === false;
  }

  private goTo(target: Target, seconds: number): Promise<boolean> {
    const { model, owner } = this;
    this.gliding?.dispose();
    this.bridge.Halt(this.id);
    model.sendTo(target, seconds > 0);
    const scope = (this.gliding = owner.scope.child());
    let last: number | undefined;
    return glide(owner.clock, scope, seconds, (left) => {
      if (left === last) return this.isLaidOut;
      last = left;
      this.read();
      if (scope.isEnded) return false;
      model.approach(left);
      this.update(true);
      return this.isLaidOut;
    });
  }

  /** C# speaks as a frame ends, and only if the rows in view may have changed. */
  private hear(event: number, value: number): void {
    const { model } = this;
    const isResized = event === ListEvent.Resized;
    if (event === ListEvent.Moved && !this.hasReshaped) this.follow(value);
    else this.read();
    if (isResized || this.hasReshaped) this.cells.forgetSizes();
    this.isLaidOut ||= isResized;
    this.hasReshaped = false;
    this.update(false);
    this.fill.check();
    if (this.isEnded) return;
    if ((event === ListEvent.Released || event === ListEvent.Rested) && !this.isGliding)
      this.snap(Math.abs(value) > FLICK_SPEED ? Math.sign(value) : 0);
    this.notices.tell(model, this.cells.range, model.nearestPage()?.key);
  }

  /** Glides to the nearest page, or the next in `direction`, if the list has pages. */
  private snap(direction: number): void {
    const page = this.model.nearestPage(direction);
    if (page) void this.goTo(page, SNAP_SECONDS);
  }

  /** Catches up with what the player and uGUI have done. */
  private read(): void {
    const { bridge, id, model, content } = this;
    if (this.isEnded) return;
    const offset = bridge.OffsetOf(id);
    const view = bridge.ViewOf(id);
    const breadth = bridge.BreadthOf(id);
    // A viewport that has grown draws the content back from beyond its end, which is not the player's doing.
    const isDrawnBack =
      view > model.view && offset < content.offset && content.offset > content.length - view;
    if (isDrawnBack) {
      content.offset = offset;
      bridge.Halt(id);
    } else this.follow(offset);
    if (view === model.view && breadth === content.breadth) return;
    content.breadth = breadth;
    this.hasReshaped = true;
    this.reshape(view);
  }

  private follow(offset: number): void {
    if (isSameOffset(offset, this.content.offset)) return;
    this.content.offset = offset;
    this.gliding?.dispose();
    this.model.follow(offset, (key) => this.pool.held.has(key));
  }

  private reshape(view = this.model.view): void {
    this.model.reshape(view, this.geometry.fit(view, this.content.breadth));
  }

  /** Makes the cells and the content match the model. With `isNews`, C# is to signal as the frame ends. */
  private update(isNews: boolean): void {
    const { bridge, id, model, content } = this;
    if (this.isEnded || !this.cells.update()) return;
    const { offset, rows } = model;
    if (rows.length !== content.length) bridge.SetLength(id, (content.length = rows.length));
    if (!isSameOffset(offset, content.offset)) bridge.MoveTo(id, (content.offset = offset));
    if (this.isLaidOut && this.cells.isComplete && !this.cells.isGuessing) model.settle();
    if (this.isLaidOut && rows.count > 0) this.memory.keep(model.destination);
    const { from, to } = this.cells.range;
    bridge.Watch(id, from, to, isNews);
  }
}

/** Unity keeps a position as a float. */
function isSameOffset(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.001 + Math.abs(a) * 2 ** -24;
}
