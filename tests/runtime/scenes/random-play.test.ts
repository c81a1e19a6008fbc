// Plays random sessions and holds the game to the rules of an idle game. RUNS and SEED choose the sessions.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { defineLayer, defineScene, fade, redirect, typed } from 'puerstage';
import { createRig, fail, never } from '../../support/rig';

const transition = fade({ seconds: 0.1 });
const tabs = [defineLayer('first', { slot: 'tab', transition }), defineLayer('second', { slot: 'tab' })];
const Confirm = defineLayer('confirm', { tapToClose: true, result: typed(), transition });
const Loading = defineLayer('loading', { group: 'cover', data: { progress: 0 } });
const scenes = [
  defineScene('home', { layers: [tabs[0]] }),
  defineScene('shop', { transition }),
  defineScene('fight', { transType: 'oneByOne', transition }),
  defineScene('splash', { history: false }),
  defineScene('vault'),
  defineScene('closed'),
];
const layers = [
  ...tabs,
  Confirm,
  defineLayer('bag', { transition }),
  defineLayer('chat', { single: true, modal: true }),
  defineLayer('toast', { group: 'notices', transition }),
];
const routes = [...scenes, ...layers, Loading];
const routeOf = (name) => routes.find((route) => route.name === name);

const pick = (list) => fc.constantFrom(...list.map(({ name }) => name));
const HOOKS = ['init', 'didRegister', 'playEnter', 'onEnter', 'onExit', 'playExit', 'willRemove', 'prepare'];
const verb = fc.oneof(
  fc.tuple(fc.constant('goTo'), pick(scenes), fc.constantFrom({}, { replace: true }, { cleanStack: true })),
  fc.tuple(fc.constantFrom('addSubLayers', 'addSubLayers', 'ask'), pick(layers)),
  fc.tuple(fc.constantFrom('addSubLayers', 'goBackTo'), pick([...tabs, ...scenes])),
  fc.tuple(fc.constantFrom('goBack', 'close')),
);
const action = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ request: fc.array(verb, { minLength: 1, maxLength: 2 }), by: fc.nat(6) }),
  },
  { weight: 2, arbitrary: fc.record({ tap: verb, on: fc.nat(6) }) },
  { weight: 5, arbitrary: fc.record({ frames: fc.integer({ min: 1, max: 6 }) }) },
  fc.constant({ back: true }),
  fc.constant({ idle: true }),
  fc.record({ load: fc.constantFrom('holdLoads', 'failLoads'), of: pick(routes) }),
  fc.record({ hook: fc.constantFrom(...HOOKS), of: pick(routes), hangs: fc.boolean() }),
  fc.constant({ mend: true }),
);

function request(asker, [name, target, options]) {
  const route = routeOf(target);
  if (name === 'close') return asker.scope ? asker.close(true) : asker.goBack();
  if (name === 'goBack') return asker.goBack();
  if (route.kind === 'scene') return name === 'goTo' ? asker.goTo(route, {}, options) : asker.goBack(route);
  return name === 'ask' ? asker.ask(route) : asker.addSubLayers(route);
}

const namesIn = (context) => [context.name, ...context.children.flatMap(namesIn)];

async function playSession(actions) {
  const script = { fight: { prepare: (fight) => fight.clock.delay(0.2, fight.scope) } };
  const rig = await createRig(routes, {
    script,
    loading: Loading,
    timeLimits: { load: 0.6, animation: 0.3 },
    guardsOf: {
      vault: [async ({ ask }) => (await ask(Confirm)) === true],
      closed: [() => redirect(scenes[1])],
    },
  }).boot();
  const { unity } = rig;
  const mends = [];
  let pending = 0;
  let isFaultless = true;
  const track = (promise) => {
    pending++;
    return promise.then(() => pending--);
  };

  async function checkIdle() {
    while (await unity.frames(1, 0.1).then(() => rig.scenes.isBusy));
    const expected = [rig.scenes.current, ...rig.scenes.overlays].flatMap(namesIn).filter(Boolean);
    assert.deepEqual(rig.shown(), expected);
    assert.deepEqual([...rig.live].map(({ name }) => name).sort(), [...expected].sort());
    assert.ok(!expected.includes('loading'));
    if (isFaultless) assert.ok(rig.scenes.stack.length > 0);
    const asked = expected.length - 1;
    assert.ok(pending <= Math.max(asked, 0), `${pending} promises are pending with ${expected} on screen`);
    const top = [...rig.live].find(({ view }) => view.gameObject === lastObjectNamed(expected.at(-1)));
    if (!top || expected.some((name) => routeOf(name).modal && name !== top.name)) return;
    script['*'] = {};
    top.view.ui.button.onClick.Invoke();
    assert.equal(rig.log.at(-1), `${top.name}.click`);
    assert.ok(!unity.find('InputBlocker').activeSelf);
  }
  const lastObjectNamed = (name) =>
    unity
      .find('Canvas')
      .$subtree()
      .findLast((node) => node.name === name && node.activeInHierarchy);

  for (const step of actions) {
    const mediators = [...rig.live];
    if (step.request) {
      for (const each of step.request) void track(request(mediators[step.by] ?? rig.scenes, each));
    } else if (step.tap && mediators.length > 0) {
      script['*'] = { click: (mediator) => track(request(mediator, step.tap)) };
      mediators[step.on % mediators.length].view.ui.button.onClick.Invoke();
    } else if (step.load) {
      mends.push(unity[step.load](step.of));
    } else if (step.hook) {
      const hooks = (script[step.of] ??= {});
      hooks[step.hook] = step.hangs ? never : fail;
      mends.push(() => (hooks[step.hook] = () => undefined));
    } else if (step.mend) {
      for (const mend of mends.splice(0)) mend();
    }
    isFaultless &&= mends.length === 0;
    if (step.back) await unity.pressBack({ settle: false });
    await (step.idle ? checkIdle() : unity.frames(step.frames ?? 0, 0.05));
  }
  await checkIdle();

  for (const mend of mends) mend();
  assert.equal(await rig.play(rig.scenes.goTo(scenes[0], { again: true }, { cleanStack: true })), 'done');
  await checkIdle();
  await unity.dispose();
  assert.equal(pending, 0);
  const expectedError = /boom|no progress|test made it fail|not on the stack|has the slot/;
  assert.deepEqual(
    rig.errors.filter((error) => !expectedError.test(error)),
    [],
  );
}

describe('random play', () => {
  it('leaves the screen matching the stack, input working, every promise settled and nothing leaked', async () => {
    const { RUNS = 400, SEED = 1 } = process.env;
    const sessions = fc.array(action, { maxLength: 30, size: 'max' });
    await fc.assert(fc.asyncProperty(sessions, playSession), { numRuns: Number(RUNS), seed: Number(SEED) });
  }).timeout(0);
});
