import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

describe('The public types', () => {
  it('accept each right use in *.types.ts, and refuse each wrong one', () => {
    const tsc = require.resolve('typescript/lib/tsc.js');
    const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', __dirname], { encoding: 'utf8' });
    assert.equal(status, 0, stdout);
  });
});
