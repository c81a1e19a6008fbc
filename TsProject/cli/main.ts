import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { isUserError } from './errors';

const program = new Command('puerstage').description('TypeScript UI and game flow for Unity, on PuerTS');
const commands = join(__dirname, 'commands');
for (const file of readdirSync(commands).sort()) {
  (createRequire(__filename)(join(commands, file)) as { register(program: Command): void }).register(program);
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  console.error(isUserError(error) ? error.message : error);
  process.exitCode = 1;
});
