import { copyState, getOwn, hasOwn, isPlainObject, setOwn } from './plain-data';

/**
 * Brings a value that was saved under the defaults `before` up to the defaults `now`.
 * A field that is new gets its default, one that is no longer declared goes, and one whose default has become
 * another kind of value starts afresh and is passed to `onReset`. Everything else is kept as it was saved.
 */
export function reconcile(
  saved: unknown,
  before: unknown,
  now: unknown,
  path: string,
  onReset: (path: string) => void,
): unknown {
  if (isPlainObject(saved) && isPlainObject(before) && isPlainObject(now)) {
    const result = {};
    for (const [key, value] of Object.entries(saved)) {
      if (hasOwn(before, key) && !hasOwn(now, key)) continue;
      setOwn(result, key, reconcile(value, getOwn(before, key), getOwn(now, key), `${path}.${key}`, onReset));
    }
    for (const [key, initial] of Object.entries(now)) {
      if (!hasOwn(saved, key) && !hasOwn(before, key))
        setOwn(result, key, copyState(initial, `${path}.${key}`));
    }
    return result;
  }
  // A default of null, or none, says nothing of the field's type.
  if (now == null || kindOf(now) === kindOf(before) || kindOf(now) === kindOf(saved)) return saved;
  onReset(path);
  return copyState(now, path);
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}
