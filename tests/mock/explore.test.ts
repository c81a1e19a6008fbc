import assert from 'node:assert/strict';
import { defineScene } from 'puerstage';
import { createUnity } from 'puerstage/mock';
import { createRig, fail } from '../support/rig';
import { callsIn, paste, rejectionOf } from './explore-support';
import { useScene } from './scene';

const Home = defineScene('home');
const Shop = defineScene('shop');

/** Home's button leads to the shop. */
function boot(script = {}, options = {}) {
  const home = { click: (mediator) => mediator.goTo(Shop), ...script.home };
  return createRig([Home, Shop], { onError: undefined, script: { ...script, home }, ...options }).boot();
}

describe('explore', () => {
  it('takes the errors of the loads that it makes fail for no fault', async () => {
    const { unity } = await boot();
    const reported = [];
    unity.mockClass('UnityEngine.Debug', { statics: { LogError: (text) => reported.push(text) } });
    await unity.explore({ steps: 300 });
    assert.match(reported.join(), /explore made it fail/);
    await unity.dispose();

    const plain = await boot();
    await plain.unity.explore({ steps: 300 });
    await plain.unity.dispose();
  });

  it('plays the same way with one seed, and another way with another', async () => {
    const logs = [];
    for (const seed of [1, 1, 2]) {
      const { unity, log } = await boot();
      await unity.explore({ seed, steps: 60 });
      logs.push(log.join());
    }
    assert.equal(logs[0], logs[1]);
    assert.notEqual(logs[0], logs[2]);
  });

  it('shortens the way to an error, and leaves nothing for dispose to report', async () => {
    const { unity } = await boot({ shop: { click: fail } });
    const report = await rejectionOf(unity.explore());
    assert.deepEqual(callsIn(report), ["await unity.click('Button');", "await unity.click('Button');"]);
    assert.match(report, /Screen 'shop' failed in a click handler: boom\n\s+at fail/);
    await unity.dispose();
  });

  it('reports a touch that throws, which is not one that the driver refused', async () => {
    const { unity } = await boot();
    unity.click = unity.longPress = async () => fail();
    const report = await rejectionOf(unity.explore({ steps: 50 }));
    assert.match(callsIn(report).join('\n'), /^await unity\.(?:click|longPress)\('Button'[^\n]*$/);
    assert.match(report, /boom\n\s+at fail/);
    await unity.dispose();
  });

  it('finds what takes a failing load, and prints how to make it fail', async () => {
    const click = async (mediator) => (await mediator.goTo(Shop)) === 'failed' && fail();
    const report = await rejectionOf((await boot({ home: { click } })).unity.explore({ steps: 500 }));
    assert.deepEqual(callsIn(report), [
      "const mend1 = unity.failLoads('shop', 'explore made it fail.');",
      "await unity.click('Button');",
    ]);
  });

  it('finds what takes going back in the middle of a load', async () => {
    const click = async (mediator) => (await mediator.goTo(Shop)) === 'cancelled' && fail();
    const report = await rejectionOf((await boot({ home: { click } })).unity.explore({ steps: 500 }));
    assert.equal(callsIn(report)[0], "await unity.click('Button', { settle: false });");
    assert.equal(callsIn(report).length, 2, report);
  });

  it('finds a screen with no way on', async () => {
    const script = {
      shop: { allowBack: () => false, click: ({ view }) => view.ui.button.gameObject.SetActive(false) },
    };
    const report = await rejectionOf((await boot(script)).unity.explore());
    assert.match(report, /^explore found a stuck game[^]*No control can be reached/);
    await assert.rejects(paste(report, (await boot(script)).unity), assert.AssertionError);
  });

  it('does not pass a game in which it could touch nothing', async () => {
    const { unity } = await boot({});
    for (const { gameObject } of unity.controls()) gameObject.SetActive(false);
    assert.match(await rejectionOf(unity.explore({ steps: 1 })), /never had a control/);
  });

  it('takes a screen that moves on by itself for no fault', async () => {
    const shop = {
      init: (view) => view.ui.button.gameObject.SetActive(false),
      allowBack: () => false,
      didRegister: (mediator) => rig.game.clock.delay(30, mediator.scope).then(() => mediator.goBack()),
    };
    const rig = await boot({ shop });
    await rig.unity.explore({ steps: 12 });
    assert.ok(rig.log.includes('shop.willRemove'));
  });

  it('says so when a fault does not come again', async () => {
    let clicks = 0;
    const { unity } = await boot({ shop: { click: () => ++clicks === 1 && fail() } });
    assert.match(await rejectionOf(unity.explore()), /did not fail again[^]*boom/);
  });

  it('begins each replay with the storage that the boot found', async () => {
    const prefs = () => CS.UnityEngine.PlayerPrefs;
    const click = () => {
      if (prefs().HasKey('bought')) fail();
      prefs().SetInt('bought', 1);
      prefs().Save();
    };
    const { unity } = await boot({ shop: { click } });
    assert.equal(callsIn(await rejectionOf(unity.explore())).length, 3);
  });

  it('keeps off the real network', async () => {
    const unity = createUnity({ project: '.' });
    const start = () =>
      unity.boot({ screens: [], setup: () => CS.PuerStage.Bridge.Current.Sockets.Open('ws://localhost:0') });
    await assert.rejects(unity.explore({ start }), /Call unity.useNetwork/);
  });

  it('refuses to play no game, or no steps', async () => {
    await assert.rejects(createUnity({ project: '.' }).explore(), /Call boot or run first/);
    const { unity } = await boot();
    for (const options of [{ steps: 0 }, { steps: NaN }, { seed: 0.5 }])
      await assert.rejects(unity.explore(options), /whole numbers/);
  });
});

describe('controls', () => {
  const scene = useScene();

  it('lists what a player can use, and how', () => {
    const { Button, Slider, InputField } = CS.UnityEngine.UI;
    const place = (control, index) => {
      control.transform.anchorMin = new CS.UnityEngine.Vector2(0, index / 4);
      control.transform.anchorMax = new CS.UnityEngine.Vector2(1, (index + 1) / 4);
      return control;
    };
    const [, locked] = [Button, Button, Slider, InputField].map((type, index) =>
      place(scene.control('Node', type), index),
    );
    locked.interactable = false;
    assert.deepEqual(
      scene.unity.controls().map(({ kind, max }) => [kind, max]),
      [
        ['button', undefined],
        ['slider', 1],
        ['field', undefined],
      ],
    );
  });
});
