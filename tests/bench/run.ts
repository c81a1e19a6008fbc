// `npm run bench [-- <name>...]`: each *.bench.ts here, in a process of its own. It prints ratios and judges none.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const wanted = process.argv.slice(2);
for (const file of readdirSync(__dirname).sort()) {
  const name = /^(.+)\.bench\.ts$/.exec(file)?.[1];
  if (!name || (wanted.length > 0 && !wanted.includes(name))) continue;
  console.log(`\n# ${name}`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, join(__dirname, file)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
