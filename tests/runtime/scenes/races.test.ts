import assert from 'node:assert/strict';
import { Context, defineLayer, defineScene, fade, LoadProgress, redirect, typed } from 'puerstage';
import { never, useRig } from '../../support/rig';

const Home = defineScene('home');
const Login = defineScene('login');
const Shop = defineScene('shop', { data: { page: 1 } });
const Vault = defineScene('vault');
const Bag = defineLayer('bag', { data: { page: 1 } });
const Chat = defineLayer('chat', { single: true });
const Confirm = defineLayer('confirm', { modal: true, result: typed() });
const Toast = defineLayer('toast', { group: 'notices' });
const Alert = defineLayer('alert', { group: 'notices', tapToClose: true, transition: fade() });
const Update = defineLayer('update', { modal: true, closeOnBack: false });
const Guide = defineLayer('guide', { group: 'notices', modal: true, closeOnBack: false });
const Loading = defineLayer('loading', { group: 'cover', data: { progress: 0 } });
const routes = [Home, Login, Shop, Vault, Bag, Chat, Confirm, Toast, Alert, Update, Guide, Loading];

describe('a slow guard', () => {
  const boot = useRig();
  let allow;
  const slow = () => new Promise((resolve) => (allow = () => resolve(true)));

  it('is given up once the player has gone to another scene', async () => {
    const rig = await boot(routes, { guardsOf: { vault: [never] } });
    const request = rig.mediator('home').goTo(Vault);
    await rig.play(rig.scenes.goTo(Shop));
    assert.equal(await Promise.race([request, 'pending']), 'cancelled');
  });

  it('does not replace a scene that was asked for later and is still loading', async () => {
    const rig = await boot(routes, { guardsOf: { vault: [slow] } });
    const request = rig.mediator('home').goTo(Vault, {}, { replace: true });
    const release = rig.unity.holdLoads('shop');
    void rig.scenes.goTo(Shop);
    allow();
    await rig.unity.frames(2);
    release();
    assert.deepEqual([await rig.play(request), rig.stack()], ['cancelled', ['home', 'shop']]);
  });

  it('outlasts the close that was asked just before it, and a double tap opens one scene', async () => {
    const rig = await boot(routes, { guardsOf: { vault: [slow] } });
    await rig.play(rig.scenes.goTo(Shop));
    const shop = rig.mediator('shop');
    const requests = Promise.all([shop.close(), shop.goTo(Vault), shop.goTo(Vault)]);
    await rig.unity.settle();
    allow();
    assert.deepEqual(await rig.play(requests), ['done', 'done', 'cancelled']);
    assert.deepEqual(rig.stack(), ['home', 'vault']);
  });

  it('puts its question over the modal in a group that made the request', async () => {
    const rig = await boot(routes, {
      guardsOf: { vault: [async ({ ask }) => (await ask(Confirm)) === true] },
    });
    await rig.play(rig.scenes.addSubLayers(Guide));
    const request = rig.mediator('guide').goTo(Vault);
    await rig.unity.settle();
    assert.deepEqual(rig.shown(), ['home', 'guide', 'confirm']);
    void rig.mediator('confirm').close(true);
    assert.equal(await rig.play(request), 'done');
  });

  it('sends two requests to one login', async () => {
    const guards = [async () => redirect(Login)];
    const rig = await boot(routes, { guardsOf: { vault: guards, shop: guards } });
    await rig.play(Promise.all([rig.scenes.goTo(Vault), rig.scenes.goTo(Shop)]));
    assert.deepEqual(rig.stack(), ['home', 'login']);
  });
});

