// Materials, particles, video and mixers: what a screen drives, and the mock does not draw or play.
import assert from 'node:assert/strict';
import { createUnity } from 'puerstage/mock';
import { guidOf, HEAD, useProjects } from '../prefabs/unity-files';

const U = CS.UnityEngine;
const link = (file, id) => `{fileID: ${id}, guid: ${guidOf(file)}, type: 2}`;
const asset = (file, text) => ({
  [`Assets/Resources/${file}`]: text,
  [`Assets/Resources/${file}.meta`]: `guid: ${guidOf(file)}\n`,
});
const prefab = (name, classId, kind, ...fields) =>
  asset(
    `${name}.prefab`,
    `${HEAD}--- !u!1 &1\nGameObject:\n  m_Component: [{component: {fileID: 2}}, {component: {fileID: 3}}]
--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}
--- !u!${classId} &3\n${kind}:\n  ${['m_GameObject: {fileID: 1}', ...fields].join('\n  ')}\n`,
  );
const particles = (name, emission, ...fields) =>
  prefab(
    name,
    198,
    'ParticleSystem',
    'lengthInSec: 1',
    'looping: 0',
    'InitialModule: {startLifetime: {minMaxState: 3, scalar: 0.5, minScalar: 0.2}}',
    `EmissionModule: ${emission}`,
    ...fields,
  );

const FILES = {
  ...asset('Noise.png', ''),
  ...asset('Intro.mp4', ''),
  ...asset(
    'Stage.renderTexture',
    `${HEAD}--- !u!84 &8400000\nRenderTexture:\n  m_Width: 640\n  m_Height: 360\n`,
  ),
  ...asset(
    'Glow.mat',
    `${HEAD}--- !u!21 &2100000\nMaterial:\n  m_ValidKeywords: [SOFT]\n  m_SavedProperties:
    m_TexEnvs: [{_MainTex: {m_Texture: ${link('Noise.png', 2800000)}, m_Scale: {x: 2, y: 3}}}, {_Live: {m_Texture: ${link('Stage.renderTexture', 8400000)}}}]
    m_Floats: [{_Fade: 2.5}]
    m_Colors: [{first: {name: _Edge}, second: {r: 1, g: 2, b: 3, a: 4}}]\n`,
  ),
  ...asset(
    'Mix.mixer',
    `${HEAD}--- !u!241 &24100000\nAudioMixerController:\n  m_StartSnapshot: {fileID: 24500003}
  m_ExposedParameters: [{guid: ab, name: Music}]
--- !u!243 &24300001\nAudioMixerGroupController:\n  m_AudioMixer: {fileID: 24100000}
--- !u!245 &24500003\nAudioMixerSnapshotController:\n  m_FloatValues: {ab: -8.5}\n`,
  ),
  ...prefab('Speaker', 82, 'AudioSource', `OutputAudioMixerGroup: ${link('Mix.mixer', 24300001)}`),
  ...prefab('Coin', 212, 'SpriteRenderer', `m_Materials: [${link('Glow.mat', 2100000)}]`, 'm_FlipX: 1'),
  ...prefab('Cinema', 328, 'VideoPlayer', `m_VideoClip: ${link('Intro.mp4', 32900000)}`, 'm_PlayOnAwake: 0'),
  ...particles('Sparks', '{rateOverTime: {scalar: 20}}'),
  ...particles(
    'Drip',
    '{rateOverTime: {scalar: 0}, m_Bursts: [{time: 0, cycleCount: 3, repeatInterval: 0.4}]}',
  ),
  ...particles('Pop', '{rateOverTime: {scalar: 0}, m_Bursts: [{time: 0}]}', 'stopAction: 2'),
};

