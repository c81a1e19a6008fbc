import assert from 'node:assert/strict';
import { Sound, Volumes } from 'puerstage/kit';
import { useKit } from './rig';

const sources = () =>
  CS.UnityEngine.GameObject.Find('PuerStage Sound').$components.filter(
    (each) => each instanceof CS.UnityEngine.AudioSource && each.isPlaying,
  );
const heard = () =>
  sources()
    .map(({ clip, volume }) => `${clip.name} ${volume.toFixed(1)}`)
    .sort();

describe('sound', () => {
  const boot = useKit();
  const start = async (options) => {
    const kit = await boot(options);
    for (const name of ['Hit', 'Click', 'Town', 'Fight']) kit.unity.addSound(`Sounds/${name}`);
    return kit;
  };

  it('plays a click for every button', async () => {
    const { unity, get } = await start();
    get(Sound).playOnClicks('Sounds/Click');
    await unity.click('Button');
    await unity.click('Button');
    assert.deepEqual([unity.sounds, unity.loads.get('Sounds/Click')], [['Click', 'Click'], 1]);
  });

  it('limits the copies of an effect, and lets a later one replace the oldest', async () => {
    const { unity, get } = await start();
    for (let count = 0; count < 50; count++) get(Sound).play('Sounds/Hit');
    await unity.settle();
    assert.equal(unity.sounds.length, 3);
    get(Sound).play('Sounds/Hit', { volume: 0.5 });
    await unity.settle();
    assert.deepEqual(heard(), ['Hit 0.5', 'Hit 1.0', 'Hit 1.0']);
  });

  it('cuts an effect off with its scope, even while it loads, and frees clips when memory is low', async () => {
    const { unity, get, game } = await start();
    const { handles } = unity.counts;
    for (const frames of [0, 5]) {
      const scope = game.scope.child();
      get(Sound).play('Sounds/Hit', { scope });
      await unity.frames(frames);
      scope.dispose();
      await unity.settle();
    }
    await unity.lowMemory();
    assert.deepEqual([unity.sounds, heard(), unity.counts.handles], [['Hit'], [], handles]);
  });

  it('cross-fades to the newest music, and back when its scope pauses', async () => {
    const { unity, get, game } = await start();
    const fight = game.scope.child();
    get(Sound).playMusic('Sounds/Town', game.scope);
    await unity.wait(1.2);
    get(Sound).playMusic('Sounds/Fight', fight);
    await unity.wait(0.5);
    assert.deepEqual([get(Sound).music, heard()], ['Sounds/Fight', ['Fight 0.7', 'Town 0.7']]);
    await unity.wait(0.7);
    assert.deepEqual(heard(), ['Fight 1.0']);
    fight.pause();
    await unity.wait(1.2);
    assert.deepEqual(heard(), ['Town 1.0']);
  });

  it('plays on when the next scene wants the same music', async () => {
    const { unity, get, game } = await start();
    const stop = get(Sound).playMusic('Sounds/Town', game.scope);
    await unity.wait(1.2);
    stop();
    await unity.frames(5);
    get(Sound).playMusic('Sounds/Town', game.scope);
    await unity.wait(0.2);
    assert.deepEqual([unity.sounds, heard()], [['Town'], ['Town 1.0']]);
  });

  it('goes on from the same place after a hot reload, and keeps volumes over a relaunch', async () => {
    const kit = await start();
    const playTown = () => kit.get(Sound).playMusic('Sounds/Town', kit.game.scope);
    playTown();
    kit.get(Volumes).reset({ music: 0.3, effects: 0 });
    await kit.unity.wait(1.5);
    const [{ time }] = sources();
    await kit.reload();
    playTown();
    await kit.unity.settle();
    assert.deepEqual(heard(), ['Town 0.3']);
    assert.ok(time > 0.3 && Math.abs(sources()[0].time - time) < 0.1);
    await kit.relaunch();
    kit.get(Sound).play('Sounds/Hit');
    playTown();
    await kit.unity.wait(1.2);
    assert.deepEqual([heard(), kit.unity.sounds.includes('Hit')], [['Town 0.3'], false]);
  });

  it('tries music again for as long as it is wanted, less and less often, and reports it once', async () => {
    const { unity, get, game, takeErrors } = await start();
    const stop = get(Sound).playMusic('Sounds/Never', game.scope);
    await unity.frames(60, 1);
    const tries = unity.loads.get('Sounds/Never');
    assert.ok(tries > 3 && tries < 10, `${tries} tries`);
    stop();
    get(Sound).playMusic('Sounds/Late', game.scope);
    await unity.frames(5, 1);
    unity.addSound('Sounds/Late');
    await unity.frames(30, 1);
    assert.deepEqual([heard(), takeErrors().length], [['Late 1.0'], 2]);
    assert.equal(unity.loads.get('Sounds/Never'), tries);
  });

  it('reports a missing clip once, and goes on', async () => {
    const { unity, get, game, takeErrors } = await start();
    get(Sound).play('Sounds/Nope');
    get(Sound).playMusic('Sounds/Never', game.scope);
    await unity.wait(0.5);
    assert.deepEqual(
      takeErrors().map((error) => /Sounds\/\w+/.exec(error)[0]),
      ['Sounds/Nope', 'Sounds/Never'],
    );
  });
});