describe('closing at an awkward moment', () => {
  const boot = useRig();

  it('runs no hook of a layer that is closed while it loads', async () => {
    const rig = await boot(routes);
    const release = rig.unity.holdLoads('bag');
    const bag = new Context(Bag);
    const request = rig.scenes.load(bag);
    await rig.unity.frames(2);
    const closed = rig.scenes.close(bag);
    await rig.unity.frames(1);
    release();
    assert.deepEqual([await rig.play(request), await closed, rig.log], ['cancelled', 'done', []]);
  });

  it('closes a layer that is yet to open, and one on a scene further back', async () => {
    const rig = await boot(routes);
    const [early, behind] = [new Context(Bag), new Context(Chat)];
    await rig.play(Promise.all([rig.scenes.load(early), rig.scenes.close(early), rig.scenes.load(behind)]));
    await rig.play(rig.scenes.goTo(Shop));
    await rig.play(Promise.all([rig.scenes.close(behind), rig.scenes.goBack()]));
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('lets prepare answer unseen, and open something else', async () => {
    const prepare = (confirm) => void Promise.all([confirm.close(true), confirm.addSubLayers(Bag)]);
    const rig = await boot(routes, { script: { confirm: { prepare } } });
    assert.equal(await rig.play(rig.scenes.ask(Confirm)), true);
    assert.deepEqual([rig.shown(), rig.log.includes('confirm.init')], [['home', 'bag'], false]);
  });

  it('closes a layer that goes back during a scene load, and lets the load go on', async () => {
    const rig = await boot(routes);
    await rig.play(Promise.all([rig.scenes.addSubLayers(Toast), rig.scenes.addSubLayers(Bag)]));
    const requests = [rig.scenes.goTo(Shop), rig.mediator('toast').goBack(), rig.mediator('bag').goBack()];
    assert.deepEqual(await rig.play(Promise.all(requests)), ['done', 'done', 'done']);
    await rig.play(rig.scenes.goBack());
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('cancels the load when the loading screen goes back', async () => {
    const rig = await boot(routes, { loading: Loading });
    rig.unity.holdLoads('shop');
    const request = rig.scenes.goTo(Shop);
    await rig.unity.frames(30);
    void rig.mediator('loading').goBack();
    assert.deepEqual([await rig.play(request), rig.shown()], ['cancelled', ['home']]);
  });

  it('keeps back from the scene while a modal in a group loads or leaves', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.goTo(Shop));
    const release = rig.unity.holdLoads('alert');
    const request = rig.scenes.addSubLayers(Alert);
    await rig.unity.frames(2);
    await rig.unity.pressBack();
    release();
    assert.equal(await request, 'cancelled');

    await rig.play(rig.scenes.addSubLayers(Alert));
    await rig.unity.pressBack({ settle: false });
    await rig.unity.frames(2);
    await rig.unity.pressBack();
    assert.deepEqual(rig.shown(), ['shop']);
  });

  for (const layer of [Update, Guide]) {
    it(`does not let back skip '${layer.name}', which it may not close, by cancelling its load`, async () => {
      const rig = await boot(routes);
      const release = rig.unity.holdLoads(layer.name);
      const request = rig.scenes.addSubLayers(layer);
      await rig.unity.frames(2);
      await rig.unity.pressBack({ settle: false });
      release();
      assert.equal(await rig.play(request), 'done');
    });
  }

  it('ignores the second tap of a double tap, which lands on the backdrop as it comes in', async () => {
    const rig = await boot(routes);
    void rig.scenes.addSubLayers(Alert);
    await rig.unity.frames(3);
    await rig.unity.click('alertBackdrop');
    assert.deepEqual(rig.shown(), ['home', 'alert']);
  });
});

describe('opening what may be open', () => {
  const boot = useRig();

  it('gains no copy of a layer that its scene opens on every arrival', async () => {
    const rig = await boot(routes, { script: { home: { didRegister: (home) => home.addSubLayers(Bag) } } });
    await rig.unity.settle();
    rig.mediator('bag').contextData.page = 3;
    await rig.play(rig.scenes.goTo(Shop));
    await rig.play(rig.scenes.goBack());
    assert.deepEqual([rig.shown(), rig.mediator('bag').contextData.page], [['home', 'bag'], 3]);
  });

  it('brings a single layer to the front, together with the layer that it lies on', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Bag));
    await rig.play(rig.mediator('bag').addSubLayers(Chat));
    await rig.play(rig.scenes.addSubLayers(Confirm));
    await rig.play(rig.scenes.addSubLayers(Chat));
    assert.deepEqual(rig.shown(), ['home', 'confirm', 'bag', 'chat']);
  });

  it('shares no data with the redirect that led to an open layer', async () => {
    const destination = redirect(Confirm, { seen: [] });
    const rig = await boot(routes, { guardsOf: { vault: [() => destination] } });
    await rig.play(rig.scenes.goTo(Vault));
    await rig.play(rig.scenes.goTo(Vault));
    rig.mediator('confirm').contextData.seen.push(1);
    assert.deepEqual([rig.shown(), destination.data.seen], [['home', 'confirm'], []]);
  });

  it('loads a context once when it is passed twice, with the options of the call', async () => {
    const rig = await boot(routes);
    const shop = new Context(Shop);
    const options = { cleanStack: true, transType: 'oneByOne' };
    const requests = Promise.all([rig.scenes.load(shop, options), rig.scenes.load(shop, options)]);
    assert.deepEqual([await rig.play(requests), rig.stack()], [['done', 'cancelled'], ['shop']]);
    assert.ok(rig.log.indexOf('home.willRemove') < rig.log.indexOf('shop.init'));
  });
});

describe('prepare', () => {
  const boot = useRig();

  it('may await a question in a group', async () => {
    const rig = await boot(routes, { script: { shop: { prepare: (shop) => shop.ask(Alert) } } });
    const request = rig.scenes.goTo(Shop);
    await rig.unity.frames(60);
    void rig.mediator('alert').close();
    assert.equal(await rig.play(request), 'done');
  });

  it('that awaits any other question times out, and the question is dropped', async () => {
    const script = { shop: { prepare: (shop) => shop.ask(Confirm) } };
    const rig = await boot(routes, { script, timeLimits: { load: 1 } });
    assert.deepEqual([await rig.play(rig.scenes.goTo(Shop)), rig.shown()], ['failed', ['home']]);
    assert.match(rig.takeErrors().join(), /'shop' failed in prepare.*must not await navigation/);
  });

  it('ends its progress at exactly 1, whatever the fractions', async () => {
    const prepare = (_, progress) => [1, 2, 3, 4, 5, 6].forEach((step) => progress(step / 7));
    const rig = await boot(routes, { script: { shop: { prepare }, bag: { prepare }, chat: { prepare } } });
    let last;
    rig.game.messages.on(LoadProgress, rig.game.scope, ({ fraction }) => (last = fraction));
    await rig.play(rig.scenes.load(new Context(Shop).addChild(new Context(Bag)).addChild(new Context(Chat))));
    assert.equal(last, 1);
  });
});
