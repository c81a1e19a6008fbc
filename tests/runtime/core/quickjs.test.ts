import assert from 'node:assert/strict';
import { join } from 'node:path';
import { openInQuickJs } from '../../support/quickjs';

describe('The core, in QuickJS', () => {
  let vm;
  before(async () => (vm = await openInQuickJs(join(__dirname, 'in-quickjs.ts'))));

  for (const call of ['sendForEver()', 'sendForEver(7)', 'echoForEver()']) {
    it(`ends ${call} with its own error before the stack ends`, () => {
      const errors = vm.evaluate(`subject.${call}, subject.takeErrors()`);
      assert.match(errors.join('|'), /^'\w+' was dropped, \d+ sends deep[^|]*$/);
    });
  }

  it('stores and compares the deepest value that it accepts', () => {
    assert.deepEqual(vm.evaluate('subject.storeNested(63), subject.takeErrors()'), []);
    assert.throws(() => vm.evaluate('subject.storeNested(64)'), /nested more than 64 deep/);
  });

  it('keeps nothing of the paths, keys, registries and scopes that nobody uses any more', () => {
    vm.evaluate('subject.comeAndGo(0, 10)');
    const before = vm.countObjects();
    vm.evaluate('subject.comeAndGo(10, 500)');
    assert.equal(vm.countObjects(), before);
  });

  it('keeps no later subscription alive through a stop function that has been used', () => {
    vm.evaluate('subject.relay(10)');
    const before = vm.countObjects();
    vm.evaluate('subject.relay(500)');
    assert.equal(vm.countObjects(), before);
  });

  it('hands out snapshots of a large array', () => {
    assert.deepEqual(vm.evaluate('subject.appendToLargeList()'), [
      [1001, [0, 1], ',0,1]', 1001],
      [1002, [1, 2], ',1,2]', 1002],
    ]);
  });
});
