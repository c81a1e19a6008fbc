import { type Draft, lastOf, type Segments, segmentsOf } from './state-tree';
import { childOf, isSame } from './values';

/** A path that is listened to, or that leads to one. */
export class PathNode<L> {
  readonly listeners: L[] = [];
  readonly key: string;
  children: Map<string, PathNode<L>> | undefined = undefined;
  /** Where the last write to this path went, so that the next need not walk there. */
  draft: Draft | undefined = undefined;

  constructor(
    readonly segments: Segments,
    readonly parent?: PathNode<L>,
  ) {
    this.key = lastOf(segments);
  }
}

/** Finds the paths that a write concerns without visiting any other. */
export class PathIndex<L> {
  /** Only the paths that have listeners. */
  readonly listened = new Map<string, PathNode<L>>();
  private readonly root = new PathNode<L>(['']);

  /** The node of `path`, for a listener to join. */
  open(path: string): PathNode<L> {
    let node = this.root;
    for (const key of segmentsOf(path).slice(1)) {
      const children = (node.children ??= new Map<string, PathNode<L>>());
      node = children.get(key) ?? new PathNode([...node.segments, key], node);
      children.set(key, node);
    }
    this.listened.set(path, node);
    return node;
  }

  /** Forgets a path whose last listener has left, and each ancestor that led only to it. */
  close(path: string, leaf: PathNode<L>): void {
    this.listened.delete(path);
    for (let node = leaf; node.parent && !node.listeners.length && !node.children?.size; node = node.parent) {
      node.parent.children?.delete(node.key);
    }
  }

  /** The written path, its ancestors, and those of its descendants whose value differs. */
  touchedBy(segments: Segments, before: unknown, after: unknown): PathNode<L>[] {
    const touched: PathNode<L>[] = [];
    let node: PathNode<L> | undefined = this.root;
    for (let i = 1; i < segments.length; i++) {
      touched.push(node);
      node = node.children?.get(segments[i] as string);
      if (!node) return touched;
    }
    const changed: [PathNode<L>, unknown, unknown][] = [[node, before, after]];
    for (const [parent, old, value] of changed) {
      touched.push(parent);
      parent.children?.forEach((child, key) => {
        const oldChild = childOf(old, key);
        const newChild = childOf(value, key);
        if (!isSame(oldChild, newChild)) changed.push([child, oldChild, newChild]);
      });
    }
    return touched;
  }
}
