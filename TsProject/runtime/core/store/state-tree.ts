import { assign, childOf, type Container, seal } from './values';

/** A path, split. The first segment is always empty and leads to the whole state, so every value has a parent. */
export type Segments = readonly string[];

export function segmentsOf(path: string): string[] {
  return path === '' ? [''] : `/${path}`.split('/');
}

/** A container that nobody outside has seen since it was copied, and so may be changed in place. */
export interface Draft {
  /** Becomes `undefined` when it is handed out. */
  container: Container | undefined;
  children: Map<string, Draft> | undefined;
}

/**
 * The state, copied on write only where it has been read. What is handed out never changes afterwards, and yet
 * a write among 100,000 siblings that nobody has read as a whole copies nothing.
 */
export class StateTree {
  private readonly top: Container = {};
  private readonly topDraft: Draft = { container: this.top, children: undefined };

  /** The value, which the caller must not keep or pass on. */
  peek(segments: Segments, length = segments.length): unknown {
    let value: unknown = this.top;
    for (let i = 0; i < length; i++) value = childOf(value, segments[i] as string);
    return value;
  }

  /** The value, which will never change. */
  read(segments: Segments): unknown {
    const value = this.peek(segments);
    if (typeof value === 'object') this.finish(segments);
    return value;
  }

  /** Replaces a value that has been read, in a parent that exists. `undefined` removes it. */
  write(segments: Segments, value: unknown): Draft {
    const last = segments.length - 1;
    let draft = this.topDraft;
    let container = this.top;
    for (let i = 0; i < last; i++) {
      const key = segments[i] as string;
      const children = (draft.children ??= new Map<string, Draft>());
      let child = children.get(key);
      if (!child) {
        const shared = container[key] as Container;
        const copy = (Array.isArray(shared) ? [...(shared as unknown[])] : { ...shared }) as Container;
        children.set(key, (child = { container: copy, children: undefined }));
        container[key] = copy;
      }
      draft = child;
      container = container[key] as Container;
    }
    const key = segments[last] as string;
    if (value === undefined) Reflect.deleteProperty(container, key);
    else assign(container, key, value);
    return draft;
  }

  private finish(segments: Segments): void {
    let parent: Draft | undefined;
    let draft: Draft | undefined = this.topDraft;
    for (const key of segments) {
      parent = draft;
      draft = parent.children?.get(key);
      if (!draft) return;
    }
    parent?.children?.delete(segments[segments.length - 1] as string);
    const finished = [draft];
    for (const each of finished) {
      each.children?.forEach((child) => finished.push(child));
      seal(each.container as Container);
      each.container = each.children = undefined;
    }
  }
}