describe("the mock's effects", () => {
  const write = useProjects();
  let unity, made;
  const spawn = (name, type) => {
    made.push(U.Object.Instantiate(U.Resources.Load(name)));
    return made.at(-1).GetComponent(puer.$typeof(type));
  };
  beforeEach(() => {
    unity = createUnity({ project: write(FILES) });
    made = [];
  });
  afterEach(() => {
    made.forEach((node) => U.Object.Destroy(node));
    return unity.dispose();
  });

  describe('a material', () => {
    const FADE = U.Shader.PropertyToID('_Fade');

    it('has a property by its name, or by an id that a file took as it loaded', () => {
      const material = new U.Material(U.Resources.Load('Glow'));
      assert.deepEqual([material.GetFloat(FADE), material.GetInt('_Fade')], [2.5, 2]);
      material.SetInt(FADE, 7);
      assert.deepEqual([material.GetFloat('_Fade'), U.Resources.Load('Glow').GetFloat(FADE)], [7, 2.5]);
      assert.deepEqual(material.GetVector('_Edge'), new U.Vector4(1, 2, 3, 4));
      assert.deepEqual([material.HasProperty('_Edge'), material.HasProperty('_Other')], [true, false]);
      assert.throws(
        () => material.SetFloat(0, 1),
        /what Shader.PropertyToID gave, and was given the number 0/,
      );
    });

    it('makes up no value for a property that it was not saved with', () => {
      const material = U.Resources.Load('Glow');
      for (const method of ['GetFloat', 'GetColor', 'GetVector', 'GetTexture'])
        assert.throws(() => material[method]('_Fdae'), /'Glow' was not saved with a '_Fdae'/);
      made.push(new U.GameObject('Icon'));
      const { color, mainTexture } = made[0].AddComponent(puer.$typeof(U.UI.Image)).material;
      assert.deepEqual([color, mainTexture], [U.Color.white, null]);
    });

    it("keeps a texture's tiling and offset", () => {
      const material = new U.Material(U.Resources.Load('Glow'));
      material.mainTextureOffset = new U.Vector2(0.5, 0);
      assert.deepEqual([material.mainTextureScale.y, material.GetTextureOffset('_MainTex').x], [3, 0.5]);
    });

    it('has the textures and the keywords that it was saved with', () => {
      const material = U.Resources.Load('Glow');
      assert.deepEqual([material.mainTexture.name, material.GetTexture('_Live').width], ['Noise', 640]);
      assert.deepEqual([material.IsKeywordEnabled('SOFT'), material.IsKeywordEnabled('HARD')], [true, false]);
      material.DisableKeyword('SOFT');
      assert.equal(material.IsKeywordEnabled('SOFT'), false);
    });

    it('is made from a shader, and takes a copy of an array', () => {
      const material = new U.Material(U.Shader.Find('UI/Blur'));
      assert.equal(material.shader, U.Shader.Find('UI/Blur'));
      const weights = CS.System.Array.CreateInstance(puer.$typeof(CS.System.Single), 2);
      material.SetFloatArray('_Weights', weights);
      weights.set_Item(0, 1);
      assert.equal(material.GetFloatArray('_Weights').get_Item(0), 0);
      assert.throws(() => material.SetFloatArray('_Weights', [1]), /was given a JS array/);
      assert.throws(() => new U.Material(null), /takes a Shader/);
      U.Shader.SetGlobalFloat(FADE, 3);
      assert.equal(U.Shader.GetGlobalFloat('_Fade'), 3);
    });

    it("becomes a renderer's own when it is read from it", () => {
      const [one, other] = [spawn('Coin', U.SpriteRenderer), spawn('Coin', U.Renderer)];
      one.material.SetFloat(FADE, 0);
      assert.deepEqual([one.material.GetFloat(FADE), other.sharedMaterial.GetFloat(FADE)], [0, 2.5]);
      assert.deepEqual([one.sharedMaterial.name, one.flipX], ['Glow (Instance)', true]);
    });
  });

  describe('a particle system', () => {
    const stateOf = (system) =>
      ['isPlaying', 'isEmitting', 'isPaused', 'isStopped'].filter((name) => system[name]);

    it('plays on awake, emits for its duration, and lives as long as its last particle', async () => {
      const system = spawn('Sparks', U.ParticleSystem);
      await unity.wait(0.9);
      assert.deepEqual(stateOf(system), ['isPlaying', 'isEmitting']);
      await unity.wait(0.5);
      assert.deepEqual([stateOf(system), system.IsAlive()], [['isPlaying'], true]);
      await unity.wait(0.2);
      assert.deepEqual([stateOf(system), system.IsAlive()], [['isStopped'], false]);
    });

    it('takes its stop action as its duration ends, if its burst has died by then', async () => {
      const { gameObject } = spawn('Pop', U.ParticleSystem);
      await unity.wait(0.9);
      assert.ok(U.Object.op_Implicit(gameObject));
      await unity.wait(0.2);
      assert.ok(!U.Object.op_Implicit(gameObject));
    });

    it("lives as long as the particles of a burst's last cycle", async () => {
      const system = spawn('Drip', U.ParticleSystem);
      await unity.wait(1.2);
      assert.ok(system.IsAlive());
      await unity.wait(0.2);
      assert.ok(!system.IsAlive());
    });

    it('pauses, goes on and stops, with its children unless told not to', async () => {
      const [system, child] = [spawn('Sparks', U.ParticleSystem), spawn('Sparks', U.ParticleSystem)];
      child.transform.SetParent(system.transform);
      system.main.loop = true;
      await unity.frames(2, 0.25);
      system.Pause();
      await unity.wait(3);
      assert.deepEqual(stateOf(child), ['isPaused']);
      system.Play();
      assert.equal(system.time, 0.5);
      await unity.wait(2);
      assert.deepEqual([system.isEmitting, child.isStopped], [true, true]);
      system.Stop(false);
      assert.deepEqual(stateOf(system), ['isPlaying']);
      system.Stop(true, U.ParticleSystemStopBehavior.StopEmittingAndClear);
      assert.deepEqual(stateOf(system), ['isStopped']);
    });

    it('stops with its object, and takes no bare number for a curve', () => {
      const system = spawn('Sparks', U.ParticleSystem);
      system.gameObject.SetActive(false);
      system.Play();
      assert.ok(system.isStopped);
      assert.throws(() => (system.emission.rateOverTime = 5), /PuerTS would pass all zeros/);
      system.emission.rateOverTime = new U.ParticleSystem.MinMaxCurve(5);
      assert.deepEqual(
        [system.emission.rateOverTime.constant, system.main.startLifetime.constantMax],
        [5, 0.5],
      );
    });
  });

  describe('a video player', () => {
    it('prepares before it plays, and tells of each step', async () => {
      const player = spawn('Cinema', U.Video.VideoPlayer);
      const heard = [];
      const handlers = ['prepareCompleted', 'started', 'seekCompleted', 'loopPointReached'].map((name) => [
        name,
        (source) => source === player && heard.push(name),
      ]);
      for (const [name, handler] of handlers) player[`add_${name}`](handler);
      player.Play();
      assert.equal(player.isPlaying, false);
      await unity.frames(1);
      assert.deepEqual([player.isPlaying, heard.splice(0)], [true, ['prepareCompleted', 'started']]);
      player.time = 0.75;
      await unity.wait(0.3);
      assert.deepEqual([player.isPlaying, heard], [false, ['seekCompleted', 'loopPointReached']]);
      for (const [name, handler] of handlers) player[`remove_${name}`](handler);
    });

    it('is an error to play while it is disabled', () => {
      const player = spawn('Cinema', U.Video.VideoPlayer);
      player.gameObject.SetActive(false);
      player.Play();
      assert.match(unity.takeErrors().join(), /cannot prepare or play while it is disabled/);
    });

    it('that is added to a camera draws behind it, and plays on awake what it is given at once', async () => {
      made.push(new U.GameObject('Eye', puer.$typeof(U.Camera)));
      const player = made[0].AddComponent(puer.$typeof(U.Video.VideoPlayer));
      player.url = 'intro.mp4';
      await unity.frames(1);
      assert.deepEqual(
        [player.isPlaying, player.renderMode, player.targetCamera?.name],
        [true, U.Video.VideoRenderMode.CameraFarPlane, 'Eye'],
      );
    });

    it("stands still with the game's time, if that is its clock", async () => {
      const [scaled, unscaled] = [1, 2].map(() => spawn('Cinema', U.Video.VideoPlayer));
      scaled.timeUpdateMode = U.Video.VideoTimeUpdateMode.GameTime;
      U.Time.timeScale = 0;
      for (const player of [scaled, unscaled]) player.Play();
      await unity.frames(3, 0.25);
      assert.deepEqual([scaled.time, unscaled.time], [0, 0.5]);
    });

    it('plays a URL for as long as the test says, and holds its time while paused', async () => {
      unity.mockClass('UnityEngine.Video.VideoPlayer', { members: { length: 30 } });
      const player = spawn('Cinema', U.Video.VideoPlayer);
      player.url = 'intro.mp4';
      player.Play();
      await unity.frames(9, 0.25);
      player.Pause();
      await unity.wait(1);
      assert.deepEqual([player.source, player.time, player.isPaused], [U.Video.VideoSource.Url, 2, true]);
      player.Stop();
      assert.deepEqual([player.time, player.isPrepared], [0, false]);
    });
  });

  it('a mixer has only the parameters that its file exposes', () => {
    const mixer = spawn('Speaker', U.AudioSource).outputAudioMixerGroup.audioMixer;
    const value = puer.$ref();
    const read = (name) => [mixer.GetFloat(name, value), puer.$unref(value)];
    assert.equal(mixer, U.Resources.Load('Mix', puer.$typeof(U.Audio.AudioMixer)));
    assert.deepEqual([mixer.SetFloat('Music', -20), read('Music')], [true, [true, -20]]);
    assert.deepEqual([mixer.ClearFloat('Music'), read('Music')], [true, [true, -8.5]]);
    assert.deepEqual([mixer.SetFloat('Musik', -20), read('Musik')], [false, [false, 0]]);
  });

  it('a camera has the size of the texture that it draws into', () => {
    U.Camera.main.targetTexture = new U.RenderTexture(300, 150, 24, U.RenderTextureFormat.ARGB32);
    assert.equal(U.Camera.main.aspect, 2);
    U.Camera.main.targetTexture = null;
    assert.equal(U.Camera.main.pixelWidth, U.Screen.currentResolution.width);
  });
});
