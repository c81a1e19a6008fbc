import { type ErrorHandler, type Scope, Store } from 'puerstage';
import { isFields } from './format';

/** A store that lets in nothing that JSON would change, so that the error comes from the line which is at fault. */
export class CheckedStore extends Store<Record<string, unknown>> {
  readonly #name: string;

  constructor(name: string, initial: object, options: { onError: ErrorHandler }) {
    super(initial as never, options);
    this.#name = name;
    this.#check('', initial);
  }

  override set(path: string, value: unknown): void {
    super.set(path as '', this.#check(path, value));
  }

  override reset(state?: object): void {
    super.reset(state && this.#check('', state));
  }

  override fetch(path: string, scope: Scope, load: () => PromiseLike<unknown>): Promise<never> {
    return super.fetch(path as '', scope, async () => this.#check(path, await load())) as Promise<never>;
  }

  #check(path: string, value: unknown): never {
    // `undefined` deletes a field, but would stay in an array.
    const isDeletion = value === undefined && !Array.isArray(super.get(path.replace(/\/?[^/]*$/, '') as ''));
    const fault = isDeletion ? undefined : findUnstorable(value, path);
    if (fault === undefined) return value as never;
    throw new Error(
      `The store '${this.#name}' cannot hold the value for '${fault}', which would not come back as it is. Keep to strings, finite numbers, booleans, null, arrays and plain objects.`,
    );
  }
}

/** The path of a value that JSON would change: it makes a string of a date, `{}` of a map, and `null` of NaN. */
function findUnstorable(value: unknown, path: string): string | undefined {
  if (isScalar(value)) return undefined;
  // Going through a map also visits what is added to it, and each object once, so a cycle ends.
  const paths = new Map([[value, path]]);
  for (const [each, at] of paths) {
    if (!Array.isArray(each) && !isFields(each)) return at;
    for (const [key, child] of Array.isArray(each) ? each.entries() : Object.entries(each)) {
      if (isScalar(child) || (child === undefined && !Array.isArray(each))) continue;
      paths.set(child, at === '' ? String(key) : `${at}/${key}`);
    }
  }
  return undefined;
}

function isScalar(value: unknown): boolean {
  return value === null || Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean';
}
