import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, checkEntry, describeMessage, explainFailure } from '../bundle';
import type { Config } from '../config';

export interface ReleaseBundle {
  readonly code: string;
  readonly map: string;
  /** Every file that went into it. */
  readonly inputs: string[];
  /** The one of them that `puerstage` resolved to. */
  readonly runtime: string;
  readonly warnings: string[];
}

export async function releaseBundle(config: Config): Promise<ReleaseBundle> {
  const { project } = config;
  checkEntry(config);
  const options = bundleOptions(config);
  const { outputFiles, metafile, warnings } = await build({
    ...options,
    minify: true,
    metafile: true,
    define: { PUERSTAGE_RELEASE: 'true' },
  }).catch((failure: unknown) => {
    throw explainFailure(failure, config);
  });
  const output = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const runtime = metafile.inputs[options.stdin.sourcefile]?.imports.find(
    ({ original }) => original === 'puerstage',
  );
  return {
    code: output('.js'),
    map: output('.map'),
    // The launcher, and a module that a package's `browser` field disables, are no files.
    inputs: Object.keys(metafile.inputs)
      .map((path) => resolve(project, path))
      .filter(existsSync),
    runtime: resolve(project, runtime?.path ?? ''),
    warnings: warnings.map((warning) => describeMessage(warning, config)),
  };
}
