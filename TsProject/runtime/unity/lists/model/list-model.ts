import { type Key, KeyedItems } from './keyed-items';
import { Rows, type RowShape, SLIVER } from './rows';

/** Where the player is in a list, as plain data. It means the same after items come and go, or the device turns. */
export interface ListPlace {
  /** The item that it counts from. Without one, it counts from the list as a whole. */
  readonly key?: Key;
  /** Which points of the item's row and of the view meet: 0 for their starts, 1 for their ends. */
  readonly align: number;
  /** How much further the list is scrolled. */
  readonly inset: number;
}

/** Where a list can be sent: a place, or with no `align`, the nearest place that shows all of an item. */
export type Target = ListPlace | { readonly key: Key; readonly align?: undefined };

/** Where a list stays as its items and its size change, if it is there. Anywhere else it stays with its item. */
export interface Holds {
  readonly start: boolean;
  readonly end: boolean;
  /** The alignment of its pages, if it has them. */
  readonly page: number | undefined;
}

/** What a model has to be told of its items. */
export interface Sizing<Item> {
  readonly keyOf: (item: Item) => Key;
  sizesOf(list: KeyedItems<Item>): number[];
  /** Whether each has a row of a grid to itself. One that is left out has not. */
  wideOf(items: readonly Item[]): boolean[];
}

/** The rows from `first` up to `end`, of which the first begins at `start`. */
export interface RowRange {
  readonly first: number;
  readonly end: number;
  readonly start: number;
  /** Between these offsets, these stay the rows in view. */
  readonly from: number;
  readonly to: number;
}

const START: ListPlace = { align: 0, inset: 0 };
const END: ListPlace = { align: 1, inset: 0 };
/** Unity's positions are floats, so a list that the player took to its end may be this much short of it. */
const END_TOLERANCE = 1;

/** A list with no engine: its items, their rows, and the player's place, from which the offset follows. */
export class ListModel<Item> {
  list: KeyedItems<Item>;
  rows: Rows;
  /** The length of the viewport. */
  view = 0;
  private shape: RowShape = { lanes: 1, spacing: 0, paddingStart: 0, paddingEnd: 0 };
  private place: ListPlace;
  /** How far the player has pulled the list past an end. */
  private overshoot = 0;
  /** Kept until the list has settled there, or the player takes over. Its item may be yet to come. */
  private target: Target | undefined;
  /** The part of the way to the target that is left. */
  private left = 0;

  constructor(
    private readonly sizing: Sizing<Item>,
    private readonly holds: Holds,
  ) {
    this.list = new KeyedItems<Item>([], String);
    this.rows = this.rowsFor(this.list, this.shape);
    this.place = this.home;
  }

  get offset(): number {
    return this.offsetOf(this.place) + this.overshoot;
  }

  /** Where the list is going, or else where it is. */
  get destination(): ListPlace {
    const { target = this.place } = this;
    return target.align === undefined ? this.nearestTo(target.key) : target;
  }

  get hasTarget(): boolean {
    return this.target !== undefined;
  }

  private get furthest(): number {
    return Math.max(0, this.rows.length - this.view);
  }

  private get home(): ListPlace {
    return this.holds.end ? END : START;
  }

  /** Whether the target names an item that the list does not have. */
  private get isWaiting(): boolean {
    return this.target?.key !== undefined && this.list.indexOf(this.target.key) === undefined;
  }

  /** A throw changes nothing. */
  setItems(items: readonly Item[]): void {
    const next = new KeyedItems(items, this.sizing.keyOf);
    const rows = this.rowsFor(next, this.shape);
    const wasOnPage = this.restingPage() !== undefined;
    this.carryTargetTo(next);
    if (this.rows.count > 0) this.carryPlaceTo(next);
    this.list = next;
    this.rows = rows;
    if (wasOnPage) this.place = this.nearestPage() ?? this.place;
  }

  reshape(view: number, shape: RowShape): void {
    this.view = view;
    this.rows = this.rowsFor(this.list, shape);
    this.shape = shape;
  }

  /** It gets there at the next `pursue`, or if it `glides`, by `approach`. Until its item comes, it is at its home. */
  sendTo(target: Target, glides: boolean): void {
    this.target = target;
    this.left = glides ? 1 : 0;
    if (this.isWaiting) this.place = this.home;
  }

