import { dirname } from 'node:path';
import { pathFrom } from '../../prefabs/asset-index';
import { UnityProject } from '../../prefabs/project';
import type { Config } from '../config';
import { handleNames } from '../generate/handles';
import { handlesFile } from '../generate/prefab-generator';

/** A prefab's generated handle, as a view in a folder beside the entry sees it. */
export interface Handle {
  /** `Shop` stands for `ShopPrefab` and `ShopUi`. */
  readonly name: string;
  readonly module: string;
}

/** The handle of each UI prefab, by file. */
export function handlesOf(config: Config): Map<string, Handle> {
  const module = `../${pathFrom(dirname(config.entry), handlesFile(config)).replace(/\.ts$/, '')}`;
  const names = handleNames(new UnityProject(config.project));
  return new Map([...names].map(([file, name]) => [file, { name, module }]));
}

export function handleImport({ name, module }: Handle): string {
  return `import { ${name}Prefab, type ${name}Ui } from ${quoted(module)};`;
}

export function quoted(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;
}
