import { createRequire } from 'node:module';
import { relative } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../errors';
import type * as Typings from '../typings';
import { holds, writeIfChanged } from '../text-files';

const EXAMPLES = `
Examples:
  puerstage typings                                  the Unity project in this folder
  puerstage typings --check                          fail if the typings are stale
  puerstage typings Game.dll --types Game.Shop --out shop.d.ts`;

export function register(program: Command): void {
  program
    .command('typings')
    .description('write the CS typings from C# assemblies, without the editor')
    .argument('[assembly...]', "assemblies, or folders of them; by default, the Unity project's")
    .option('--project <dir>', "the Unity project's folder", '.')
    .option('--types <name...>', 'the types and namespaces to declare; Game.* includes inner namespaces')
    .option('--reference <path...>', 'other assemblies, or folders of them, to find types in')
    .option('--out <file>', 'where to write (default: typings/cs.d.ts, beside the entry)')
    .option('--configure', "write a [Configure] class for PuerTS's own generator instead")
    .option('--check', 'write nothing, and fail if the file is stale')
    .addHelpText('after', EXAMPLES)
    .action((assemblies: string[], options: Typings.TypingsOptions & { check?: boolean }) => {
      // Loaded late, so that other commands do not wait for the TypeScript compiler.
      const { typingsFiles } = createRequire(__filename)('../typings') as typeof Typings;
      const { files, warnings } = typingsFiles(assemblies, options);
      for (const warning of warnings) console.warn(`Warning: ${warning}`);
      for (const [file, text] of files) {
        const name = relative('.', file);
        if (holds(file, text)) console.log(`${name} is up to date.`);
        else if (options.check) throw new UserError(`${name} is stale. Run this again without --check.`);
        else {
          writeIfChanged(file, text);
          console.log(`Wrote ${name}`);
        }
      }
    });
}
