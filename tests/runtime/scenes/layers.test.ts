import assert from 'node:assert/strict';
import { defineLayer, defineScene, typed } from 'puerstage';
import { useRig } from '../../support/rig';

const First = defineLayer('first', { slot: 'tab' });
const Second = defineLayer('second', { slot: 'tab' });
const Home = defineScene('home');
const Tabbed = defineScene('tabbed', { layers: [First] });
const Bag = defineLayer('bag', { data: { page: 1 } });
const Chat = defineLayer('chat', { single: true, data: { friend: '' } });
const Confirm = defineLayer('confirm', { modal: true, result: typed() });
const Tip = defineLayer('tip', { tapToClose: true });
const Toast = defineLayer('toast', { group: 'notices' });
const Guide = defineLayer('guide', { group: 'tutorial' });
const routes = [Home, Tabbed, First, Second, Bag, Chat, Confirm, Tip, Toast, Guide];

describe('layers', () => {
  const boot = useRig();

  it('opens the same layer twice, and closes each by its own handle, once', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Bag, { page: 1 }));
    const lower = rig.mediator('bag');
    await rig.play(rig.scenes.addSubLayers(Bag, { page: 2 }));
    assert.deepEqual(await rig.play(Promise.all([lower.close(), lower.close()])), ['done', 'cancelled']);
    assert.deepEqual(
      rig.scenes.current.children.map(({ data }) => data.page),
      [2],
    );
  });

  it('gives new data to the open copy of a single layer, and raises it', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Chat, { friend: 'a' }));
    await rig.play(rig.scenes.addSubLayers(Bag));
    assert.equal(await rig.play(rig.scenes.addSubLayers(Chat, { friend: 'b' })), 'done');
    assert.deepEqual(rig.shown(), ['home', 'bag', 'chat']);
    assert.deepEqual([rig.mediator('chat').contextData.friend, rig.log.at(-1)], ['b', 'chat.didReceiveData']);
  });

  it('tears a tree down once each, topmost first', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Bag));
    void rig.mediator('bag').addSubLayers(Chat);
    await rig.play(rig.mediator('bag').addSubLayers(Tip));
    await rig.play(rig.mediator('bag').close());
    assert.deepEqual(
      rig.log.filter((entry) => entry.endsWith('willRemove')),
      ['tip.willRemove', 'chat.willRemove', 'bag.willRemove'],
    );
  });

  it('answers ask with the result, and a repeat of it with nothing', async () => {
    const rig = await boot(routes);
    const answers = Promise.all([rig.scenes.ask(Confirm), rig.scenes.ask(Confirm)]);
    await rig.unity.settle();
    assert.deepEqual(
      rig.scenes.snapshot().stack[0].map(({ name }) => name),
      ['home'],
    );
    void rig.mediator('confirm').close(false);
    assert.deepEqual(await rig.play(answers), [false, undefined]);
  });

  it('settles ask when its scene is left, and does not restore the question', async () => {
    const rig = await boot(routes);
    const answer = rig.scenes.ask(Confirm);
    await rig.play(rig.scenes.goTo(Tabbed));
    assert.equal(await answer, undefined);
    await rig.play(rig.scenes.goBack());
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('lets what is asked together with close stand, and cancels what is asked later', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Bag));
    const bag = rig.mediator('bag');
    assert.deepEqual(await rig.play(Promise.all([bag.close(), bag.goTo(Tabbed)])), ['done', 'done']);
    assert.equal(await bag.goTo(Home), 'cancelled');
  });

  it('keeps clicks from what is under a modal, and closes on a tap only if asked to', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.addSubLayers(Confirm));
    await assert.rejects(rig.unity.click('home/Button'), /confirmBackdrop/);
    // Submit from a gamepad passes no backdrop.
    rig.mediator('home').view.ui.button.onClick.Invoke();
    assert.ok(!rig.log.includes('home.click'));
    await rig.unity.click('confirmBackdrop');
    await rig.play(rig.scenes.addSubLayers(Tip));
    await rig.unity.click('tipBackdrop');
    assert.deepEqual(rig.shown(), ['home', 'confirm']);
  });

  it('takes back to the top layer, then the scene, then the root handler; a screen may refuse', async () => {
    const script = { bag: { allowBack: () => false } };
    const rig = await boot(routes, { script, onRootBack: () => rig.log.push('root') });
    await rig.play(rig.scenes.goTo(Tabbed));
    await rig.play(rig.scenes.addSubLayers(Bag));
    await rig.unity.pressBack();
    assert.deepEqual(rig.shown(), ['tabbed', 'first', 'bag']);
    script.bag = {};
    await rig.unity.pressBack();
    assert.deepEqual(rig.shown(), ['tabbed', 'first']);
    await rig.unity.pressBack();
    await rig.unity.pressBack();
    assert.deepEqual([rig.shown(), rig.log.at(-1)], [['home'], 'root']);
  });

  it('swaps a tab in its slot, beneath other layers, and restores it', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.goTo(Tabbed));
    await rig.play(rig.mediator('first').addSubLayers(Bag));
    await rig.play(rig.scenes.addSubLayers(Second));
    assert.deepEqual(rig.shown(), ['tabbed', 'second', 'bag']);
    await rig.play(rig.scenes.goTo(Home));
    await rig.play(rig.scenes.goBack());
    assert.deepEqual(rig.shown(), ['tabbed', 'second', 'bag']);
    assert.ok(rig.unity.find('tabbed/Slot/second').activeSelf);
  });

  it('keeps groups in order above scenes, and opens them while a scene loads', async () => {
    const rig = await boot(routes, { groups: ['tutorial', 'notices'] });
    const release = rig.unity.holdLoads('tabbed');
    void rig.scenes.goTo(Tabbed);
    void rig.scenes.addSubLayers(Toast);
    void rig.scenes.addSubLayers(Guide);
    await rig.unity.frames(3);
    assert.deepEqual(rig.shown(), ['home', 'guide', 'toast']);
    release();
    await rig.unity.settle();
    assert.deepEqual(rig.shown(), ['tabbed', 'first', 'guide', 'toast']);
  });

  it('starts with nothing when there is no start scene, and lets the last screen close', async () => {
    const rig = await boot(routes, { start: undefined });
    assert.equal(await rig.unity.pressBack(), false);
    await rig.play(rig.scenes.addSubLayers(Bag));
    assert.equal(await rig.unity.pressBack(), true);
    await rig.play(rig.scenes.goTo(Home));
    await rig.play(rig.mediator('home').close());
    assert.deepEqual([rig.stack(), rig.shown()], [[], []]);
  });
});
