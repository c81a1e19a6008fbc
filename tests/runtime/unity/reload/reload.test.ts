import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { MockUnity } from '../../../../TsProject/mock/driver/unity';
import { probePrefab } from '../../../support/probe-prefab';
import { fail, never } from '../../../support/rig';
import { devBundle } from './dev-bundle';

describe('a hot reload', () => {
  let bundle, unity, log, live, version;

  const save = (edit = {}, options = {}) => {
    log.length = 0;
    globalThis.edit = { version: ++version, log, live, ...edit };
    return unity.run(bundle, options);
  };
  const game = () => globalThis.puerStageSlot.game;
  const parts = () => Object.values(live)[0].parts;
  const stack = () => game().scenes.stack.map(({ name }) => name);
  const shown = () => Object.entries(live).map(([name, mediator]) => `${name} v${mediator.version}`);
  const play = async (request) => {
    await unity.wait(1.2);
    assert.equal(await request, 'done');
  };
  const assertAtShop = (running) => {
    assert.deepEqual(
      [stack(), shown()],
      [
        ['home', 'shop'],
        [`shop v${running}`, `bag v${running}`],
      ],
    );
    assert.deepEqual([live.shop.contextData.tab, live.bag.contextData.page], ['swords', 3]);
    assert.equal(game().get(parts().Wallet).get('gold'), 50);
  };

  before(() => (bundle = devBundle(`${__dirname}/edited-game.ts`)));
  beforeEach(async () => {
    [log, live, version] = [[], {}, 0];
    unity = new MockUnity({ prefabs: probePrefab, drainJobs: () => setImmediate() });
    await save();
    const { Shop, Bag, Wallet } = parts();
    await play(game().scenes.goTo(Shop));
    await play(game().scenes.addSubLayers(Bag, { page: 3 }));
    live.shop.contextData.tab = 'swords';
    game().get(Wallet).set('gold', 50);
  });
  afterEach(() => {
    delete globalThis.edit;
    return unity.dispose();
  });

  it('keeps the stack, the open layers, their data and the stores, on the new code', async () => {
    await save();
    assertAtShop(2);
    assert.deepEqual(unity.logs, ['Reloaded.']);
    await unity.pressBack();
    await unity.pressBack();
    assert.deepEqual(shown(), ['home v2']);
  });

  it('keeps a layer that outlives scenes', async () => {
    await play(game().scenes.addSubLayers(parts().Toast));
    await save();
    assert.deepEqual(shown(), ['shop v2', 'bag v2', 'toast v2']);
  });

  it('keeps the fields of a module that opts in, also past code that never gets it', async () => {
    for (const name of ['Kept', 'Fresh']) Object.assign(game().get(parts()[name]), { count: 7, scratch: 7 });
    await save();
    await save();
    assert.deepEqual({ ...game().get(parts().Kept) }, { count: 7, scratch: 0 });
    assert.deepEqual({ ...game().get(parts().Fresh) }, { count: 0, scratch: 0 });
  });

  it('plays no animation, in or out', async () => {
    await save({}, { settle: false });
    await unity.frames(6);
    assertAtShop(2);
    assert.equal(game().scenes.isBusy, false);
    assert.deepEqual(
      log.filter((line) => line.includes('.play')),
      [],
    );
  });

  it('keeps what a screen writes as it is removed', async () => {
    await save({ hooks: { 'bag.willRemove': (bag) => (bag.contextData.page = 9) } });
    await save();
    assert.equal(live.bag.contextData.page, 9);
  });

  it('lets clean-up code tell it from leaving', async () => {
    const seen = [];
    const hooks = {
      'bag.didRegister': (bag, { isReloading }) => bag.scope.add(() => seen.push(isReloading())),
      'bag.willRemove': (_, { isReloading }) => seen.push(isReloading()),
    };
    await save({ hooks });
    await save({ hooks });
    await unity.pressBack();
    assert.deepEqual(seen, [true, true, false, false]);
  });

  it('leaves a Unity scene loaded, until the player leaves', async () => {
    let loads = 0;
    unity.mockScene('Arena', () => (loads++, {}));
    const isLoaded = () => CS.UnityEngine.SceneManagement.SceneManager.GetSceneByName('Arena').isLoaded;
    const hooks = {
      'shop.prepare': (shop, { UnityScenes }) => shop.get(UnityScenes).load('Arena', shop.scope),
    };
    await save({ hooks });
    await save({ hooks });
    assert.deepEqual([loads, isLoaded()], [1, true]);
    await play(game().scenes.goTo(parts().Home));
    assert.equal(isLoaded(), false);
  });

  it('gives new fields their defaults', async () => {
    await save({ shopData: { tab: 'all', sort: 'price' }, wallet: { gold: 0, gems: 5 } });
    assert.deepEqual({ ...live.shop.contextData }, { tab: 'swords', sort: 'price' });
    assert.deepEqual(game().get(parts().Wallet).get(''), { gold: 50, gems: 5 });
  });

  it('drops a layer whose route is gone, and says so', async () => {
    await save({ without: ['bag'] });
    assert.deepEqual(shown(), ['shop v2']);
    assert.match(unity.takeErrors().join(), /the layer 'bag' no longer exists/);
  });

  it('drops a scene whose route is gone, and shows the one beneath', async () => {
    await save({ without: ['shop'] });
    assert.deepEqual([stack(), shown()], [['home'], ['home v2']]);
    assert.match(unity.takeErrors().join(), /the scene 'shop' no longer exists/);
  });

  it('asks no guard again', async () => {
    await save({ game: { guards: [fail] } });
    assertAtShop(2);
  });

  for (const frames of [0, 1, 2, 10, 40]) {
    it(`ends on the newest code when it comes ${frames} frames into a transition`, async () => {
      const going = game().scenes.goTo(parts().Home);
      await unity.frames(frames);
      const committed = stack();
      await save();
      assert.match(await going, /^(done|cancelled)$/);
      assert.deepEqual(stack(), committed);
      assert.deepEqual(shown(), committed.at(-1) === 'home' ? ['home v2'] : ['shop v2', 'bag v2']);
      assert.equal(game().scenes.isBusy, false);
    });

    it(`ends on the newest of several saves that are ${frames} frames apart`, async () => {
      const { counts } = unity;
      for (let each = 0; each < 4; each++) {
        await save({}, { settle: false });
        await unity.frames(frames);
      }
      await unity.settle();
      assertAtShop(5);
      assert.deepEqual(unity.counts, counts);
    });
  }

  it('overtakes a reload that is stuck', async () => {
    await save({ hooks: { 'shop.prepare': never } }, { settle: false });
    await unity.frames(10);
    await save();
    assertAtShop(3);
  });

  it('runs a handler once, in the newest code', async () => {
    for (let each = 0; each < 3; each++) await save();
    log.length = 0;
    await unity.click('bag/Button');
    game().messages.send(parts().Ping);
    assert.deepEqual(log, ['bag.click v4', 'shop.ping v4', 'bag.ping v4']);
  });

  it('leaves the game untouched by a bundle that throws as it is evaluated', async () => {
    await assert.rejects(save({ hooks: { evaluate: fail } }), /boom/);
    assert.deepEqual(log, []);
    assertAtShop(1);
  });

  const spendAndFail = (self, { Wallet }) => {
    self.get(Wallet).set('gold', 0);
    fail();
  };
  for (const [fault, edit] of Object.entries({
    'in setup': { hooks: { setup: spendAndFail } },
    'in an async setup': { hooks: { setup: async () => fail() } },
    "in a scene's prepare": { hooks: { 'shop.prepare': spendAndFail } },
    "in a layer's didRegister": { hooks: { 'bag.didRegister': spendAndFail } },
    'on a missing prefab': { prefabs: { shop: 'missing' } },
    'with an onError of its own': { hooks: { setup: fail }, game: { onError: () => undefined } },
  })) {
    it(`goes on with the last good code and its state when the new fails ${fault}`, async () => {
      await save();
      for (let each = 0; each < 2; each++) {
        await save(edit);
        await unity.wait(0.2);
        assert.equal(unity.takeErrors().length, 1);
        assert.match(unity.logs.at(-1), /goes on with the last good code/);
        assertAtShop(2);
      }
      await save();
      assertAtShop(5);
    });
  }

  it('rolls back to the last good code, not to a bad one that it overtook', async () => {
    await save({ hooks: { 'shop.prepare': never } }, { settle: false });
    await save({ hooks: { setup: fail } });
    assert.equal(unity.takeErrors().length, 1);
    assertAtShop(1);
  });

  it('goes to the start when no code can show the place, and back there once it is mended', async () => {
    const mend = unity.failLoads('shop');
    await save();
    await unity.wait(1);
    assert.deepEqual(shown(), ['home v2']);
    assert.match(unity.takeErrors().join(), /'shop' could not be loaded/);
    mend();
    await save();
    assertAtShop(3);
  });

  it('leaks nothing when the host shuts down in the middle of it', async () => {
    await save({ hooks: { 'shop.prepare': never } }, { settle: false });
    await unity.frames(2);
    await assert.doesNotReject(unity.dispose());
  });
});
