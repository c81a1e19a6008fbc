import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** Runs a program, showing its output and also keeping it. */
export async function run(command, parameters, env = {}) {
  const child = spawn(command, parameters, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk)).pipe(process.stdout);
  const [code] = await once(child, 'close');
  return { ok: code === 0, output };
}

export function hasDotnet() {
  return spawnSync('dotnet', ['--list-sdks']).stdout?.length > 0;
}

export async function dotnetTest(parameters = [], env = {}) {
  const { ok, output } = await run('dotnet', ['test', 'tests/csharp/Tests', '--nologo', ...parameters], {
    DOTNET_CLI_UI_LANGUAGE: 'en',
    ...env,
  });
  const count = (word) => Number(new RegExp(`${word}: +(\\d+)`).exec(output)?.[1] ?? 0);
  return { ok: ok && count('Passed') > 0, passed: count('Passed'), failed: count('Failed') };
}
