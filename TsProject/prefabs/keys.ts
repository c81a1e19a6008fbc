import { posix } from 'node:path';

export const KEY_PLACEHOLDER = /\{(path|relative|name)\}/g;

export interface LoadKey {
  readonly key: string;
  /** Resources ignores case. */
  readonly ignoresCase: boolean;
}

/**
 * The one rule for what a game loads a prefab by. Without a pattern it is the path that Resources takes or,
 * outside Resources, the address that Addressables gives by default. A prefab that no game loads has none.
 */
export function loadKeyOf(
  assetPath: string,
  { folders, key: pattern }: { readonly folders?: readonly string[]; readonly key?: string },
): LoadKey | undefined {
  const folder = (folders ?? [assetPath.split('/', 1).join()]).find((top) => assetPath.startsWith(`${top}/`));
  if ((folders && folder === undefined) || /\/Editor\//i.test(assetPath)) return undefined;
  const stem = assetPath.slice(0, -'.prefab'.length);
  if (pattern === undefined) {
    const resource = /^.*\/Resources\/(.+)$/is.exec(stem)?.[1];
    return { key: resource ?? assetPath, ignoresCase: resource !== undefined };
  }
  const parts = { path: assetPath, relative: posix.relative(folder ?? '', stem), name: posix.basename(stem) };
  return {
    key: pattern.replace(KEY_PLACEHOLDER, (_, part: keyof typeof parts) => parts[part]),
    ignoresCase: false,
  };
}
