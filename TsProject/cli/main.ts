import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { UserError } from './errors';

const program = new Command('puerstage').description('TypeScript UI and game flow for Unity, on PuerTS');
const commands = join(__dirname, 'commands');
for (const file of readdirSync(commands).sort()) {
  (createRequire(__filename)(join(commands, file)) as { register(program: Command): void }).register(program);
}

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
});
