import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The root of the npm package. Its sources and their compiled copies lie equally deep in it. */
export const PACKAGE_ROOT = join(__dirname, '../..');

/** True in this repository, where `puerstage` is its TypeScript sources; false in an installed package. */
export const RUNS_FROM_SOURCE = __filename.endsWith('.ts');

export const { version: PACKAGE_VERSION } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'),
) as { version: string };
