import type { BuildOptions } from 'esbuild';
import { PACKAGE_VERSION, RUNS_FROM_SOURCE } from './build/installation';
import type { Config } from './config';

/** The name that the host evaluates a bundle under, and so the file of its stack frames. */
export const BUNDLE_NAME = 'puerstage-bundle';

/** How a game becomes the one ES2020 script that its host evaluates. */
export function bundleOptions({ project, entry }: Config) {
  const contents = `import { launch } from 'puerstage';\nimport game from ${JSON.stringify(entry)};\nlaunch(game);\n`;
  return {
    stdin: { contents, resolveDir: project, sourcefile: 'launch.js' },
    absWorkingDir: project,
    outfile: `${BUNDLE_NAME}.js`,
    bundle: true,
    format: 'iife',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    conditions: RUNS_FROM_SOURCE ? ['puerstage-source'] : [],
    // C# reads this line to learn, without evaluating a bundle, which version of the package it needs.
    banner: { js: `//puerstage ${PACKAGE_VERSION}` },
    target: 'es2020',
    sourcemap: 'external',
    logLevel: 'silent',
    write: false,
  } satisfies BuildOptions;
}
