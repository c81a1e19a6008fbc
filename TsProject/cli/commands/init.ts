import { createRequire } from 'node:module';
import type { Command } from 'commander';
import type * as Init from '../scaffold/init';

const EXAMPLES = `
Examples:
  puerstage init                   in a Unity project's folder, or an empty one
  puerstage init --dir TsGame      when TsProject is taken`;

export function register(program: Command): void {
  program
    .command('init')
    .description('add the Unity package and a small tested game to a project, overwriting nothing')
    .option('--project <dir>', "the Unity project's folder", '.')
    .option('--dir <dir>', "the folder for the game's TypeScript, within the project (default: TsProject)")
    .addHelpText('after', EXAMPLES)
    .action((options: Init.InitOptions) => {
      const { initProject } = createRequire(__filename)('../scaffold/init') as typeof Init;
      const { written, warnings, steps } = initProject(options);
      for (const path of written) console.log(`Wrote ${path}`);
      if (written.length === 0) console.log('The project is set up already.');
      for (const warning of warnings) console.warn(`Warning: ${warning}`);
      console.log(['', ...steps].join('\n'));
    });
}
