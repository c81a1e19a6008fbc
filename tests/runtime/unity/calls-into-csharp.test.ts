// The frames benchmark times these frames on real PuerTS. What they ask of C# does not depend on time, so it is held here.
import assert from 'node:assert/strict';
import { placeOver } from 'puerstage';
import { nodePlatform } from '../../../TsProject/mock/node/platform';
import { playFromMain } from '../../sample/play';

/** The prototypes and classes that hold the members of `part`. */
function holdersOf(part) {
  const holders = [];
  for (
    let each = part;
    each && !(Object.hasOwn(each, 'ToString') || each === Object.prototype);
    each = Object.getPrototypeOf(each)
  )
    holders.push(each);
  return holders;
}

/** Counts the signals that the script gets, and the members of the mock that it uses, while `work` runs. */
async function count(work) {
  const { UnityEngine, PuerStage } = CS;
  const bridge = PuerStage.Bridge.Current;
  const types = [UnityEngine, UnityEngine.UI, PuerStage]
    .flatMap(Object.values)
    .filter((type) => typeof type === 'function');
  const parts = [bridge, ...Object.values(bridge)]
    .filter((part) => typeof part === 'object')
    .map(Object.getPrototypeOf);
  const holders = new Set([
    ...types,
    ...[...types.map(({ prototype }) => prototype), ...parts].flatMap(holdersOf),
  ]);
  const counts = { signals: 0, calls: 0 };
  const undo = [];
  let isInScript = false;
  const crossing = (original, entersScript) =>
    function (...values) {
      const was = isInScript;
      if (entersScript) counts.signals++;
      else if (was) counts.calls++;
      isInScript = entersScript;
      try {
        return original.apply(this, values);
      } finally {
        isInScript = was;
      }
    };
  const wrap = (holder, name, entersScript) => {
    const member = Object.getOwnPropertyDescriptor(holder, name);
    const kinds = ['value', 'get', 'set'].filter((kind) => typeof member[kind] === 'function');
    if (!member.configurable || /^class/.test(member.value?.toString?.() ?? '')) return;
    Object.defineProperty(holder, name, {
      ...member,
      ...Object.fromEntries(kinds.map((kind) => [kind, crossing(member[kind], entersScript)])),
    });
    undo.push(() => Object.defineProperty(holder, name, member));
  };
  for (const holder of holders)
    for (const name of Object.getOwnPropertyNames(holder))
      if (!name.startsWith('$')) wrap(holder, name, false);
  wrap(globalThis.puerStageSlot, 'receive', true);
  // The script also runs in the promise jobs that follow a signal, which is where a screen is opened.
  const platform = nodePlatform('.');
  const { drainJobs } = platform;
  platform.drainJobs = async () => {
    isInScript = true;
    await drainJobs();
    isInScript = false;
  };
  undo.push(() => (platform.drainJobs = drainJobs));
  try {
    await work();
  } finally {
    for (const step of undo) step();
  }
  return counts;
}

describe('the calls between the script and C#', () => {
  const session = playFromMain('EquipmentButton');
  // No frame is idle until what the sample starts on arrival, such as its sounds, is over.
  beforeEach(() => session.unity.wait(1));

  const scroll = (offsets) => {
    const { unity } = session;
    const content = unity.find('Items/Content').transform;
    return count(async () => {
      for (const y of offsets) {
        content.anchoredPosition = new CS.UnityEngine.Vector2(0, y);
        await unity.frames(1, 0.001);
      }
    });
  };

  it('are one in and none back on an idle frame, and on one where a list moves within its rows', async () => {
    assert.deepEqual(await count(() => session.unity.frames(10, 0.001)), { signals: 10, calls: 0 });
    await scroll([10]);
    assert.deepEqual(await scroll([11, 12, 13, 14]), { signals: 4, calls: 0 });
  });

  it('are few as the bag scrolls 40 units a frame, and none of them makes or destroys anything', async () => {
    const offsets = Array.from({ length: 100 }, (_, frame) => 40 * frame);
    await scroll(offsets);
    const before = session.unity.counts;
    const { signals, calls } = await scroll(offsets.map((offset) => offset + 4000));
    assert.ok(signals <= 125 && calls > 100 && calls <= 600, `${signals} signals and ${calls} calls`);
    assert.deepEqual(session.unity.counts, before);
  });

  it('are one for each health bar', async () => {
    const { unity, game } = session;
    const [bar, target] = ['FightButton', 'BackButton'].map((name) => unity.find(name).transform);
    const camera = CS.UnityEngine.Camera.main;
    game.clock.onFrame(game.scope, () => placeOver(bar, target, camera));
    assert.deepEqual(await count(() => unity.frames(10, 0.001)), { signals: 10, calls: 10 });
  });

  it('are bounded for opening the bag, and two a screen on each frame of its slide', async () => {
    const { unity } = session;
    await unity.pressBack();
    const opening = await count(async () => {
      await unity.click('EquipmentButton', { settle: false });
      await unity.frames(8, 0.001);
    });
    assert.ok(opening.calls > 650 && opening.calls <= 750, `${opening.calls} calls`);
    // The fifth asks whether the click's sound has ended.
    assert.deepEqual(await count(() => unity.frames(10, 0.001)), { signals: 10, calls: 5 * 10 });
  });
});
