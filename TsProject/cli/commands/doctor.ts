import { createRequire } from 'node:module';
import type { Command } from 'commander';
import { readConfig } from '../config';
import type * as Doctor from '../doctor';
import { UserError } from '../errors';

const EXAMPLES = `
Examples:
  puerstage doctor
  puerstage doctor --player      before building a player`;

export function register(program: Command): void {
  program
    .command('doctor')
    .description('find what would keep the game from running, and say how to mend it')
    .option('--project <dir>', "the Unity project's folder", '.')
    .option('--player', 'also fail for what holds up only a player build')
    .addHelpText('after', EXAMPLES)
    .action(({ project, player = false }: { project: string; player?: boolean }) => {
      const config = readConfig(project);
      const { examine } = createRequire(__filename)('../doctor') as typeof Doctor;
      let problems = 0;
      for (const { subject, findings } of examine(config)) {
        const failures = findings.filter(({ isForPlayers }) => player || !isForPlayers).length;
        const mark = failures > 0 ? 'FAIL' : findings.length > 0 ? 'warn' : 'ok';
        const lines = findings.flatMap(({ problem, remedy }) => [
          ...problem.split('\n'),
          ...(remedy ? [remedy] : []),
        ]);
        console.log([`${mark.padEnd(6)}${subject}`, ...lines].join('\n        '));
        problems += failures;
      }
      if (problems > 0)
        throw new UserError(`\n${problems} ${problems === 1 ? 'problem' : 'problems'} to mend.`);
    });
}
