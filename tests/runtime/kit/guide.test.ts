import assert from 'node:assert/strict';
import { BaseViewComponent, defineLayer, defineScene, Player } from 'puerstage';
import { defineGuide, GuideStepEnded, step } from 'puerstage/kit';
import { findSlot } from '../../../TsProject/runtime/unity/launch';
import { launchOrReload } from '../../../TsProject/runtime/unity/reload';
import { useRig } from '../../support/rig';

const Home = defineScene('home');
const Shop = defineScene('shop');
const Dialog = defineLayer('dialog', { modal: true, data: { about: 'sale' } });

const press = (screen, more = {}) =>
  step({ name: screen.name, screen, view: BaseViewComponent, target: ({ ui }) => ui.button, ...more });

describe('a guide', () => {
  const boot = useRig();
  const game = () => findSlot().game;

  /** Each screen has a button in its lower left quarter. Home's leads to the shop, and the shop's to a dialog. */
  async function start(steps, options = {}) {
    const token = defineGuide('first', { steps, ...options });
    const ended = [];
    const init = ({ ui: { button } }) => {
      button.transform.anchorMin = button.transform.sizeDelta = new CS.UnityEngine.Vector2(0, 0);
      button.transform.anchorMax = new CS.UnityEngine.Vector2(0.5, 0.5);
    };
    const rig = await boot([Home, Shop, Dialog], {
      script: {
        '*': { init },
        home: { click: (self) => self.goTo(Shop) },
        shop: { click: (self) => self.addSubLayers(Dialog) },
      },
      setup(running) {
        const { messages, scope } = running;
        running.get(token);
        messages.on(GuideStepEnded, scope, ({ step: name, outcome }) => ended.push(`${name} ${outcome}`));
      },
    });
    const guide = () => game().get(token);
    guide().start();
    await rig.unity.frames(2);
    return { ...rig, guide, ended, isShaded: () => rig.unity.isShowing('Shade') };
  }

  it('lets only its button be touched, screen after screen', async () => {
    const { unity, guide, ended, isShaded, mediator } = await start([press(Home), press(Shop)]);
    const other = CS.PuerStage.Bridge.Current.Ui.CreateShield('Other', mediator('home').view.transform, 0);
    other.transform.anchorMin = new CS.UnityEngine.Vector2(0.5, 0.5);
    await assert.rejects(unity.click('Other'), /under .Shade/);
    await unity.click('home/Button');
    assert.deepEqual([guide().step, isShaded()], ['shop', true]);
    await unity.click('shop/Button');
    assert.deepEqual([guide().step, isShaded(), ended], [undefined, false, ['home pressed', 'shop pressed']]);
  });

  for (const leaves of [false, true]) {
    it(`hears a button that only C# listens to, and that ${leaves ? 'leaves' : 'keeps'} the screen`, async () => {
      const wired = [];
      const steps = [press(Home, { target: () => wired[0] }), press(Dialog)];
      const { unity, scenes, guide, ended, mediator } = await start(steps);
      const node = CS.PuerStage.Bridge.Current.Ui.CreateNode('Wired', mediator('home').view.transform);
      node.gameObject.AddComponent(puer.$typeof(CS.UnityEngine.UI.Image));
      const button = node.gameObject.AddComponent(puer.$typeof(CS.UnityEngine.UI.Button));
      wired.push(button);
      const listener = () => void (leaves && scenes.goTo(Shop));
      const { onClick } = button;
      onClick.AddListener(listener);
      await unity.frames(2);
      await unity.click('Wired');
      onClick.RemoveListener(listener);
      assert.deepEqual([guide().step, ended], ['dialog', ['home pressed']]);
    });
  }

  it("has ended the step by the time that the view's handler runs", async () => {
    const { unity, scenes, play, guide, mediator } = await start([press(Dialog), press(Shop)]);
    const found = [];
    guide().stop();
    await play(scenes.addSubLayers(Dialog));
    const { view } = mediator('dialog');
    view.onClick(view.ui.button, () => found.push(guide().step));
    guide().start();
    await unity.frames(2);
    await unity.click('dialog/Button');
    assert.deepEqual(found, ['shop']);
  });

  it('leaves the player free while its screen is away, or under a dialog', async () => {
    const { unity, scenes, play, guide, isShaded } = await start([press(Shop)]);
    await unity.frames(20, 0.25);
    assert.deepEqual([guide().step, isShaded()], ['shop', false]);
    await unity.click('home/Button');
    await play(scenes.addSubLayers(Dialog));
    await unity.frames(20, 0.25);
    assert.deepEqual([guide().step, isShaded()], ['shop', false]);
    await unity.pressBack();
    assert.ok(isShaded());
  });

  it('passes over another use of a shared dialog', async () => {
    const { scenes, play, isShaded } = await start([
      press(Dialog, { when: ({ about }) => about === 'sale' }),
    ]);
    await play(scenes.addSubLayers(Dialog, { about: 'quitting' }));
    assert.ok(!isShaded());
    await play(scenes.addSubLayers(Dialog));
    assert.ok(isShaded());
  });

  for (const [fault, spoil] of Object.entries({
    hidden: (button) => button.gameObject.SetActive(false),
    destroyed: (button) => CS.UnityEngine.Object.Destroy(button.gameObject),
    'not interactable': (button) => (button.interactable = false),
    'off the screen': (button) => (button.transform.anchoredPosition = new CS.UnityEngine.Vector2(-9999, 0)),
  })) {
    it(`lifts its shade at once from a button that is ${fault}, and then skips all that it opens`, async () => {
      const steps = [press(Home, { opensNext: true }), press(Shop), press(Dialog)];
      const { unity, guide, ended, isShaded, mediator } = await start(steps);
      spoil(mediator('home').view.ui.button);
      await unity.frames(2);
      assert.deepEqual([guide().step, isShaded()], ['home', false]);
      await unity.frames(13, 0.25);
      assert.deepEqual([guide().step, ended], ['dialog', ['home missing']]);
    });
  }

  it('lifts its shade after 20 seconds, and still waits for the press', async () => {
    const { unity, guide, isShaded } = await start([press(Home)]);
    await unity.frames(78, 0.25);
    assert.ok(isShaded());
    await unity.frames(3, 0.25);
    assert.deepEqual([guide().step, isShaded()], ['home', false]);
    await unity.click('home/Button');
    assert.equal(guide().step, undefined);
  });

  it('goes on after a kill, and leads the way back to its step', async () => {
    const opensNext = true;
    const steps = [press(Home, { opensNext }), press(Shop, { opensNext }), press(Dialog)];
    const { unity, guide, isShaded } = await start(steps);
    for (const screen of ['home', 'shop']) await unity.click(`${screen}/Button`);
    await unity.wait(1);
    await unity.relaunch();
    for (const screen of ['home', 'shop', 'dialog']) {
      assert.deepEqual([guide().step, isShaded()], ['dialog', true], screen);
      await unity.click(`${screen}/Button`);
    }
    await unity.wait(1);
    await unity.relaunch();
    assert.deepEqual([guide().step, guide().hasStarted, isShaded()], [undefined, true, false]);
  });

  /** Reloads a game whose guide has the steps `names`, each on a screen that is not showing. */
  async function update(unity, names, ended) {
    const token = defineGuide('first', { steps: [...names].map((name) => press(Shop, { name })) });
    const setup = ({ get, messages, scope }) => {
      get(token);
      messages.on(GuideStepEnded, scope, ({ step: name, outcome }) => ended.push(`${name} ${outcome}`));
    };
    launchOrReload({ ...game().definition, setup });
    await unity.frames(5);
    return game().get(token);
  }

  for (const [change, names, due] of [
    ['renames its step', 'abXd', 'X'],
    ['removes its step', 'abd', 'd'],
    ['removes its step and the one before', 'ad', 'd'],
    ['renames its step and adds an earlier one', 'NabXd', 'X'],
    ['renames every step', 'WXYZ', 'Y'],
    ['removes all that was left', 'ab', undefined],
  ]) {
    it(`finds its place, and says so once, after an update that ${change}`, async () => {
      const steps = [...'abcd'].map((name) => press(name === 'a' ? Home : Shop, { name }));
      const { unity } = await start(steps);
      for (const screen of ['home', 'shop']) await unity.click(`${screen}/Button`);
      const ended = [];
      assert.deepEqual([(await update(unity, names, ended)).step, ended], [due, ['c removed']]);
    });
  }

  for (const [saved, due] of Object.entries({ b: 'b', gone: 'a', '': undefined })) {
    it(`opens a file that holds only the name '${saved}'`, async () => {
      const { unity } = await boot([Home, Shop]);
      const file = { format: 1, state: { step: saved, hasStarted: true }, deleted: [] };
      unity.files.set('store.puerstage-guide-first.v1.json', JSON.stringify(file));
      assert.equal((await update(unity, 'ab', [])).step, due);
    });
  }

  it('keeps its step through a hot reload, with one shade', async () => {
    const { unity, guide } = await start([press(Home), press(Shop)]);
    await unity.click('home/Button');
    launchOrReload(game().definition);
    await unity.settle();
    assert.deepEqual([guide().step, unity.findAll('Shade').length], ['shop', 1]);
  });

  it('is for one account', async () => {
    const { unity, guide, isShaded } = await start([press(Home)]);
    game().get(Player).id.set('someone else');
    await unity.frames(2);
    assert.deepEqual([guide().step, guide().hasStarted, isShaded()], [undefined, false, false]);
  });

  it('gives its pointer the hint and a way to stop, and then takes it away', async () => {
    let shown;
    class Pointer extends BaseViewComponent {
      show = (pointing) => (shown = { ...pointing, scope: this.scope });
    }
    const { guide, isShaded } = await start([press(Home, { hint: 'Tap' })], { pointer: Pointer });
    assert.deepEqual([shown.hint, shown.hole.anchorMax.x], ['Tap', 0.5]);
    shown.stop();
    assert.deepEqual([guide().step, isShaded(), shown.scope.isEnded], [undefined, false, true]);
  });

  it('stops, and says why once, when a step names the wrong view', async () => {
    const { guide, takeErrors } = await start([press(Home, { view: class extends BaseViewComponent {} })]);
    assert.deepEqual(
      takeErrors().map((text) => /'home' names a view/.test(text)),
      [true],
    );
    assert.equal(guide().step, undefined);
  });

  it('refuses two steps of one name', () =>
    assert.throws(() => defineGuide('twice', { steps: [press(Home), press(Home)] }), /name of its own/));
});
