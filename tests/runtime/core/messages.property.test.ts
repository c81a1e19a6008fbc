import assert from 'node:assert/strict';
import fc from 'fast-check';
import { defineMessage, MessageRegistry, Scope } from 'puerstage';

const MESSAGES = [defineMessage('a'), defineMessage('b')];

/** The rules at their plainest: one list, copied for each send. Registry 1 is a child of 0, as scope 1 is. */
function model(onError) {
  const subscriptions = [];
  const scopes = [{}, {}, {}];
  const isSet = (scope, flag) => scopes[scope][flag] || (scope === 1 && scopes[0][flag]);
  return {
    on(subscription) {
      subscriptions.push(subscription);
      return () => (subscription.isStopped = true);
    },
    send({ registry, message, key }, payload) {
      for (const each of [...subscriptions]) {
        if (each.message !== message || each.registry < registry) continue;
        if (each.key !== undefined && each.key !== key) continue;
        if (each.isStopped || isSet(each.scope, 'isPaused') || isSet(each.scope, 'isEnded')) continue;
        each.isStopped = each.isOnce;
        try {
          each.handler(payload);
        } catch {
          onError();
        }
      }
    },
    pause: (scope) => (scopes[scope].isPaused = true),
    resume: (scope) => (scopes[scope].isPaused = false),
    dispose: (scope) => (scopes[scope].isEnded = true),
  };
}

function real(onError) {
  const registries = [new MessageRegistry({ onError })];
  registries.push(registries[0].child());
  const scopes = [new Scope()];
  scopes.push(scopes[0].child(), new Scope());
  return {
    on: ({ registry, message, scope, handler, key, isOnce }) =>
      registries[registry][isOnce ? 'once' : 'on'](MESSAGES[message], scopes[scope], handler, { key }),
    send: ({ registry, message, key }, payload) => registries[registry].send(MESSAGES[message], payload, key),
    pause: (scope) => scopes[scope].pause(),
    resume: (scope) => scopes[scope].resume(),
    dispose: (scope) => scopes[scope].dispose(),
  };
}

/** Each handler, when called, plays its own steps. */
function play(create, steps) {
  const log = [];
  const stops = [];
  const subject = create(() => log.push('error'));
  let sends = 0;
  const run = (step) => {
    if (step.kind === 'throw') throw new Error('boom');
    if (step.kind === 'stop') stops[step.which % stops.length]?.();
    else if (step.kind === 'send') void (sends < 16 && subject.send(step, sends++));
    else if (step.kind !== 'on') subject[step.kind](step.scope);
    else {
      const id = stops.length;
      const handler = (payload) => {
        log.push(`${id} hears ${payload}`);
        step.steps.forEach(run);
      };
      if (id < 40) stops.push(subject.on({ ...step, handler }));
    }
  };
  steps.filter(({ kind }) => kind !== 'throw').forEach(run);
  return log;
}

const KINDS = [
  ...Array(6).fill('on'),
  ...Array(6).fill('send'),
  'stop',
  'stop',
  'stop',
  'throw',
  'pause',
  'resume',
  'resume',
  'dispose',
];

const stepsOf = (depth, maxLength) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...KINDS),
      registry: fc.nat(1),
      message: fc.nat(1),
      scope: fc.nat(2),
      key: fc.constantFrom(undefined, undefined, undefined, 0, 'orc'),
      which: fc.nat(40),
      isOnce: fc.constantFrom(false, false, true),
      steps: depth > 0 ? stepsOf(depth - 1, 3) : fc.constant([]),
    }),
    { maxLength, size: 'max' },
  );

describe('MessageRegistry, against a model', () => {
  it('calls the same handlers in the same order, whatever they change as they run', () => {
    let calls = 0;
    const property = fc.property(stepsOf(2, 40), (steps) => {
      const log = play(real, steps);
      assert.deepEqual(log, play(model, steps));
      calls += log.length;
    });
    fc.assert(property, { seed: 4, numRuns: 400 });
    assert.ok(calls > 1000, `Only ${calls} handlers ran.`);
  });
});
