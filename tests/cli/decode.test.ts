import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { releaseBundle } from '../../TsProject/cli/build/release-bundle';
import * as decode from '../../TsProject/cli/commands/decode';
import { readConfig } from '../../TsProject/cli/config';
import { gameProject } from '../typings/game-project';
import { writeFiles } from '../typings/support';
import { runCommand } from './command';

const MAP = 'Assets/PuerStage/puerstage-bundle.js.map';

describe('puerstage decode', () => {
  let project;
  let log;
  before(async () => {
    project = gameProject("\n\nthrow new Error('Out of 油');");
    const { code, map } = await releaseBundle(readConfig(project));
    assert.throws(
      () => runInNewContext(code, {}, 'puerstage-bundle.js'),
      ({ stack }) => Boolean((log = stack.slice(stack.lastIndexOf('Error: Out')))),
    );
    writeFiles(project, { [MAP]: map, 'Player.log': log, 'quiet.log': 'All is well.' });
  });

  it("gives a release's stack trace its TypeScript places, and leaves the rest", () => {
    const cli = ['-C', 'puerstage-source', '-r', 'ts-node/register/transpile-only', 'TsProject/cli/main.ts'];
    const options = { input: log, encoding: 'utf8' } as const;
    const { stdout } = spawnSync(process.execPath, [...cli, 'decode', '--project', project], options);
    assert.match(stdout, /^Error: Out of 油\n +at TsProject\/game\.ts:3:7\n/);
  });

  it('says what is wrong with the map or the log', async () => {
    for (const [file, map, message] of [
      ['Player.log', 'gone.map', /gone\.map does not exist.*--map/],
      ['Player.log', 'package.json', /package\.json is not a source map/],
      ['Player.log', 'quiet.log', /quiet\.log is not valid JSON/],
      ['quiet.log', MAP, /has no place that/],
    ]) {
      const { failure } = await runCommand(
        decode,
        'decode',
        join(project, file),
        '--map',
        join(project, map),
      );
      assert.match(failure, message);
    }
  });
});