  /** Moves until `left` of the way is left. The way is measured anew, since rows may have changed along it. */
  approach(left: number): void {
    if (left > 0 && left < this.left) {
      const goal = this.offsetOf(this.destination);
      this.moveTo(goal + ((this.offset - goal) * left) / this.left, () => true);
    }
    this.left = left;
  }

  /** Takes the list to a target that it is due at, by the items and the sizes that are known now. */
  pursue(): void {
    if (!this.target || this.left > 0 || this.isWaiting) return;
    this.place = this.destination;
    this.overshoot = 0;
  }

  /** The player has moved the list. A pull on one that has nowhere to go chooses no place. */
  follow(offset: number, isShown: (key: Key) => boolean): void {
    if (this.furthest > 0 || this.left > 0) this.target = undefined;
    this.moveTo(offset, isShown);
  }

  /** Once every size in view is known: makes the place the first item in view, unless it names one as it is. */
  settle(): void {
    if (this.rows.count === 0) return;
    if (this.left === 0 && !this.isWaiting) this.target = undefined;
    const page = this.restingPage();
    const { key, inset } = this.place;
    const offset = this.splitOffOvershoot(this.offset);
    const isExact = this.list.indexOf(key) !== undefined && offset === this.exactOffsetOf(this.place);
    if (page) this.place = page;
    else if (!isExact || inset < 0 || this.stickyEndAt(offset))
      this.place = this.placeAt(offset, this.rows.rowAt(offset));
  }

  /** The rows in view at `offset`. */
  rowsAt(offset: number): RowRange {
    const { rows, view } = this;
    const first = rows.rowAt(offset);
    const start = rows.startOf(first);
    let end = first;
    let next = start;
    while (view > 0 && end < rows.count && next < offset + view - SLIVER) next += rows.strideOf(end++);
    const above = first > 0 ? start - this.shape.spacing : -Infinity;
    const below = end < rows.count ? next - view : Infinity;
    if (end === first) return { first, end, start, from: above, to: below };
    const from = Math.max(above, next - rows.strideOf(end - 1) - view);
    return { first, end, start, from, to: Math.min(below, start + rows.sizeOf(first)) };
  }

  /** The place that aligns an item's row. */
  placeOf(key: Key, align: number): ListPlace {
    const { rows } = this;
    // The first row and the last bring their padding with them.
    const row = rows.rowOf(this.list.indexOf(key) as number);
    const before = row === 0 && align === 0 ? this.shape.paddingStart : 0;
    const after = row === rows.count - 1 && align === 1 ? this.shape.paddingEnd : 0;
    return { key, align, inset: after - before };
  }

  /** The place of the row that is nearest to being aligned, or of the next in `direction` if that is 1 or -1. */
  nearestPage(direction = 0): ListPlace | undefined {
    const align = this.holds.page;
    if (align === undefined || this.rows.count === 0) return undefined;
    const { offset, rows } = this;
    const placeOf = (row: number): ListPlace =>
      this.placeOf(this.keyOfRow(Math.max(0, Math.min(row, rows.count - 1))), align);
    const row = rows.rowAt(offset + align * this.view);
    const pages = [placeOf(row), placeOf(row - 1), placeOf(row + 1)];
    const gapTo = (page: ListPlace): number => this.offsetOf(page) - offset;
    const ahead = pages.filter((page) => gapTo(page) * direction > 0);
    return (ahead.length > 0 ? ahead : pages).reduce((best, page) =>
      Math.abs(gapTo(page)) < Math.abs(gapTo(best)) ? page : best,
    );
  }

  /** The page that the list is aligned on. One that an end keeps from being aligned does not count. */
  private restingPage(): ListPlace | undefined {
    const page = this.nearestPage();
    if (!page || this.stickyEndAt(this.offset)) return undefined;
    return Math.abs(this.exactOffsetOf(page) - this.offset) < SLIVER ? page : undefined;
  }

  private nearestTo(key: Key): ListPlace {
    if (this.view === 0) return this.place;
    const { offset } = this;
    const [atStart, atEnd] = [this.placeOf(key, 0), this.placeOf(key, 1)];
    const [latest, earliest] = [this.offsetOf(atStart), this.offsetOf(atEnd)];
    if (offset > latest || earliest > latest) return atStart;
    return offset < earliest ? atEnd : this.place;
  }

