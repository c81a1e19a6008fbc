import assert from 'node:assert/strict';
import { defineLayer, defineScene, redirect } from 'puerstage';
import { useRig } from '../../support/rig';

const Home = defineScene('home');
const Login = defineScene('login');
const Shop = defineScene('shop', { data: { page: 1, sort: 'name' } });
const Bag = defineLayer('bag');
const routes = [Home, Login, Shop, Bag];

/** Version 1, as players' devices hold it. Every later release must open this text. */
const SAVED =
  '{"version":1,"stack":[[{"name":"home","data":{}}],[{"name":"shop","data":{"page":5,"sort":"name"}},' +
  '{"name":"bag","data":{},"parent":0}]],"layers":[],"defaults":{"home":{},"shop":{"page":1,"sort":"name"},"bag":{}}}';

describe('resuming after the system ends the app', () => {
  const boot = useRig();

  async function relaunchWith(text, screens = routes, options = {}) {
    const rig = await boot(screens, { resume: true, ...options });
    rig.unity.kill();
    rig.unity.files.set('place.json', text);
    return rig.boot();
  }

  it('saves on pause, and forgets once the app is back', async () => {
    const rig = await boot(routes, { resume: true });
    await rig.play(rig.scenes.goTo(Shop, { page: 5 }));
    await rig.play(rig.scenes.addSubLayers(Bag));
    await rig.unity.pause();
    assert.equal(rig.unity.files.get('place.json'), SAVED);
    await rig.unity.resume();
    assert.equal(rig.unity.files.size, 0);
  });

  it('saves nothing unless the game opts in', async () => {
    const rig = await boot(routes);
    await rig.unity.pause();
    assert.equal(rig.unity.files.size, 0);
  });

  it('returns to the stack, the layers and the data', async () => {
    const rig = await relaunchWith(SAVED);
    assert.deepEqual(
      [rig.stack(), rig.shown(), rig.scenes.current.data.page],
      [['home', 'shop'], ['shop', 'bag'], 5],
    );
  });

  it('cannot skip a login', async () => {
    const rig = await relaunchWith(SAVED, routes, { guardsOf: { shop: [() => redirect(Login)] } });
    assert.deepEqual(rig.shown(), ['login']);
  });

  it('keeps what an older build left that is still valid, with one message', async () => {
    const NewShop = defineScene('shop', { data: { page: 1, sort: { by: 'price' }, isNew: true } });
    const rig = await relaunchWith(SAVED, [Home, NewShop]);
    assert.deepEqual(rig.scenes.current.data, { page: 5, sort: { by: 'price' }, isNew: true });
    assert.deepEqual(rig.takeErrors(), [
      "Part of the saved place was left out: shop.sort changed type and was reset; the layer 'bag' no longer exists",
    ]);
  });

  for (const text of [
    SAVED.slice(0, 50),
    '',
    'null',
    '{"version":9}',
    '{"version":1,"stack":[7],"layers":[],"defaults":{}}',
  ]) {
    it(`starts afresh, with one message, from ${JSON.stringify(text.slice(0, 24))}`, async () => {
      const rig = await relaunchWith(text);
      assert.equal(rig.takeErrors().length, 1);
      assert.deepEqual(rig.shown(), ['home']);
    });
  }

  it('gains no copy of a layer that the game opens as it starts', async () => {
    const Hud = defineLayer('hud', { group: 'top', data: { isFolded: false } });
    const rig = await boot([Home, Hud], { resume: true, setup: (game) => game.scenes.addSubLayers(Hud) });
    rig.mediator('hud').contextData.isFolded = true;
    await rig.unity.pause();
    rig.unity.kill();
    await rig.boot();
    assert.deepEqual([rig.shown(), rig.mediator('hud').contextData.isFolded], [['home', 'hud'], true]);
  });

  it('keeps fields that are named like the members of every object', async () => {
    const data = JSON.parse('{"constructor":"a","__proto__":{"b":1}}');
    const rig = await boot([defineScene('toString', { data })], {
      script: { toString: {} },
      guardsOf: { toString: [] },
    });
    assert.deepEqual(rig.scenes.current.data, data);
    const saved = JSON.stringify(rig.scenes.snapshot()).replace('"a"', '"c","valueOf":2');
    await rig.play(rig.scenes.restore(JSON.parse(saved)));
    assert.equal(JSON.stringify(rig.scenes.current.data), '{"constructor":"c","__proto__":{"b":1}}');
  });

  it('names a field that cannot be saved, and saves the rest', async () => {
    const rig = await boot(routes, { resume: true });
    await rig.play(rig.scenes.goTo(Shop, { page: 5 }));
    rig.mediator('shop').contextData.sort = { since: new Date() };
    assert.throws(() => rig.scenes.snapshot(), /shop\.sort\.since is an instance of Date/);
    await rig.unity.pause();
    assert.equal(rig.takeErrors().length, 1);
    assert.match(rig.unity.files.get('place.json'), /"data":\{"page":5\}/);
  });
});
