import { createRequire } from 'node:module';
import { Argument, type Command } from 'commander';
import { readConfig } from '../config';
import type * as NewScreen from '../scaffold/new-screen';

const EXAMPLES = `
Examples:
  puerstage new scene shop
  puerstage new layer daily-bonus --prefab Assets/UI/Resources/BonusPopup.prefab`;

export function register(program: Command): void {
  program
    .command('new')
    .description("write a screen's view, mediator and test, and add it to the game")
    .addArgument(new Argument('<kind>', 'what kind of screen').choices(['scene', 'layer']))
    .argument('<name>', 'its name, such as daily-bonus')
    .option('--project <dir>', "the Unity project's folder", '.')
    .option('--prefab <file>', 'its prefab (default: the one of the same name, if there is one)')
    .addHelpText('after', EXAMPLES)
    .action(
      (kind: 'scene' | 'layer', name: string, { project, prefab }: { project: string; prefab?: string }) => {
        const config = readConfig(project);
        const { addScreen } = createRequire(__filename)('../scaffold/new-screen') as typeof NewScreen;
        const { written, advice } = addScreen(config, { kind, name, prefab });
        console.log([...written.map((path) => `Wrote ${path}`), ...advice].join('\n'));
      },
    );
}
