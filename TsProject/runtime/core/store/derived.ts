import type { Scope } from '../scope';
import { UNHEARD } from './notifier';
import { isEqual, isSame } from './values';

/** One value that can be read and followed: a store's path, or something derived from several. */
export interface Observable<T> {
  get(): T;
  /** Calls `handler` after each change, until `scope` ends or the returned function is called. */
  listen(scope: Scope, handler: (value: T, previous: T) => unknown): () => void;
  /** As `listen`, and also calls `handler` now. */
  listenGet(scope: Scope, handler: (value: T, previous: T | undefined) => unknown): () => void;
}

type ValuesOf<Sources> = { [I in keyof Sources]: Sources[I] extends Observable<infer T> ? T : never };

/**
 * A value computed from others, which may be derived too. `compute` runs only when the value is wanted and a
 * source has changed. The sources know nothing of it until somebody listens, so it needs no scope of its own.
 */
export function derive<const Sources extends readonly Observable<unknown>[], T>(
  sources: Sources,
  compute: (...values: ValuesOf<Sources>) => T,
): Observable<T> {
  let inputs: unknown[] | undefined;
  let output: T;

  function get(): T {
    const values = sources.map((source) => source.get());
    if (!inputs?.every((input, i) => isSame(input, values[i]))) {
      output = compute(...(values as ValuesOf<Sources>));
      inputs = values;
    }
    return output;
  }

  function follow(method: 'listen' | 'listenGet', scope: Scope, handler: (value: T, previous: T) => unknown) {
    let heard: unknown = method === 'listen' ? get() : UNHEARD;
    // It reads every source afresh, so when several change together the first to say so brings the whole change.
    const check = (): unknown => {
      const previous = heard;
      const value = (heard = get());
      if (isEqual(value, previous)) return undefined;
      return handler(value, (previous === UNHEARD ? undefined : previous) as T);
    };
    const following = scope.child();
    for (const source of sources) source[method](following, check);
    return () => following.dispose();
  }

  if (sources.length === 0) throw new Error('derive needs at least one source.');
  return {
    get,
    listen: (scope, handler) => follow('listen', scope, handler),
    listenGet: (scope, handler) => follow('listenGet', scope, handler),
  };
}
