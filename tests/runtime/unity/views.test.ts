import assert from 'node:assert/strict';
import {
  Assets,
  BaseMediator,
  BaseViewComponent,
  definePrefab,
  defineScene,
  defineViewEvent,
  fade,
  isAlive,
  pop,
  slide,
} from 'puerstage';
import { fail, useRig } from '../../support/rig';

const Home = defineScene('home');
const Shop = defineScene('shop');
const routes = [Home, Shop];

describe('views', () => {
  const boot = useRig();

  it('are destroyed and their prefab released when they leave', async () => {
    const rig = await boot(routes);
    const before = rig.unity.counts;
    await rig.play(rig.scenes.goTo(Shop));
    const { gameObject } = rig.mediator('shop').view;
    await rig.play(rig.scenes.goBack());
    assert.deepEqual([isAlive(gameObject), rig.unity.counts], [false, before]);
  });

  it('leave cleanly after Unity has destroyed their objects', async () => {
    const rig = await boot(routes);
    CS.UnityEngine.Object.Destroy(rig.mediator('home').view.gameObject);
    await rig.unity.frames(1);
    assert.equal(await rig.play(rig.scenes.goTo(Shop)), 'done');
  });

  it('name the prefab and the path when the two no longer match', async () => {
    const rig = await boot(routes);
    const stale = definePrefab('UI/Home', {
      buy: { path: ['Panel', 'Buy'], type: () => CS.UnityEngine.UI.Button },
    });
    assert.throws(
      () => stale.bind(rig.mediator('home').view.transform).buy,
      /'UI\/Home' has no object at 'Panel\/Buy'/,
    );
  });

  it('name the member that is first used after its object was destroyed', async () => {
    const rig = await boot(routes);
    const { gameObject, transform } = rig.mediator('home').view;
    const type = () => CS.UnityEngine.RectTransform;
    const members = { own: { path: [], type }, buy: { path: ['Panel', 'Buy'], type } };
    const ui = definePrefab('UI/Home', members).bind(transform);
    CS.UnityEngine.Object.DestroyImmediate(gameObject);
    assert.throws(() => ui.own, /'' of 'UI\/Home' was used after its object was destroyed/);
    assert.throws(() => ui.buy, /'Panel\/Buy' of 'UI\/Home' was used after its object was destroyed/);
  });

  it('mount widgets that end with them; one with no mediator tells its owner', async () => {
    const Pinged = defineViewEvent('Pinged');
    const rig = await boot(routes);
    const home = rig.mediator('home');
    class Plain extends BaseViewComponent {
      prefab = definePrefab('plain', {});
    }
    class Watcher extends BaseMediator {
      didRegister = () => this.bind(Pinged, () => rig.log.push('widget heard'));
      willRemove = () => rig.log.push('widget removed');
    }
    home.bind(Pinged, () => rig.log.push('owner heard'));
    home.view.mount(Plain, home.view.ui.slot, Watcher).emit(Pinged);
    (await rig.play(home.view.mountPrefab(Plain, home.view.ui.slot))).emit(Pinged);
    assert.ok(rig.unity.find('home/Slot/plain').activeSelf);
    await rig.play(rig.scenes.goTo(Shop));
    assert.deepEqual(
      rig.log.filter((entry) => entry.includes(' ')),
      ['widget heard', 'owner heard', 'widget removed'],
    );
  });

  it('keep a node in the safe area as that changes', async () => {
    const rig = await boot(routes, { script: { home: { init: (view) => view.fitSafeArea(view.ui.slot) } } });
    await rig.unity.setSafeArea(0, 0.25, 1, 0.5);
    const { anchorMin, anchorMax } = rig.mediator('home').view.ui.slot;
    assert.deepEqual([anchorMin.y, anchorMax.y], [0.25, 0.75]);
  });

  for (const [name, transition, read, rest] of [
    [
      'fade',
      fade(),
      (view) => view.gameObject.GetComponent(puer.$typeof(CS.UnityEngine.CanvasGroup)).alpha,
      1,
    ],
    ['pop', pop(), (view) => view.transform.localScale.x, 1],
    ['slide', slide(), (view) => view.transform.anchoredPosition.x, 0],
  ]) {
    it(`${name} in, and rest exactly where the prefab says`, async () => {
      const rig = await boot(routes);
      void rig.scenes.goTo(Shop, {}, { transition });
      await rig.unity.frames(4);
      const { view } = rig.mediator('shop');
      assert.notEqual(read(view), rest);
      await rig.unity.settle();
      assert.equal(read(view), rest);
    });
  }

  it('open on the frame after their prefab is instantiated if they have a transition, and else at once', async () => {
    const rig = await boot(routes);
    await rig.play(rig.game.get(Assets).preload({ key: 'shop' }));
    const framesToOpen = async (options) => {
      void rig.scenes.goTo(Shop, {}, options);
      let frames = 0;
      for (await rig.unity.frames(0); rig.scenes.current.name !== 'shop'; frames++) await rig.unity.frames(1);
      await rig.unity.settle();
      await rig.unity.pressBack();
      return frames;
    };
    assert.equal(await framesToOpen({}), 0);
    assert.equal(await framesToOpen({ transition: slide() }), 1);
    assert.equal(await framesToOpen({ transition: slide(), animate: false }), 0);
  });

  it('are out of sight on that first frame, and leave nothing if the player goes back then', async () => {
    const rig = await boot(routes);
    await rig.play(rig.game.get(Assets).preload({ key: 'shop' }));
    const [before, tree] = [rig.unity.counts, rig.unity.tree()];
    const outcome = rig.scenes.goTo(Shop, {}, { transition: slide() });
    await rig.unity.frames(0);
    assert.equal(rig.unity.find('shop').activeInHierarchy, false);
    await rig.unity.pressBack();
    assert.deepEqual([await outcome, rig.unity.counts, rig.unity.tree()], ['cancelled', before, tree]);
  });

  it('make no objects if their request ends just as their prefab has come', async () => {
    const rig = await boot(routes);
    const { prototype } = BaseViewComponent;
    const [before, scope, { load }] = [rig.unity.counts, rig.game.scope.child(), prototype];
    prototype.load = function (progress) {
      return load.call(this, progress).then(() => scope.dispose());
    };
    const outcome = await rig
      .play(rig.scenes.goTo(Shop, {}, { transition: slide(), scope }))
      .finally(() => (prototype.load = load));
    await rig.unity.frames(1);
    assert.deepEqual([outcome, rig.unity.counts], ['cancelled', before]);
  });

  it('give up preloads on low memory, but not what a screen is using', async () => {
    const rig = await boot(routes);
    const { handles } = rig.unity.counts;
    await rig.play(rig.game.get(Assets).preload({ key: 'shop' }, { key: 'home' }));
    assert.equal(rig.unity.counts.handles, handles + 1);
    await rig.unity.lowMemory();
    assert.equal(rig.unity.counts.handles, handles);
  });

  it("send errors to Unity's console by default, with the place that threw", async () => {
    const rig = await boot(routes, { onError: undefined, script: { home: { click: fail } } });
    await rig.unity.click('home/Button');
    assert.match(
      rig.unity.takeErrors().join(),
      /^Error: Screen 'home' failed in a click handler: boom\n.*rig\.ts:\d+/,
    );
  });
});
