import assert from 'node:assert/strict';
import { useScene } from './scene';

const Unity = () => CS.UnityEngine;

describe("the mock's objects", () => {
  const scene = useScene();

  function mockProbe() {
    const log = [];
    const entries = ['Awake', 'OnEnable', 'OnDisable', 'OnDestroy'].map((message) => [
      message,
      function () {
        log.push(`${this.name}.${message}`);
      },
    ]);
    scene.unity.mockComponent('Game.Probe', { messages: Object.fromEntries(entries) });
    return log;
  }

  it('get every OnDisable, children first, before any OnDestroy, parents first', async () => {
    const log = mockProbe();
    const parent = scene.node('parent', [CS.Game.Probe]);
    scene.node('child', [CS.Game.Probe], parent);
    assert.deepEqual(log.splice(0), ['parent.Awake', 'parent.OnEnable', 'child.Awake', 'child.OnEnable']);
    Unity().Object.Destroy(parent.gameObject);
    assert.deepEqual(log, []);
    await scene.unity.frames(1);
    assert.deepEqual(log, ['child.OnDisable', 'parent.OnDisable', 'parent.OnDestroy', 'child.OnDestroy']);
  });

  it('get no OnDestroy if they were never active', async () => {
    const log = mockProbe();
    const hidden = scene.node('hidden');
    hidden.gameObject.SetActive(false);
    const probe = scene.node('probe', [CS.Game.Probe], hidden);
    Unity().Object.Destroy(hidden.gameObject);
    await scene.unity.frames(1);
    assert.deepEqual([log, probe.Equals(null)], [[], true]);
  });

  it('refuse to be switched from inside their own OnEnable', () => {
    const OnEnable = function () {
      this.gameObject.SetActive(false);
    };
    scene.unity.mockComponent('Game.Shy', { messages: { OnEnable } });
    const { gameObject } = scene.node('shy');
    gameObject.SetActive(false);
    gameObject.AddComponent(puer.$typeof(CS.Game.Shy));
    gameObject.SetActive(true);
    assert.equal(gameObject.activeSelf, true);
    assert.match(scene.unity.takeErrors().join(), /already being activated/);
  });

  it('go after a delay, in scaled time', async () => {
    const { gameObject } = scene.node('late');
    Unity().Object.Destroy(gameObject, 1);
    Unity().Time.timeScale = 0.5;
    await scene.unity.wait(1.9);
    assert.equal(gameObject.name, 'late');
    await scene.unity.wait(0.2);
    assert.throws(() => gameObject.name, /MissingReferenceException/);
  });

  it('reach a script as null once destroyed', () => {
    const button = scene.node('button', [Unity().UI.Button]);
    button.targetGraphic = scene.node('face', [Unity().UI.Image]);
    Unity().Object.DestroyImmediate(button.targetGraphic);
    assert.equal(button.targetGraphic, null);
  });

  it('keep their pose in the world when reparented, unless told not to', () => {
    const scaled = scene.node('scaled');
    scaled.localScale = new (Unity().Vector3)(2, 2, 2);
    const [kept, local] = [scene.node('kept'), scene.node('local')];
    kept.anchoredPosition = local.anchoredPosition = new (Unity().Vector2)(100, 0);
    kept.SetParent(scaled);
    local.SetParent(scaled, false);
    assert.deepEqual([kept.localScale.x, kept.anchoredPosition.x, kept.position.x], [0.5, 50, 640]);
    assert.deepEqual([local.localScale.x, local.anchoredPosition.x, local.position.x], [1, 100, 740]);
  });

  it('keep the fields of their prefab on a copy, also where there is no mock', () => {
    const copy = Unity().Object.Instantiate(Unity().Resources.Load('UI/Mailbox'), scene.root);
    const [layout] = copy.GetComponentsInChildren(puer.$typeof(Unity().UI.LayoutGroup)).$items;
    assert.equal(layout.$serialized.type, 'UnityEngine.UI.VerticalLayoutGroup');
    assert.ok(Number(layout.$serialized.fields.m_Spacing) > 0);
  });

  it('may not be destroyed if they are assets', () => {
    Unity().Object.Destroy(Unity().Resources.Load('UI/Toast'));
    assert.match(scene.unity.takeErrors().join(), /'Toast' is an asset/);
  });
});

describe('with fakeNulls', () => {
  const scene = useScene({ fakeNulls: true });

  it('a missing or destroyed component is truthy, equals null, and throws when used', () => {
    const button = scene.node('button', [Unity().UI.Button]);
    button.targetGraphic = scene.node('face', [Unity().UI.Image]);
    Unity().Object.DestroyImmediate(button.targetGraphic);
    for (const dead of [button.targetGraphic, button.GetComponent(puer.$typeof(Unity().CanvasGroup))]) {
      assert.equal(dead.Equals(null), true);
      assert.throws(() => dead.enabled, /MissingReferenceException/);
    }
  });
});
