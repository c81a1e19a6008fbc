import { originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import { BUNDLE_NAME } from './bundle';

/** A bundle's file, which has a hash if `dev` built it, then a line and a column. */
const PLACE = new RegExp(`(${BUNDLE_NAME}(?:-[\\da-f]+)?\\.js):(\\d+):(\\d+)`, 'g');

/** Replaces each place in a bundle with its TypeScript file, line and column, where `mapOf` has that bundle's map. */
export function resolvePlaces(text: string, mapOf: (bundle: string) => TraceMap | undefined): string {
  return text.replace(PLACE, (place, bundle: string, line: string, column: string) => {
    const map = Number(line) > 0 && mapOf(bundle);
    if (!map) return place;
    const found = originalPositionFor(map, { line: Number(line), column: Math.max(Number(column) - 1, 0) });
    return found.source === null ? place : `${found.source}:${found.line}:${found.column + 1}`;
  });
}
