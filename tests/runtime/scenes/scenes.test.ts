import assert from 'node:assert/strict';
import {
  BaseMediator,
  BaseViewComponent,
  Context,
  defineGame,
  defineLayer,
  defineScene,
  fade,
  LoadProgress,
  screen,
  typed,
} from 'puerstage';
import { useRig } from '../../support/rig';

const Home = defineScene('home', { data: { page: 1, tags: [] } });
const Shop = defineScene('shop', { data: { tab: 'all' } });
const Fight = defineScene('fight', { transType: 'oneByOne' });
const Splash = defineScene('splash', { history: false });
const Detail = defineScene('detail', { data: { id: typed() } });
const Bag = defineLayer('bag');
const Item = defineLayer('item');
const Hint = defineLayer('hint', { restore: false });
const routes = [Home, Shop, Fight, Splash, Detail, Bag, Item, Hint];

describe('scenes', () => {
  const boot = useRig();

  for (const [speed, transition] of [['instant'], ['animated', fade()]]) {
    it(`runs the hooks in one order when the steps are ${speed}`, async () => {
      const rig = await boot(routes, { script: { shop: { prepare: () => undefined } } });
      assert.equal(await rig.play(rig.scenes.goTo(Shop, {}, { transition })), 'done');
      await rig.play(rig.scenes.goBack());
      assert.deepEqual(
        rig.log.filter((entry) => entry.startsWith('shop.')).map((entry) => entry.slice(5)),
        ['prepare', 'init', 'didRegister', 'playEnter', 'onEnter', 'onExit', 'playExit', 'willRemove'],
      );
    });
  }

  it('overlaps the two animations of a cross, with both mediators alive', async () => {
    const rig = await boot(routes);
    void rig.scenes.goTo(Shop, {}, { transition: fade() });
    await rig.unity.frames(5);
    assert.deepEqual(rig.shown(), ['home', 'shop']);
    assert.deepEqual(rig.log.slice(-2), ['home.playExit', 'shop.playEnter']);
    assert.equal(rig.live.size, 2);
    await rig.unity.settle();
    assert.deepEqual(rig.shown(), ['shop']);
  });

  it('removes the old scene before a one-by-one scene loads, and then shows that', async () => {
    const rig = await boot(routes);
    const release = rig.unity.holdLoads('fight');
    void rig.scenes.goTo(Fight);
    await rig.unity.frames(3);
    assert.deepEqual(rig.shown(), []);
    release();
    await rig.unity.settle();
    assert.deepEqual(rig.shown(), ['fight']);
  });

  it('comes back with its state and its layers, which do not animate', async () => {
    const rig = await boot(routes);
    rig.mediator('home').contextData.page = 7;
    await rig.play(rig.scenes.addSubLayers(Bag));
    await rig.play(rig.mediator('bag').addSubLayers(Item));
    await rig.play(rig.scenes.addSubLayers(Hint));
    await rig.play(rig.scenes.goTo(Shop));
    assert.deepEqual(
      rig.log.filter((entry) => entry.endsWith('willRemove')),
      ['hint.willRemove', 'item.willRemove', 'bag.willRemove', 'home.willRemove'],
    );
    rig.log.length = 0;
    await rig.play(rig.scenes.goBack());
    assert.deepEqual(rig.shown(), ['home', 'bag', 'item']);
    assert.equal(rig.mediator('home').contextData.page, 7);
    assert.deepEqual(
      rig.log.filter((entry) => entry.endsWith('Enter')),
      ['home.playEnter', 'home.onEnter', 'bag.onEnter', 'item.onEnter'],
    );
  });

  it('gives each visit its own copy of the defaults', async () => {
    const rig = await boot(routes);
    rig.mediator('home').contextData.tags.push('changed');
    await rig.play(rig.scenes.goTo(Home));
    assert.deepEqual(rig.scenes.current.data.tags, []);
    assert.deepEqual(Home.data.tags, []);
  });

  it('goes back to a named scene and extends its data', async () => {
    const rig = await boot(routes);
    void rig.scenes.goTo(Shop);
    await rig.play(rig.scenes.goTo(Fight));
    assert.equal(await rig.play(rig.scenes.goBack(Home, { page: 3 })), 'done');
    assert.deepEqual(rig.stack(), ['home']);
    assert.deepEqual(rig.scenes.current.data, { page: 3, tags: [] });
  });

  it('replaces, cleans the stack, and leaves a scene out of history', async () => {
    const rig = await boot(routes);
    await rig.play(rig.scenes.goTo(Splash));
    await rig.play(rig.scenes.goTo(Shop));
    assert.deepEqual(rig.stack(), ['home', 'shop']);
    await rig.play(rig.scenes.goTo(Fight, {}, { replace: true }));
    assert.deepEqual(rig.stack(), ['home', 'fight']);
    await rig.play(rig.scenes.goTo(Shop, {}, { cleanStack: true }));
    assert.deepEqual(rig.stack(), ['shop']);
  });

  it('loads a tree that was put together by hand', async () => {
    const rig = await boot(routes);
    const tree = new Context(Shop).addChild(new Context(Bag).addChild(new Context(Item)));
    assert.equal(await rig.play(rig.scenes.load(tree)), 'done');
    assert.deepEqual(rig.shown(), ['shop', 'bag', 'item']);
    assert.equal(rig.scenes.current.data.tab, 'all');
  });

  it('puts a layer that a scene opens as it registers on that scene', async () => {
    const rig = await boot(routes, { script: { shop: { didRegister: (shop) => shop.addSubLayers(Bag) } } });
    await rig.play(rig.scenes.goTo(Shop));
    assert.deepEqual(
      rig.scenes.stack.map(({ children }) => children.length),
      [0, 1],
    );
  });

  it('tells of progress from 0 to 1, never backwards', async () => {
    const prepare = (_, progress) => [0.5, 0.2, 0.8].forEach(progress);
    const rig = await boot(routes, { script: { shop: { prepare } } });
    const heard = [];
    rig.game.messages.on(LoadProgress, rig.game.scope, ({ fraction }) => heard.push(fraction));
    await rig.play(rig.scenes.goTo(Shop));
    assert.deepEqual(heard, [0, 0.25, 0.4, 0.5, 1]);
  });

  it('runs requests one at a time, in order, and cancels a repeat', async () => {
    const rig = await boot(routes);
    const requests = [Shop, Shop, Fight].map((scene) => rig.scenes.goTo(scene));
    assert.deepEqual(await rig.play(Promise.all(requests)), ['done', 'cancelled', 'done']);
    assert.deepEqual(rig.stack(), ['home', 'shop', 'fight']);
  });

  it('pops once for a double tap on back, and never pops the root', async () => {
    const rig = await boot(routes);
    void rig.scenes.goTo(Shop);
    await rig.play(rig.scenes.goTo(Fight));
    const fight = rig.mediator('fight');
    assert.deepEqual(await rig.play(Promise.all([fight.goBack(), fight.goBack()])), ['done', 'cancelled']);
    assert.equal(await fight.goBack(), 'cancelled');
    await rig.play(rig.scenes.goBack());
    assert.equal(await rig.play(rig.scenes.goBack()), 'blocked');
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('waits for what a route prepared to be released before it prepares again', async () => {
    const prepare = (shop) =>
      shop.scope.add(async () => {
        await rig.game.clock.delay(0.1, rig.game.scope);
        rig.log.push('released');
      });
    const rig = await boot(routes, { script: { shop: { prepare } } });
    await rig.play(rig.scenes.goTo(Shop));
    await rig.play(rig.scenes.goTo(Shop, {}, { replace: true }));
    assert.deepEqual(
      rig.log.filter((entry) => /prepare|released/.test(entry)),
      ['shop.prepare', 'released', 'shop.prepare'],
    );
  });

  it('does so too when prepare is a field', async () => {
    const log = [];
    class Mediator extends BaseMediator {
      prepare = () => {
        log.push('prepared');
        this.scope.add(() => log.push('released'));
      };
    }
    const rig = await boot([Home], { screens: [screen(Home, BaseViewComponent, Mediator)] });
    await rig.play(rig.scenes.goTo(Home));
    assert.deepEqual(log, ['prepared', 'released', 'prepared']);
  });

  it('names a route that is not registered, a field that is missing, and a scene not on the stack', async () => {
    const rig = await boot(routes);
    const requests = [rig.scenes.goTo(defineScene('lost')), rig.scenes.goTo(Detail), rig.scenes.goBack(Shop)];
    assert.deepEqual(await rig.play(Promise.all(requests)), ['failed', 'failed', 'failed']);
    assert.match(
      rig.takeErrors().join('\n'),
      /'lost' is not registered.*\n.*needs 'id'.*\n.*'shop'.*not on the stack/,
    );
    assert.deepEqual(rig.shown(), ['home']);
  });

  it('refuses a context that would contain itself, and two screens with one route', () => {
    const child = new Context(Item);
    const root = new Context(Bag).addChild(child);
    assert.throws(() => child.addChild(root), /which it contains/);
    assert.throws(() => defineGame({ screens: [screen(Home, Object), screen(Home, Object)] }), /Two screens/);
  });
});
