import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from './errors';

/** A project's settings: the `puerstage` field of its package.json, with defaults. Paths are absolute. */
export interface Config {
  /** The Unity project, which also holds the package.json. */
  readonly project: string;
  /** The file whose default export is `defineGame(...)`. */
  readonly entry: string;
  /** The field as it was written. Each command checks the settings that it reads. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export function readConfig(folder: string): Config {
  const project = resolve(folder);
  const manifest = join(project, 'package.json');
  if (!existsSync(manifest))
    throw new UserError(`${project} has no package.json. Run this in the project's folder.`);
  const { puerstage = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as { puerstage?: { entry?: string } };
  return { project, entry: resolve(project, puerstage.entry ?? 'TsProject/game.ts'), settings: puerstage };
}
