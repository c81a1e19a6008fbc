import assert from 'node:assert/strict';
import { Cancelled, Scope } from 'puerstage';

describe('Scope', () => {
  it('ends what it holds last first, even when one throws', () => {
    const ended = [];
    const scope = new Scope({ onError: (error) => ended.push(error.message) });
    scope.add(() => ended.push('first'));
    scope.child().add(() => assert.fail('second'));
    scope.add(() => ended.push('third'));
    scope.dispose();
    scope.dispose();
    assert.deepEqual(ended, ['third', 'first', 'second']);
  });

  it('ends with a second owner, which keeps nothing of it if it ends first', () => {
    const owner = new Scope();
    const [early, late, afterwards] = [new Scope(), new Scope(), new Scope()];
    early.endWith(owner);
    late.endWith(owner);
    early.dispose();
    assert.deepEqual([owner.members().length, owner.isEnded, late.isEnded], [1, false, false]);
    owner.dispose();
    afterwards.endWith(owner);
    assert.deepEqual([late.isEnded, afterwards.isEnded], [true, true]);
  });

  it('ends at once what is added after its end', () => {
    const scope = new Scope();
    scope.dispose();
    let runs = 0;
    scope.add(() => runs++)();
    assert.deepEqual([runs, scope.child().isEnded], [1, true]);
  });

  it('is paused while it or any scope above it is', () => {
    const outer = new Scope();
    const inner = outer.child().child();
    const seen = [() => outer.pause(), () => inner.pause(), () => outer.resume(), () => inner.resume()].map(
      (step) => (step(), inner.isPaused),
    );
    assert.deepEqual(seen, [true, true, true, false]);
  });

  it('rejects a wait with Cancelled when it ends first', async () => {
    const scope = new Scope();
    const wait = scope.wait(Promise.resolve('late'));
    scope.dispose();
    await assert.rejects(wait, Cancelled);
  });
});
