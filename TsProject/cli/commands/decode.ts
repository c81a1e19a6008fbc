import { createRequire } from 'node:module';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import type * as Decode from '../build/decode';
import { readText } from '../text-files';

const BUILT_MAP = 'Assets/PuerStage/puerstage-bundle.js.map';

const EXAMPLES = `
Examples:
  puerstage decode Player.log
  adb logcat -d | puerstage decode --map releases/1.4.0/puerstage-bundle.js.map`;

export function register(program: Command): void {
  program
    .command('decode')
    .description("print a player's log with TypeScript files and lines")
    .argument('[log]', 'a text file (default: the standard input)')
    .option('--project <dir>', "the Unity project's folder", '.')
    .option('--map <file>', "the source map of that player's script (default: the last build's)")
    .addHelpText('after', EXAMPLES)
    .action(async (file: string | undefined, { project, map }: { project: string; map?: string }) => {
      const { decodeLog } = createRequire(__filename)('../build/decode') as typeof Decode;
      const log = file === undefined ? await text(process.stdin) : readText(file);
      process.stdout.write(decodeLog(log, map ?? join(project, BUILT_MAP)));
    });
}
