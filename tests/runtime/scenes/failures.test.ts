import assert from 'node:assert/strict';
import { defineLayer, defineScene, fade } from 'puerstage';
import { fail, never, useRig } from '../../support/rig';

const Home = defineScene('home', { data: { page: 1 } });
const Shop = defineScene('shop');
const Fight = defineScene('fight', { transType: 'oneByOne' });
const Missing = defineScene('missing');
const Bag = defineLayer('bag');
const Loading = defineLayer('loading', { group: 'cover', data: { progress: 0 } });
const routes = [Home, Shop, Fight, Missing, Bag, Loading];

describe('a navigation that fails', () => {
  const boot = useRig();

  it('names a missing prefab, and the game goes on', async () => {
    const rig = await boot(routes);
    assert.equal(await rig.play(rig.scenes.goTo(Missing)), 'failed');
    assert.match(rig.takeErrors().join(), /^Screen 'missing' failed in load: 'missing' could not be loaded/);
    assert.equal(await rig.play(rig.scenes.goTo(Shop)), 'done');
  });

  for (const hook of ['prepare', 'init', 'didRegister']) {
    it(`leaves the old scene untouched when ${hook} throws`, async () => {
      const rig = await boot(routes, { script: { shop: { [hook]: fail } } });
      const home = rig.mediator('home');
      assert.equal(await rig.play(rig.scenes.goTo(Shop)), 'failed');
      assert.deepEqual(rig.takeErrors(), [`Screen 'shop' failed in ${hook}: boom`]);
      assert.deepEqual([rig.stack(), rig.shown(), [...rig.live]], [['home'], ['home'], [home]]);
      await rig.unity.click('home/Button');
      assert.deepEqual(
        rig.log.filter((entry) => entry.startsWith('home.')),
        ['home.click'],
      );
    });
  }

  for (const hook of ['playEnter', 'onEnter', 'onExit', 'playExit', 'willRemove']) {
    it(`reports and carries on when ${hook} throws`, async () => {
      const rig = await boot(routes, { script: { shop: { [hook]: fail } } });
      assert.equal(await rig.play(rig.scenes.goTo(Shop)), 'done');
      assert.equal(await rig.play(rig.scenes.goBack()), 'done');
      assert.deepEqual(rig.takeErrors(), [`Screen 'shop' failed in ${hook}: boom`]);
      assert.deepEqual([rig.shown(), rig.live.size], [['home'], 1]);
    });
  }

  it('rebuilds the old scene from its context after a one-by-one load fails', async () => {
    const rig = await boot(routes);
    rig.mediator('home').contextData.page = 4;
    await rig.play(rig.scenes.addSubLayers(Bag));
    rig.unity.failLoads('fight');
    assert.equal(await rig.play(rig.scenes.goTo(Fight)), 'failed');
    assert.equal(rig.takeErrors().length, 1);
    assert.deepEqual([rig.shown(), rig.mediator('home').contextData.page], [['home', 'bag'], 4]);
  });

  it('can still go back to a scene one of whose layers no longer opens', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Bag));
    await rig.play(rig.scenes.goTo(Shop));
    rig.script.bag = { didRegister: fail };
    assert.equal(await rig.play(rig.scenes.goBack()), 'done');
    assert.deepEqual(rig.takeErrors(), ["Screen 'bag' failed in didRegister: boom"]);
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('times out a load that stalls, but not one that a suspension interrupts', async () => {
    const rig = await boot(routes, { timeLimits: { load: 1 } });
    rig.unity.holdLoads('shop');
    const request = rig.scenes.goTo(Shop);
    await rig.unity.frames(2, 3600);
    assert.deepEqual(rig.errors, []);
    assert.equal(await rig.play(request), 'failed');
    assert.match(rig.takeErrors().join(), /'shop' failed in load: it made no progress for 1 s/);
  });

  it('restarts the time limit on progress', async () => {
    const prepare = async (shop, progress) => {
      for (const fraction of [0.2, 0.4, 0.6])
        await shop.clock.delay(0.8, shop.scope).then(() => progress(fraction));
    };
    const rig = await boot(routes, { timeLimits: { load: 1 }, script: { shop: { prepare } } });
    assert.equal(await rig.play(rig.scenes.goTo(Shop)), 'done');
  });

  it('ends an animation that never does, and input works again', async () => {
    const rig = await boot(routes, { script: { shop: { playEnter: never } } });
    assert.equal(await rig.play(rig.scenes.goTo(Shop)), 'done');
    assert.match(rig.takeErrors().join(), /'shop' failed in playEnter: it made no progress/);
    await rig.unity.click('shop/Button');
    assert.equal(rig.log.at(-1), 'shop.click');
  });

  it('cancels a load on back, takes the loading screen down, and releases the late asset', async () => {
    const rig = await boot(routes, { loading: Loading });
    const before = rig.unity.counts;
    const release = rig.unity.holdLoads('shop');
    const request = rig.scenes.goTo(Shop);
    await rig.unity.frames(30);
    assert.deepEqual(rig.shown(), ['home', 'loading']);
    await assert.rejects(rig.unity.click('home/Button'), /under .*InputBlocker/);
    await rig.unity.pressBack();
    release();
    assert.equal(await rig.play(request), 'cancelled');
    assert.deepEqual([rig.shown(), rig.unity.counts], [['home'], before]);
    assert.ok(!rig.log.some((entry) => entry.startsWith('shop.')));
  });

  it('attaches a scene once when back is asked for while the next slides in', async () => {
    const rig = await boot(routes);
    void rig.scenes.goTo(Shop, {}, { transition: fade() });
    await rig.unity.frames(5);
    assert.equal(await rig.play(rig.scenes.goBack()), 'done');
    assert.deepEqual([rig.stack(), rig.shown()], [['home'], ['home']]);
  });

  it('settles a transition when the game ends in the middle of it', async () => {
    const rig = await boot(routes, { script: { shop: { playEnter: never } } });
    const requests = [rig.scenes.goTo(Shop), rig.scenes.goTo(Fight)];
    await rig.unity.frames(5);
    rig.game.dispose();
    assert.deepEqual(await Promise.all(requests), ['done', 'cancelled']);
  });

  const yielding = async () => {
    for (let step = 0; step < 50; step++) await undefined;
    return true;
  };
  for (const [how, guards] of [
    ['directly', []],
    ['through an async guard', [yielding]],
  ]) {
    it(`stops screens that open each other for ever within one frame, ${how}`, async () => {
      const rig = await boot(routes, { guards });
      let visits = 0;
      rig.script.home = {
        onEnter: (view) => ++visits < 6000 && view.mediator.goTo(Home, { page: visits }, { replace: true }),
      };
      await rig.play(rig.scenes.goTo(Home));
      assert.match(rig.takeErrors().join(), /navigations ran in one frame/);
      assert.deepEqual(rig.shown(), ['home']);
    });
  }
});
