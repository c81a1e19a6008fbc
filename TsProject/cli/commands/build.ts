import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Command } from 'commander';
import { build, type BuildFailure } from 'esbuild';
import { BUNDLE_NAME, bundleOptions } from '../bundle';
import { readConfig } from '../config';
import { UserError } from '../errors';

export function register(program: Command): void {
  program
    .command('build')
    .description('bundle the game where the Stage Host finds it')
    .option('--project <dir>', "the Unity project's folder", '.')
    .action(async ({ project }: { project: string }) => {
      const config = readConfig(project);
      const { outputFiles } = await build({ ...bundleOptions(config), minify: true }).catch(
        (failure: unknown) => {
          throw new UserError((failure as BuildFailure).message);
        },
      );
      for (const { path, contents } of outputFiles) {
        // The map stays outside Resources, so that no player holds it.
        const name = path.endsWith('.map') ? `${BUNDLE_NAME}.js.map` : `Resources/${BUNDLE_NAME}.txt`;
        const file = join(config.project, 'Assets/PuerStage', name);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, contents);
        console.log(`Wrote ${relative('.', file)}`);
      }
    });
}
