import type { Scope } from '../../core/scope';
import type { Move, Progress } from '../routes/transition';
import type { Host } from './host';

// Keys that no field of a game's own view can collide with.
export const HOST: unique symbol = /* @__PURE__ */ Symbol('host');
export const NODE: unique symbol = /* @__PURE__ */ Symbol('node');
export const BUILD: unique symbol = /* @__PURE__ */ Symbol('build');

/** Where a view goes. With no `parent` it goes at the top of its `group`, or with the scenes. */
export interface Placement {
  readonly parent?: View;
  readonly group?: string;
  readonly slot?: string;
  /** Beneath its siblings rather than above them. */
  readonly behind?: boolean;
  /** Present for a modal layer. */
  readonly backdrop?: { onTap(): void };
}

/** What navigation does with a view's objects. */
export interface PlacedNode {
  /** Moves them above their siblings. */
  raise(): void;
  /** Notes how they look now, before a way out plays that `show` will have to undo. */
  notePose(): void;
  hide(): void;
  show(behind: boolean): void;
}

/** All that navigation knows of a view. */
export abstract class View {
  /** Ends when the view is detached. */
  readonly scope: Scope;
  /** @internal */
  readonly [HOST]: Host;
  /** @internal There from `attach` on. */
  [NODE]: PlacedNode | undefined;

  constructor(host: Host) {
    this.scope = host.scope;
    this[HOST] = host;
  }

  /** Fetches the prefab. */
  abstract load(progress: Progress): Promise<void>;
  /** @internal Makes the objects out of sight, and leaves `attach` to the next frame. Without it, `attach` makes them. */
  abstract [BUILD](): Promise<void>;
  /** Puts the view on screen and initialises it. */
  abstract attach(placement: Placement): void;
  /** Ends the view, and destroys its objects. */
  abstract detach(): void;

  /** Nodes that layers can open into, by name. */
  protected slots?(): Readonly<Record<string, unknown>>;
  /** The way in has played. */
  protected onEnter?(): unknown;
  /** The way out is about to play. */
  protected onExit?(): unknown;

  /** Plays the way in. The default plays the transition of the call or the route. */
  protected playEnter(move: Move): void | Promise<void> {
    return move.transition?.enter(this, move);
  }

  /** Plays the way out, likewise. */
  protected playExit(move: Move): void | Promise<void> {
    return move.transition?.exit(this, move);
  }
}
