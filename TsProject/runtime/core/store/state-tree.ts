import { History } from './history';
import { childOf, type Container, put, seal } from './values';

/** From this many entries, a container keeps a {@link History} and is not copied for each snapshot. */
const LARGE = 1000;

/** A path, split. The first segment is always empty and leads to the whole state, so every value has a parent. */
export type Segments = readonly string[];

export function segmentsOf(path: string): string[] {
  return path === '' ? [''] : `/${path}`.split('/');
}

export function lastOf(segments: Segments): string {
  return segments[segments.length - 1] as string;
}

/** A container that nobody outside has seen since it was copied, and so may be changed in place. */
export interface Draft {
  /** Becomes `undefined` when it is handed out. */
  container: Container | undefined;
  children: Map<string, Draft> | undefined;
  history: History | undefined;
}

function draftOf(shared: Container): Draft {
  let history = History.endingIn(shared);
  let container = history?.working;
  if (!container) {
    container = (Array.isArray(shared) ? [...(shared as unknown[])] : { ...shared }) as Container;
    const { length } = Array.isArray(container) ? container : Object.keys(container);
    if (length >= LARGE) history = new History(shared, container, length);
  }
  return { container, children: undefined, history };
}

function change(draft: Draft, key: string, value: unknown): void {
  put(draft.container as Container, key, value);
  if (draft.history?.note(key, value) === false) draft.history = undefined;
}

/**
 * The state, copied on write only where it has been read. What is handed out never changes afterwards, and yet
 * a write among 100,000 siblings that nobody has read as a whole copies nothing.
 */
export class StateTree {
  private readonly top: Container = {};
  private readonly topDraft: Draft = { container: this.top, children: undefined, history: undefined };

  /** What holds the value, or would. The caller must not keep it or pass it on. */
  parentOf(segments: Segments): unknown {
    let value: unknown = this.top;
    for (let i = 0; i < segments.length - 1; i++) value = childOf(value, segments[i] as string);
    return value;
  }

  /** The value, which will never change. */
  read(segments: Segments): unknown {
    const value = childOf(this.parentOf(segments), lastOf(segments));
    return (typeof value === 'object' && this.finish(segments)) || value;
  }

  /** Replaces a value that has been read, in a parent that exists, and gives that parent's draft. */
  write(segments: Segments, value: unknown): Draft {
    const last = segments.length - 1;
    let draft = this.topDraft;
    for (let i = 0; i < last; i++) {
      const key = segments[i] as string;
      const children = (draft.children ??= new Map<string, Draft>());
      let child = children.get(key);
      if (!child) {
        children.set(key, (child = draftOf(draft.container?.[key] as Container)));
        change(draft, key, child.container);
      }
      draft = child;
    }
    change(draft, segments[last] as string, value);
    return draft;
  }

  /** Turns the drafts at and beneath a path into snapshots, and gives the topmost, if there are any. */
  private finish(segments: Segments): unknown {
    let parent = this.topDraft;
    let draft: Draft | undefined = parent;
    for (const key of segments) {
      parent = draft;
      draft = parent.children?.get(key);
      if (!draft) return undefined;
    }
    const drafts: [Draft, string, Draft][] = [[parent, lastOf(segments), draft]];
    for (const [, , each] of drafts) each.children?.forEach((child, key) => drafts.push([each, key, child]));
    for (const [above, key, each] of drafts.reverse()) {
      (above.container as Container)[key] = each.history?.snapshot() ?? seal(each.container as Container);
      above.children?.delete(key);
      each.container = each.children = each.history = undefined;
    }
    return parent.container?.[lastOf(segments)];
  }
}
