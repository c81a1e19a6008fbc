import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { devBundleOptions } from '../../../../TsProject/cli/bundle';

/** What `puerstage dev` would push for the game in `entry`. */
export function devBundle(entry, options = {}) {
  const config = { project: resolve('.'), entry: resolve(entry), settings: {} };
  return buildSync({ ...devBundleOptions(config), sourcemap: false, ...options }).outputFiles[0].text;
}
