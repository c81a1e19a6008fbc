import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Command } from 'commander';

const COMMANDS = readdirSync('TsProject/cli/commands').map((file) => file.replace('.ts', ''));

function puerstage(...parameters) {
  const loader = ['-C', 'puerstage-source', '-r', 'ts-node/register/transpile-only'];
  return spawnSync(process.execPath, [...loader, 'TsProject/cli/main.ts', ...parameters], {
    encoding: 'utf8',
  });
}

describe('puerstage', () => {
  it('lists every command', () => {
    const { stdout, status } = puerstage('--help');
    assert.equal(status, 0);
    for (const name of COMMANDS) assert.match(stdout, new RegExp(`^  ${name} `, 'm'));
  });

  for (const name of COMMANDS)
    it(`shows an example in the help of ${name}`, () => {
      let help = '';
      const program = new Command().configureOutput({ writeOut: (text) => (help += text) });
      createRequire(__filename)(`../../TsProject/cli/commands/${name}`).register(program);
      program.commands[0].outputHelp();
      assert.match(help, new RegExp(`Examples?:\n  puerstage ${name}`));
    });

  it("fails without a stack for a user's mistake", () => {
    const { stderr, status } = puerstage('doctor', '--project', 'docs');
    assert.equal(status, 1);
    assert.match(stderr, /^.+docs has no package.json.+\n$/);
  });
});
