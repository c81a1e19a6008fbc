import { posix } from 'node:path';
import { readJsonObject } from '../../prefabs/files';
import { PACKAGE_ROOT } from '../installation';
import type { NpmManifest } from './npm-manifest';

const TOOLS = ['@types/mocha', '@types/node', 'mocha', 'ts-node', 'typescript'];

/** The name that each of the npm scripts was given. */
export type Scripts = Readonly<Record<'start' | 'test' | 'build' | 'typings', string>>;

/** They use only the quotes and operators that sh and cmd share. */
export function addScripts(manifest: NpmManifest, entry: string): Scripts {
  const folder = posix.dirname(entry);
  const mocha = `mocha --timeout 20000 --require "./${folder}/test-setup.cjs" "${folder}/**/*.test.ts"`;
  return {
    start: manifest.addScript('start', 'puerstage dev'),
    test: manifest.addScript('test', `puerstage generate && ${mocha}`),
    build: manifest.addScript('build', 'puerstage generate && puerstage build'),
    typings: manifest.addScript('typings', 'puerstage typings'),
  };
}

/** Adds those that the project lacks, in the versions that this package is tested with. Gives warnings. */
export function addTools(manifest: NpmManifest): string[] {
  const { dependencies, devDependencies } = readJsonObject(PACKAGE_ROOT, 'package.json');
  const versions: Record<string, unknown> = { ...(dependencies as object), ...(devDependencies as object) };
  for (const name of TOOLS) manifest.addTool(name, String(versions[name]));
  const range = manifest.versionOf('typescript') ?? '';
  return /^(?:[~^]?[1-4]|~?5\.[0-3])\b/.test(range)
    ? [
        `package.json has TypeScript ${range}. The tests and the build will run, but your editor and tsc need 5.4 or later to read the game.`,
      ]
    : [];
}
