import { createRequire } from 'node:module';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readConfig } from '../config';
import type * as Lifetime from '../dev/lifetime';

const EXAMPLES = `
Examples:
  puerstage dev
  puerstage dev --lan     then make a development build for the phone`;

interface Options extends Lifetime.ServeOptions {
  readonly project: string;
}

export function register(program: Command): void {
  program
    .command('dev')
    .description('watch the sources and prefabs, reload every running game, and serve the preview')
    .option('--project <dir>', "the Unity project's folder", '.')
    .option('--port <port>', 'the port to listen on (default: 7420, or the next free one)', parsePort)
    .option('--lan', 'also serve paired phones on the local network')
    .option(
      '--inspect <port>',
      "open V8's debugger in the editor; anyone on the network can use it",
      parsePort,
    )
    .option('--no-type-check', 'leave type errors to your editor')
    // For the Unity editor's menu.
    .addOption(new Option('--lease <lease>').hideHelp())
    .addHelpText('after', EXAMPLES)
    .action(async (options: Options) => {
      // Loaded late, so that other commands do not wait for the bundler and the compiler.
      const { serveUntilStopped } = createRequire(__filename)('../dev/lifetime') as typeof Lifetime;
      await serveUntilStopped(readConfig(options.project), options);
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}
