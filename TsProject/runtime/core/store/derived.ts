import type { Scope } from '../scope';
import { isEqual } from './content';
import { type Handler, UNHEARD } from './notifier';
import { isSame } from './values';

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

  /** It reads every source afresh, so when several change together the first to say so brings the whole change. */
  function recheckFor(handler: Handler, heard: unknown): Handler {
    const recheck = (): unknown => {
      const previous = heard;
      heard = get();
      if (isEqual(heard, previous)) return undefined;
      return handler(heard, previous === UNHEARD ? undefined : previous);
    };
    recheck.isRecheck = true as const;
    return recheck;
  }

  function follow(method: 'listen' | 'listenGet', scope: Scope, handler: Handler): () => void {
    const recheck = handler.isRecheck ? handler : recheckFor(handler, method === 'listen' ? get() : UNHEARD);
    // Only the last makes the first call, so that what the handler writes then is heard.
    const stops = sources.map((source, i) =>
      source[i === sources.length - 1 ? method : 'listen'](scope, recheck),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }

  if (sources.length === 0) throw new Error('derive needs at least one source.');
  return {
    get,
    listen: (scope, handler) => follow('listen', scope, handler as Handler),
    listenGet: (scope, handler) => follow('listenGet', scope, handler as Handler),
  };
}
