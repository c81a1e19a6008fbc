import { describeError } from '../../core/errors';

type Write = (...values: unknown[]) => void;

function describe(value: unknown): string {
  if (value instanceof Error) return describeError(value);
  try {
    const isData = Array.isArray(value) || (value as object | undefined)?.constructor === Object;
    return isData ? JSON.stringify(value) : String(value);
  } catch {
    return '[an object that cannot be shown]';
  }
}

function writer(method: 'Log' | 'LogWarning' | 'LogError'): Write {
  return (...values) => {
    const caller = describeError(new Error()).split('\n').slice(2, 3);
    CS.UnityEngine.Debug[method]([values.map(describe).join(' '), ...caller].join('\n'));
  };
}

/** Stands for `console` in a dev bundle: it logs through Unity on every host, and says who called. */
export const tracingConsole: Record<string, unknown> = {
  ...(globalThis as { console?: object }).console,
  debug: writer('Log'),
  info: writer('Log'),
  log: writer('Log'),
  warn: writer('LogWarning'),
  error: writer('LogError'),
};
