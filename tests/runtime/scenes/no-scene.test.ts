import assert from 'node:assert/strict';
import { defineLayer, defineScene, redirect, typed } from 'puerstage';
import { fail, useRig } from '../../support/rig';

const Home = defineScene('home');
const Login = defineScene('login');
const Fight = defineScene('fight', { transType: 'oneByOne' });
const Terms = defineLayer('terms', { result: typed() });
const routes = [Home, Login, Fight, Terms];

describe('a game that is left with no scene', () => {
  const boot = useRig();

  it('tries its start scene again, less and less often, until it opens', async () => {
    const rig = await boot(routes, { script: { home: { init: fail } } });
    await rig.unity.frames(80, 0.1);
    assert.equal(rig.takeErrors().length, 4, 'at 0, 1, 3 and 7 seconds');
    rig.script.home = {};
    await rig.unity.frames(400, 0.1);
    assert.deepEqual([rig.stack(), rig.shown()], [['home'], ['home']]);
  });

  it('asks again when the player dismisses the question of its guard', async () => {
    const rig = await boot(routes, { guardsOf: { home: [async ({ ask }) => (await ask(Terms)) === true] } });
    await rig.unity.pressBack();
    await rig.unity.frames(50, 0.1);
    assert.deepEqual(rig.shown(), ['terms']);
    await rig.play(rig.mediator('terms').close(true));
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('waits for the layer that its guard redirected to', async () => {
    let hasAgreed = false;
    const rig = await boot(routes, { guardsOf: { home: [() => hasAgreed || redirect(Terms)] } });
    hasAgreed = true;
    await rig.unity.frames(50, 0.1);
    assert.deepEqual(rig.shown(), ['terms']);
    void rig.mediator('terms').close();
    await rig.unity.frames(15, 0.1);
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('goes home, past the guards, when no scene on the stack can be rebuilt', async () => {
    let isSignedIn = true;
    const rig = await boot(routes, { guardsOf: { home: [() => isSignedIn || redirect(Login)] } });
    rig.script.home = rig.script.fight = { init: fail };
    isSignedIn = false;
    assert.equal(await rig.play(rig.scenes.goTo(Fight)), 'failed');
    await rig.unity.frames(15, 0.1);
    assert.deepEqual([rig.shown(), rig.takeErrors().length], [['login'], 2]);
  });
});
