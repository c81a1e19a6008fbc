const FORMAT = 1;

type Fields = Record<string, unknown>;

/** What a store's file holds. */
export interface Contents {
  readonly state: object;
  /** The paths of defaults that the game has deleted. Any other that the state lacks is new, and is filled in. */
  readonly deleted: readonly string[];
}

export function encode(state: object, defaults: object): string {
  return JSON.stringify({ format: FORMAT, state, deleted: missingFrom(state, defaults) });
}

export function decode(text: string): Contents | 'damaged' | 'newer' {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  const { format, state, deleted } = isFields(file) ? file : ({} as Fields);
  if (typeof format === 'number' && format > FORMAT) return 'newer';
  const isWhole = format === FORMAT && state instanceof Object && Array.isArray(deleted);
  return isWhole ? { state, deleted } : 'damaged';
}

/** Fields that `defaults` lacks stay: a newer build may have put them there. */
export function withDefaults(
  state: unknown,
  defaults: unknown,
  deleted: readonly string[],
  path = '',
): unknown {
  if (!isFields(state) || !isFields(defaults)) return state;
  const fields = new Map(Object.entries(state));
  for (const [key, initial] of Object.entries(defaults)) {
    if (fields.has(key)) fields.set(key, withDefaults(fields.get(key), initial, deleted, `${path}${key}/`));
    else if (!deleted.includes(path + key)) fields.set(key, initial);
  }
  return Object.fromEntries(fields);
}

function missingFrom(state: unknown, defaults: unknown): string[] {
  if (!isFields(state) || !isFields(defaults)) return [];
  return Object.entries(defaults).flatMap(([key, initial]) => {
    if (state[key] === undefined) return initial === undefined ? [] : [key];
    return missingFrom(state[key], initial).map((path) => `${key}/${path}`);
  });
}

export function isFields(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  return (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype;
}
