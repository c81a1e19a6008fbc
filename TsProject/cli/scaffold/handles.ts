import { dirname } from 'node:path';
import { pathFrom } from '../../prefabs/asset-index';
import type { UnityProject } from '../../prefabs/project';
import type { Config } from '../config';
import { handleNames } from '../generate/handles';
import { handlesFile } from '../generate/prefab-generator';

/** A prefab's generated handle, as a view in a folder beside the entry sees it. */
export interface Handle {
  /** `Shop` stands for `ShopPrefab` and `ShopUi`. */
  readonly name: string;
  readonly module: string;
  readonly file: string;
}

/** The generated module, as a view in a folder beside the entry imports it. */
export function handlesModuleOf(config: Config): string {
  return `../${pathFrom(dirname(config.entry), handlesFile(config)).replace(/\.ts$/, '')}`;
}

/** The handle of each UI prefab, by file. */
export function handlesOf(config: Config, project: UnityProject): Map<string, Handle> {
  const module = handlesModuleOf(config);
  const names = handleNames(project);
  return new Map([...names].map(([file, name]) => [file, { name, module, file }]));
}

export function handleImport(name: string, module: string): string {
  return `import { ${name}Prefab, type ${name}Ui } from ${quoted(module)};`;
}

export function quoted(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;
}
