import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { Scope, Store } from 'puerstage';

const INITIAL = { a: { a: 0, 0: [1, { a: 2 }] }, 0: 1 };
const isObject = (value) => typeof value === 'object' && value !== null;
const split = (path) => (path === '' ? [] : path.split('/'));

/** The rules at their plainest: clone the state for each write, and have every listener compare its value. */
function model(onError) {
  let state = INITIAL;
  let holds = 0;
  const listeners = [];
  const paused = [false, false];
  const get = (path) => split(path).reduce((value, key) => (isObject(value) ? value[key] : undefined), state);
  const isDue = (each) =>
    !each.isStopped && !paused[each.scope] && !isDeepStrictEqual(get(each.path), each.heard);
  const flush = () => {
    if (holds > 0) return;
    holds++;
    while (listeners.some(({ isMarked }) => isMarked)) {
      const round = listeners.filter(({ isMarked }) => isMarked);
      for (const listener of round) listener.isMarked = false;
      for (const listener of round) {
        if (!isDue(listener)) continue;
        const previous = listener.heard;
        listener.heard = get(listener.path);
        try {
          listener.handler(listener.heard, previous);
        } catch {
          onError();
        }
      }
    }
    holds--;
  };
  const become = (next) => {
    const before = listeners.map(({ path }) => get(path));
    state = next;
    listeners.forEach((each, i) => (each.isMarked ||= !isDeepStrictEqual(get(each.path), before[i])));
  };
  const set = (path, value) => {
    if (value === undefined && get(path) === undefined) return;
    const top = { state: structuredClone(state) };
    const keys = ['state', ...split(path)];
    const parent = keys.reduce((container, key, i) => {
      if (!isObject(container) || (Array.isArray(container) && !(key <= container.length))) throw new Error();
      if (i === keys.length - 1) return container;
      return container[key] === undefined ? (container[key] = {}) : container[key];
    }, top);
    if (value !== undefined) parent[keys.at(-1)] = structuredClone(value);
    else if (Array.isArray(parent)) parent.splice(keys.at(-1), 1);
    else delete parent[keys.at(-1)];
    become(top.state);
    flush();
  };
  return {
    get,
    set,
    delete: (path) => set(path, undefined),
    reset: () => set('', INITIAL),
    batch(writes) {
      const before = state;
      holds++;
      try {
        writes();
      } catch (error) {
        become(before);
        throw error;
      } finally {
        holds--;
        flush();
      }
    },
    listen(path, scope, handler) {
      const listener = { path, scope, handler, heard: get(path) };
      listeners.push(listener);
      return () => (listener.isStopped = true);
    },
    pause: (scope) => (paused[scope] = true),
    resume(scope) {
      if (!paused[scope]) return;
      paused[scope] = false;
      for (const listener of listeners.filter((each) => each.scope === scope && !each.isStopped)) {
        listener.isMarked = true;
        flush();
      }
    },
  };
}

function real(onError) {
  const store = new Store(INITIAL, { onError });
  const scopes = [new Scope(), new Scope()];
  return {
    get: (path) => store.get(path),
    set: (path, value) => store.set(path, value),
    delete: (path) => store.delete(path),
    reset: () => store.reset(),
    batch: (writes) => store.batch(writes),
    listen: (path, scope, handler) => store.listen(path, scopes[scope], handler),
    pause: (scope) => scopes[scope].pause(),
    resume: (scope) => scopes[scope].resume(),
  };
}

/** The log keeps the very values handed out, so it also shows any that changed afterwards. */
function play(create, steps) {
  const log = [];
  const stops = [];
  const subject = create(() => log.push('error'));
  let fuel = 90;
  const run = ({ kind, path, value, scope, which, steps }) => {
    if (fuel-- <= 0) return;
    if (kind === 'throw') throw new Error('boom');
    if (kind === 'stop') stops[which % stops.length]?.();
    else if (kind === 'get') log.push(subject.get(path));
    else if (kind === 'batch') subject.batch(() => steps.forEach(run));
    else if (kind === 'pause' || kind === 'resume') subject[kind](scope);
    else if (kind !== 'listen') void (path !== '' && subject[kind](path, value));
    else {
      const id = stops.length;
      const handler = (now, previous) => {
        log.push({ id, now, previous });
        steps.forEach(run);
      };
      stops.push(subject.listen(path, scope, handler));
    }
  };
  for (const step of steps) {
    try {
      run(step);
    } catch {
      log.push('refused');
    }
  }
  return [...log, subject.get('')];
}

const key = fc.constantFrom('a', 'a', '0', '1');
const scalar = fc.constantFrom(0, 1, 2, 'x', true, null, NaN);
const within = (item) =>
  fc.oneof(
    scalar,
    scalar,
    fc.array(item, { maxLength: 2 }),
    fc.dictionary(key, item, { noNullPrototype: true }),
  );
const KINDS = [
  ...Array(8).fill('set'),
  ...Array(4).fill('listen'),
  'get',
  'delete',
  'batch',
  'reset',
  'stop',
  'throw',
  'pause',
  'resume',
  'resume',
];

const stepsOf = (depth, maxLength) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...KINDS),
      path: fc.array(key, { maxLength: 3 }).map((keys) => keys.join('/')),
      value: within(within(scalar)),
      scope: fc.nat(1),
      which: fc.nat(20),
      steps: depth > 0 ? stepsOf(depth - 1, 3) : fc.constant([]),
    }),
    { maxLength, size: 'max' },
  );

describe('Store, against a model', () => {
  it('tells the same listeners the same values in the same order, whatever they change as they run', () => {
    let calls = 0;
    const property = fc.property(stepsOf(2, 50), (steps) => {
      const log = play(real, steps);
      assert.deepEqual(log, play(model, steps));
      calls += log.filter((entry) => entry?.id !== undefined).length;
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
    assert.ok(calls > 700, `Only ${calls} listeners ran.`);
  });
});
