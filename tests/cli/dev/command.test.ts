import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildAssembly } from '../../typings/stand-in';
import { needsDotnet, tempFolder } from '../../typings/support';
import { writeSampleProject } from './project';
import { devProject, pairingFile, until } from './support';

const CLI = ['-C', 'puerstage-source', '-r', 'ts-node/register/transpile-only', 'TsProject/cli/main.ts'];

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill()));

function start(command, parameters, options) {
  const child = spawn(command, parameters, options);
  const run = { child, output: '', ended: once(child, 'exit') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (run.output += chunk));
  children.push(child);
  return Object.assign(run, { prints: (pattern) => until(() => pattern.exec(run.output)) });
}

describe('puerstage dev', () => {
  it("starts the sample's server on loopback, prints the preview's address, and ends on Ctrl+C", async () => {
    const project = writeSampleProject(tempFolder(), { runsServer: true });
    const dev = start(
      process.execPath,
      [...CLI, 'dev', '--project', project, '--port', '0', '--no-type-check'],
      {
        env: { ...process.env, PORT: '0' },
        detached: true,
      },
    );
    await dev.prints(/Preview: http:\/\/localhost:\d+\//);
    await dev.prints(/\[server\] Listening on ws:\/\/127\.0\.0\.1:\d+/);
    if (process.platform === 'win32') return;
    // As a terminal does, to the whole group.
    process.kill(-dev.child.pid, 'SIGINT');
    assert.deepEqual(await dev.ended, [0, null]);
    assert.doesNotMatch(dev.output, /It ended/);
    assert.equal(existsSync(pairingFile(project, 'editor')), false);
  });
});

describe("the Unity editor's dev server menu", () => {
  let program;
  before(needsDotnet);
  before(() => (program = buildAssembly('tests/csharp/EditorCheck', '-f', 'net10.0').assembly));

  /** Opens a project whose installed command runs this checkout's, on any free port. */
  function openEditor(settings = {}) {
    const project = tempFolder({
      'package.json': { puerstage: { entry: join(devProject(), 'TsProject/game.ts'), ...settings } },
      'Assets/empty.txt': '',
      'node_modules/puerstage/dist/cli/main.js': `require('node:child_process').spawnSync(
        process.execPath,
        [...${JSON.stringify(CLI)}, ...process.argv.slice(2), '--project', process.cwd(), '--port=0', '--no-type-check'],
        { cwd: ${JSON.stringify(resolve('.'))}, stdio: 'inherit' },
      );`,
    });
    const env = { ...process.env, 'PuerStage.NodePath': process.execPath };
    const editor = start('dotnet', [program, 'menu'], { cwd: project, env });
    const isServing = () => existsSync(pairingFile(project, 'editor'));
    return Object.assign(editor, {
      project,
      isServing,
      pick: (item) => editor.child.stdin.write(`${item}\n`),
    });
  }

  it('starts the server, shows its address, and stops it', async () => {
    const editor = openEditor();
    editor.pick('start');
    await editor.prints(/menu: running[^]*puerstage dev: Preview: http/);
    assert.ok(editor.isServing());
    assert.match(
      readFileSync(join(editor.project, 'Library/PuerStage/dev/log.txt'), 'utf8'),
      /Preview: http/,
    );
    editor.pick('stop');
    await editor.prints(/menu: stopped/);
    await until(() => !editor.isServing());
  });

  it('ends the server when the editor is gone', async () => {
    const editor = openEditor();
    editor.pick('start');
    await until(editor.isServing);
    editor.child.kill('SIGKILL');
    await until(() => !editor.isServing());
  });

  it('shows why the server did not start, and offers to start it again', async () => {
    const editor = openEditor({ entry: 'gone.ts' });
    editor.pick('start');
    await editor.prints(/warning: puerstage dev: .*gone\.ts, does not exist/);
    editor.pick('look');
    await editor.prints(/menu: stopped/);
  });
});
