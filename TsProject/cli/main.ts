import { Command } from 'commander';
import { registerBuild } from './commands/build';
import { UserError } from './errors';

const program = new Command('puerstage').description('TypeScript UI and game flow for Unity, on PuerTS');
registerBuild(program);

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
});
