import type { Config } from '../config';
import { UserError } from '../errors';

/** A setting that lists C# types and namespaces: `typings` to declare, or `keep` to save from stripping. */
export function namesSetting({ settings }: Config, key: 'typings' | 'keep'): string[] {
  const names = settings[key] ?? [];
  if (Array.isArray(names) && names.every((name) => typeof name === 'string' && name !== ''))
    return names as string[];
  throw new UserError(
    `"puerstage.${key}" in package.json must be a list of C# types and namespaces, such as ["Game.Shop", "UnityEngine.Video"].`,
  );
}