  /** The place goes to an item that `isShown`, whose size is no longer a guess. */
  private moveTo(offset: number, isShown: (key: Key) => boolean): void {
    const within = this.splitOffOvershoot(offset);
    if (this.rows.count === 0) return;
    const { first, end } = this.rowsAt(within);
    let row = first;
    while (row < end && !isShown(this.keyOfRow(row))) row++;
    this.place = this.placeAt(within, row < end ? row : first);
  }

  /** Keeps the part of `offset` that lies past an end, and returns the rest, which the place must give. */
  private splitOffOvershoot(offset: number): number {
    const within = this.clamp(offset);
    this.overshoot = offset - within;
    return within;
  }

  /** One whose item leaves is given up. A chat on its way to its last item goes on to whatever is last. */
  private carryTargetTo(next: KeyedItems<Item>): void {
    const key = this.target?.key;
    const index = this.list.indexOf(key);
    // An offset was meant for the items that it found, and from here on the place is one of them.
    if (key === undefined && this.left === 0 && this.rows.count > 0) this.target = undefined;
    if (index === undefined) return;
    // A place that was only remembered stays with its item, last or not.
    const isLast = index === this.list.keys.length - 1 && (this.left > 0 || this.target?.align === 1);
    if (next.indexOf(key) === undefined) this.target = undefined;
    else if (isLast && this.stickyEndAt(this.offsetOf(this.destination)) === END) this.target = END;
  }

  private carryPlaceTo(next: KeyedItems<Item>): void {
    if (next.keys.length === 0) {
      this.place = this.home;
      this.overshoot = 0;
      return;
    }
    const { list, rows, place } = this;
    if (place.key === undefined && (place.align === 1 || this.stickyEndAt(place.inset) === START)) return;
    const offset = this.clamp(this.offset);
    const { first, end } = this.rowsAt(offset);
    const [from, to] = [
      rows.firstItemOf(first),
      rows.firstItemOf(Math.min(Math.max(end, first + 1), rows.count)),
    ];
    const inView = Array.from({ length: to - from }, (_, index) => from + index);
    const own = list.indexOf(place.key) ?? -1;
    const steady = list.findSteady(inView.includes(own) ? [own, ...inView] : inView, next);
    if (steady === own && this.overshoot === 0) return;
    this.splitOffOvershoot(this.offset);
    if (steady !== undefined) {
      this.place = { key: list.keys[steady], align: 0, inset: offset - rows.startOf(rows.rowOf(steady)) };
      return;
    }
    // What was in view is gone, and what followed it moves up. After a shuffle, only the offset is left to keep.
    const isLeft = (key: Key): boolean => next.indexOf(key) !== undefined;
    const key = list.keys.slice(from, to).some(isLeft) ? undefined : list.keys.slice(to).find(isLeft);
    this.place = { key, align: 0, inset: key === undefined ? offset : 0 };
  }

  /** The nearest that the list can come to `place`. */
  private offsetOf(place: ListPlace): number {
    return this.clamp(this.exactOffsetOf(place));
  }

  private exactOffsetOf(place: ListPlace): number {
    const { rows, view } = this;
    const { key, align, inset } = place;
    if (key === undefined) return align * (rows.length - view) + inset;
    const index = this.list.indexOf(key);
    if (index === undefined) return this.exactOffsetOf(this.home);
    const row = rows.rowOf(index);
    const size = rows.sizeOf(row);
    // A row that has shrunk must not slip out of view.
    return rows.startOf(row) + align * (size - view) + (inset < size ? inset : 0);
  }

  private placeAt(offset: number, row: number): ListPlace {
    const end = this.stickyEndAt(offset);
    if (end) return end;
    if (row >= this.rows.count) return { align: 0, inset: offset };
    return { key: this.keyOfRow(row), align: 0, inset: offset - this.rows.startOf(row) };
  }

  private stickyEndAt(offset: number): ListPlace | undefined {
    if (this.holds.end && offset >= this.furthest - END_TOLERANCE) return END;
    return this.holds.start && offset <= 0 ? START : undefined;
  }

  private keyOfRow(row: number): Key {
    return this.list.keys[this.rows.firstItemOf(row)] as Key;
  }

  private clamp(offset: number): number {
    return Math.max(0, Math.min(offset, this.furthest));
  }

  private rowsFor(list: KeyedItems<Item>, shape: RowShape): Rows {
    return new Rows(this.sizing.sizesOf(list), this.sizing.wideOf(list.items), shape);
  }
}
