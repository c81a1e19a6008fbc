import assert from 'node:assert/strict';
import { BaseMediator, BaseViewComponent, defineGame, defineScene, screen, UnityScenes } from 'puerstage';
import { createUnity, withUnity } from 'puerstage/mock';

const Home = defineScene('home');
const project = '.';

function openChest() {
  throw new Error('The chest is jammed.');
}

function gameWith(members, definition = {}) {
  class Mediator extends BaseMediator {}
  Object.assign(Mediator.prototype, members);
  return defineGame({ start: Home, screens: [screen(Home, BaseViewComponent, Mediator)], ...definition });
}

describe('a game with an onError of its own', () => {
  async function bootWithReporter(unity) {
    const reported = [];
    const didRegister = async () => openChest();
    await unity.boot(gameWith({ didRegister }, { onError: (error) => reported.push(error) }));
    assert.equal(reported.length, 1);
    return reported[0];
  }

  it('still fails its test', () =>
    assert.rejects(withUnity({ project }, bootWithReporter), /An error was reported:.*chest is jammed/));

  it('gives it the frame that threw, first in the stack', async () => {
    const { stack } = await bootWithReporter(createUnity({ project }));
    assert.match(stack, /^Error: Screen 'home' failed in didRegister: The chest is jammed.\n +at openChest /);
  });

  it('keeps the console clear in a release', () =>
    withUnity({ project }, async (unity) => {
      unity.mockClass('UnityEngine.Debug', { statics: { isDebugBuild: false } });
      await bootWithReporter(unity);
      assert.deepEqual(unity.takeErrors(), []);
    }));
});

describe('withUnity', () => {
  it("rejects with the test's own error, and adds what the game had reported", async () => {
    const test = async (unity) => {
      await unity.boot(gameWith({ didRegister: async () => openChest() }));
      assert.equal('shut', 'open');
    };
    await assert.rejects(withUnity({ project }, test), { actual: 'shut', stack: /chest is jammed/ });
  });
});

describe("a mocked scene's objects", () => {
  const spawn = (name) => new CS.UnityEngine.GameObject(name);
  const isThere = (node) => CS.UnityEngine.Object.op_Implicit(node);

  /** Gives the game, what the scene has made, and the scope that holds the scene. */
  async function enterArena(unity) {
    const made = [];
    unity.mockScene('Arena', () => {
      made.push(spawn('Floor'));
      new CS.UnityEngine.Events.UnityEvent().AddListener(() => undefined);
      const unload = unity.csharp.subscribe('Spawn', () => made.push(spawn('Enemy')));
      return { update: () => made.length < 2 && made.push(spawn('Spark')), unload };
    });
    const game = await unity.boot({ screens: [] });
    const scope = game.scope.child();
    void game.get(UnityScenes).load('Arena', scope);
    await unity.frames(5);
    await askForEnemy(unity);
    assert.deepEqual(
      made.map(({ name }) => name),
      ['Floor', 'Spark', 'Enemy'],
    );
    return { made, scope };
  }

  function askForEnemy(unity) {
    CS.PuerStage.Bridge.Current.Messages.Send('Spawn', null);
    return unity.frames(1);
  }

  it("are no leak, and the game's own still are", async () => {
    const unity = createUnity({ project });
    await enterArena(unity);
    spawn('Stray');
    await assert.rejects(unity.dispose(), ({ message }) => {
      assert.deepEqual(message.match(/^Leaked.*/gm), ["Leaked: the GameObject 'Stray', made"]);
      return true;
    });
  });

  it('go with the scene, but for one that is to outlast it', () =>
    withUnity({ project }, async (unity) => {
      const { made, scope } = await enterArena(unity);
      CS.UnityEngine.Object.DontDestroyOnLoad(made[1].transform);
      scope.dispose();
      await unity.frames(10);
      assert.deepEqual(made.map(isThere), [false, true, false]);
    }));

  it('hear nothing once the process is killed', () =>
    withUnity({ project }, async (unity) => {
      const { made } = await enterArena(unity);
      const game = await unity.relaunch();
      assert.equal(game.scope.isEnded, false);
      await askForEnemy(unity);
      assert.equal(made.length, 3);
    }));
});
