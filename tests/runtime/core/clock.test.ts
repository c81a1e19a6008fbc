import assert from 'node:assert/strict';
import { Cancelled, Scope } from 'puerstage';
import { Clock } from '../../../TsProject/runtime/core/clock';
import { useErrors } from './support';

describe('Clock', () => {
  const errors = useErrors();
  let clock, scope, fired;
  const note = (name) => () => fired.push(name ?? clock.frame);
  const frames = (count, real = 1 / 60, scaled = real) => {
    for (let i = 0; i < count; i++) clock.tick(scaled, real);
  };
  beforeEach(() => ([clock, scope, fired] = [new Clock(errors), new Scope(), []]));

  it('fires the timers of one frame by when they were due, then by age', async () => {
    clock.after(0.3, scope, note('late'));
    clock.after(0.1, scope, note('early'));
    clock.after(0.1, scope, note('early too'));
    clock.after(0.1, scope, note('scaled'), { scaled: true });
    const waits = [0.2, 0.1].map((seconds) => clock.delay(seconds, scope).then(note(seconds)));
    frames(1, 1, 0.5);
    await Promise.all(waits);
    assert.deepEqual(fired, ['early', 'early too', 'scaled', 'late', 0.1, 0.2]);
  });

  it('repeats without drift, and without a burst after a long frame', () => {
    clock.every(0.025, scope, note());
    frames(9);
    frames(1, 10);
    assert.deepEqual(fired, [2, 3, 5, 6, 8, 9, 10]);
  });

  it('stands still while its scope is paused, or its time is', () => {
    clock.after(0.1, scope, note());
    clock.after(0.1, new Scope(), note('scaled'), { scaled: true });
    scope.pause();
    frames(10, 1 / 60, 0);
    scope.resume();
    frames(10, 1 / 60, 0);
    assert.deepEqual(fired, [16]);
  });

  it('leaves for the next frame a timer set in this one, and drops one stopped in it', () => {
    clock.after(0, scope, () => {
      stop();
      clock.after(0, scope, note());
      assert.fail('boom');
    });
    const stop = clock.after(0, scope, note('stopped'));
    frames(3);
    assert.deepEqual([fired, errors.take()], [[2], ['A timer threw: boom']]);
  });

  it('cancels a wait with its scope, and refuses a time that is no number', async () => {
    const wait = clock.nextFrame(scope);
    scope.dispose();
    frames(1);
    await assert.rejects(wait, Cancelled);
    assert.throws(() => clock.after(NaN, scope, note()), /needs a number of seconds/);
  });
});
