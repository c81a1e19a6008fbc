import assert from 'node:assert/strict';
import { releaseBundle } from '../../../TsProject/cli/build/release-bundle';
import { readConfig } from '../../../TsProject/cli/config';
import { copyOf } from '../../../TsProject/runtime/unity/inspection/copy';
import { DevSignal } from '../../../TsProject/runtime/unity/signals';
import { useDevice } from '../../sample/play';
import { devBundle } from './reload/dev-bundle';

describe("the inspector's agent", () => {
  const session = useDevice();
  let bundle, pieces;
  /** Asks as the C# client does, and gives the reports since the last time. */
  async function ask(isFirst = false) {
    await session.unity.player.signal(DevSignal.Inspect, Number(isFirst));
    return pieces
      .splice(0)
      .join('')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  }
  const namesIn = (reports, wanted) =>
    reports
      .flatMap(({ activities }) => activities)
      .flatMap(({ kind, name }) => (kind === wanted ? name : []));

  before(() => (bundle = devBundle('TsProject/sample/game.ts')));
  beforeEach(async () => {
    const { unity } = session;
    pieces = [];
    unity.mockClass('PuerStage.Development.InspectorLine', {
      statics: { Send: (text) => void pieces.push(text) },
    });
    await unity.run(bundle);
    for (const target of ['Login/StartButton', 'Main/EquipmentButton']) await unity.click(target);
  });

  it('says nothing until it is asked, then only what has changed, and stops when nobody asks', async () => {
    const { unity } = session;
    assert.deepEqual(pieces, []);
    const [first] = await ask(true);
    assert.deepEqual(namesIn([first], 'input'), []);
    assert.ok(
      first.listeners.some(
        ({ name, owner }) => `${name} ${owner}` === 'server/bag EquipmentMediator in equipment',
      ),
    );
    assert.deepEqual(await ask(), [{ run: first.run, activities: [] }]);

    await unity.click('Equipment/WeaponsButton');
    assert.deepEqual(namesIn(await ask(), 'write'), ['equipment.contextData/type']);
    await unity.wait(6);
    await unity.click('Equipment/AllButton');
    assert.deepEqual(namesIn(await ask(), 'write'), []);
  });

  it('lists none of the messages by which the framework opens a screen with a list', async () => {
    await session.unity.pressBack();
    await ask(true);
    await session.unity.click('Main/EquipmentButton');
    assert.deepEqual(namesIn(await ask(), 'message'), []);
  });

  it("begins a control's path at its own screen, not at the scene that holds that", async () => {
    await ask(true);
    for (const target of ['Equipment/SellButton', 'Confirm/NoButton']) await session.unity.click(target);
    assert.deepEqual(
      namesIn(await ask(), 'input').map((name) => name.replace(/\/.*\//, '/')),
      ['click Equipment/SellButton', 'click Confirm/NoButton'],
    );
  });

  it('goes on through a reload, and through one that is rolled back', async () => {
    const { unity } = session;
    await ask(true);
    await unity.run(bundle.replace('all: "items"', 'all: "things"'));
    await unity.run(bundle.replace('this.bind(FilterPicked', 'null.broken(FilterPicked'));
    assert.equal(unity.takeErrors().length, 1);
    await unity.click('Equipment/WeaponsButton');
    assert.deepEqual(namesIn(await ask(), 'event'), ['FilterPicked']);
  });

  it('sends a long report in pieces of ASCII that each fit a message', async () => {
    const { unity } = session;
    const name = '艾😀'.repeat(1000);
    await ask(true);
    for (let count = 0; count < 5; count++) globalThis.puerStageSlot.game.scenes.current.data[count] = name;
    await unity.player.signal(DevSignal.Inspect);
    assert.ok(pieces.length > 2 && pieces.every((piece) => /^[ -~\n]{1,32768}$/.test(piece)));
    assert.equal((await ask())[0].activities[0].value, name);
  });
});

describe('a copy for the inspector', () => {
  it('is bounded for a circular value, and names what JSON cannot carry', () => {
    const loop = {
      self: undefined,
      big: 1n,
      nan: NaN,
      map: new Map(),
      get broken() {
        throw new Error('No');
      },
    };
    loop.self = loop;
    const copy = copyOf(loop, 7);
    assert.deepEqual(
      copy.entries.slice(1).map(([, { named }]) => named),
      ['1', 'NaN', 'Map', 'threw Error: No'],
    );
    assert.equal(copy.entries[0][1].more, 3);
  });
});

describe('a release bundle', () => {
  it('holds nothing of the inspector, or of the hook that it watches through', async () => {
    const { code, map } = await releaseBundle(readConfig('.'));
    const sources = JSON.parse(map).sources.join('\n');
    assert.match(sources, /sync\/client/);
    assert.doesNotMatch(sources, /tracing|inspection/);
    assert.doesNotMatch(code, /InspectorLine|reportsAs|DEV_ONLY/);
  });
});
