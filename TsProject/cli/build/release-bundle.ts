import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { relative, resolve } from 'node:path';
import { build, type BuildFailure, type Message } from 'esbuild';
import { bundleOptions } from '../bundle';
import type { Config } from '../config';
import { UserError } from '../errors';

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
  const { project, entry } = config;
  if (!existsSync(entry))
    throw new UserError(
      `The game's entry, ${relative('.', entry)}, does not exist. Set "puerstage.entry" in package.json.`,
    );
  const options = bundleOptions(config);
  const launcher = options.stdin.sourcefile;
  const describe = ({ text, location }: Message): string => {
    const unresolved = /^Could not resolve "(.+)"$/.exec(text)?.[1] ?? '';
    if (location?.file === launcher)
      return unresolved
        ? `puerstage is not installed in ${project}. Run \`npm install\`.`
        : `${relative('.', entry)} must have \`export default defineGame(...)\`.`;
    const place = location
      ? `${relative('.', resolve(project, location.file))}:${location.line}:${location.column + 1}: `
      : '';
    return (
      place +
      (isBuiltin(unresolved)
        ? `'${unresolved}' is part of Node, which a Unity player lacks. Use a C# API through CS instead.`
        : text)
    );
  };

  const { outputFiles, metafile, warnings } = await build({
    ...options,
    minify: true,
    metafile: true,
    define: { PUERSTAGE_RELEASE: 'true' },
  }).catch((failure: unknown) => {
    const { errors } = failure as Partial<BuildFailure>;
    throw errors ? new UserError(errors.map(describe).join('\n')) : failure;
  });
  const output = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const runtime = metafile.inputs[launcher]?.imports.find(({ original }) => original === 'puerstage');
  return {
    code: output('.js'),
    map: output('.map'),
    // The launcher, and a module that a package's `browser` field disables, are no files.
    inputs: Object.keys(metafile.inputs)
      .map((path) => resolve(project, path))
      .filter(existsSync),
    runtime: resolve(project, runtime?.path ?? ''),
    warnings: warnings.map(describe),
  };
}
