import type { Scope } from '../core/scope';
import type { ReadonlyStore } from '../core/store/store';

const WRITES = ['set', 'update', 'delete', 'batch', 'reset', 'fetch'];

export type State = Record<string, unknown>;

type Listener = (value: unknown, previous: unknown) => unknown;

/** The path, in the store of all models, of `path` in one. */
export function pathIn(model: string, path: string): string {
  return path === '' ? model : `${model}/${path}`;
}

/** One model of `store`, as a store of its own. Code that casts its way to a write is told why it cannot. */
export function readOnly(store: ReadonlyStore<State>, model: string): unknown {
  const refuse = (): never => {
    throw new Error(`Only sync writes to '${model}'. Send a request, and the server's reply will change it.`);
  };
  return Object.freeze({
    ...Object.fromEntries(WRITES.map((write) => [write, refuse])),
    get: (path: string, fallback?: unknown) => store.get<string, unknown>(pathIn(model, path), fallback),
    listen: (path: string, scope: Scope, listener: Listener) =>
      store.listen<string>(pathIn(model, path), scope, listener),
    listenGet: (path: string, scope: Scope, listener: Listener) =>
      store.listenGet<string>(pathIn(model, path), scope, listener),
    at: (path: string) => store.at<string>(pathIn(model, path)),
  } satisfies Record<Extract<keyof ReadonlyStore<State>, string>, unknown>);
}
