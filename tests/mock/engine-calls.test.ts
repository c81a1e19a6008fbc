import assert from 'node:assert/strict';
import { useScene } from './scene';

const U = CS.UnityEngine;

describe('a Matrix4x4', () => {
  const scene = useScene();
  const { Matrix4x4, Quaternion, Vector3, Vector4 } = U;
  const assertNear = (actual, ...expected) =>
    assert.ok(Vector3.Distance(actual, new Vector3(...expected)) < 1e-3, actual.ToString());
  const pose = () => Matrix4x4.TRS(new Vector3(1, 2, 3), Quaternion.Euler(0, 0, 90), new Vector3(2, 3, 4));

  it('scales, then turns, then moves', () => {
    assertNear(pose().MultiplyPoint(new Vector3(1, 1, 1)), -2, 4, 7);
    assertNear(pose().MultiplyVector(new Vector3(1, 1, 1)), -3, 2, 4);
    assertNear(pose().inverse.MultiplyPoint3x4(new Vector3(-2, 4, 7)), 1, 1, 1);
    assert.deepEqual([pose().m13, pose().transpose.m31, Math.round(pose().determinant)], [2, 2, 24]);
  });

  it('applies the right-hand one of a product first', () => {
    const [move, grow] = [Matrix4x4.Translate(Vector3.one), Matrix4x4.Scale(new Vector3(2, 2, 2))];
    assertNear(Matrix4x4.op_Multiply(grow, move).GetPosition(), 2, 2, 2);
    assert.ok(Matrix4x4.op_Equality(Matrix4x4.op_Multiply(move, move.inverse), Matrix4x4.identity));
  });

  it('has zero for its inverse if it flattens space', () => {
    assert.deepEqual(Matrix4x4.Scale(new Vector3(1, 0, 1)).inverse, Matrix4x4.zero);
  });

  it('divides a point by w, and has four columns', () => {
    const matrix = Matrix4x4.identity;
    matrix.SetRow(3, new Vector4(0, 0, 0, 2));
    assertNear(matrix.MultiplyPoint(new Vector3(2, 4, 6)), 1, 2, 3);
    assert.throws(() => matrix.GetColumn(4), /IndexOutOfRangeException/);
  });

  it('of a transform converts as the transform does', () => {
    const node = scene.node('Turned');
    Object.assign(node, { localEulerAngles: new Vector3(10, 20, 30), localScale: new Vector3(1, 2, 3) });
    const { x, y, z } = node.TransformPoint(4, 5, 6);
    assertNear(node.localToWorldMatrix.MultiplyPoint(new Vector3(4, 5, 6)), x, y, z);
    assertNear(node.worldToLocalMatrix.MultiplyPoint(new Vector3(x, y, z)), 4, 5, 6);
  });
});

describe("the engine's generic methods", () => {
  const scene = useScene();
  const { ExecuteEvents, IPointerClickHandler, PointerEventData } = U.EventSystems;
  const click = (method, node) =>
    puer.$genericMethod(ExecuteEvents, method, IPointerClickHandler)(
      node,
      new PointerEventData(),
      ExecuteEvents.pointerClickHandler,
    );

  it('send a click to an object, or to the nearest above it that takes one', () => {
    const button = scene.control('Button', U.UI.Button);
    const { gameObject: icon } = scene.node('Icon', [], button);
    const heard = scene.hear(button.onClick);
    assert.deepEqual([click('Execute', icon), heard.length], [false, 0]);
    assert.equal(click('ExecuteHierarchy', icon), button.gameObject);
    button.enabled = false;
    assert.deepEqual([click('Execute', button.gameObject), heard.length], [false, 1]);
  });

  it('are refused where PuerTS could not call them', () => {
    assert.throws(
      () => ExecuteEvents.Execute,
      /is generic, so PuerTS does not have it. Use puer.\$genericMethod/,
    );
    const generic = puer.$genericMethod(U.Object, 'InstantiateAsync', U.GameObject);
    for (const call of [U.Object.InstantiateAsync, generic])
      assert.throws(() => call(scene.root.gameObject), /PuerTS cannot call Object.InstantiateAsync/);
  });
});

describe("Unity's Assert", () => {
  const scene = useScene();

  it('throws with the message given, and takes a destroyed object for null', () => {
    const { Assert } = U.Assertions;
    const { gameObject } = scene.node('Gone');
    Assert.IsNotNull(gameObject, 'there');
    U.Object.DestroyImmediate(gameObject);
    assert.throws(() => Assert.IsNotNull(gameObject, 'gone'), /AssertionException: gone\n.*Value was Null/);
    assert.throws(() => Assert.IsTrue(false), /AssertionException: Assertion failure. Value was False/);
  });
});

describe("the engine's small parts", () => {
  const scene = useScene();

  it('blend bytes without rounding', () => {
    const blend = (t) =>
      U.Color32.Lerp(new U.Color32(0, 255, 0, 0), new U.Color32(255, 0, 0, 0), t).ToString();
    assert.deepEqual([blend(0.5), blend(2)], ['RGBA(127, 127, 0, 0)', 'RGBA(255, 0, 0, 0)']);
  });

  it("give a copy of a curve's keys", () => {
    const curve = U.AnimationCurve.Linear(0, 0, 1, 1);
    const { keys } = curve;
    keys.set_Item(1, new U.Keyframe(1, 5));
    assert.equal(curve.Evaluate(1), 1);
    curve.keys = keys;
    assert.equal(curve.Evaluate(1), 5);
  });

  it('keep the ways in which the screen may turn', () => {
    U.Screen.autorotateToPortrait = false;
    assert.deepEqual([U.Screen.autorotateToPortrait, U.Screen.autorotateToLandscapeLeft], [false, true]);
  });

  it('say when a scene has been unloaded', async () => {
    const { SceneManager, LoadSceneMode } = U.SceneManagement;
    const heard = [];
    const hear = ({ name, isLoaded }) => heard.push(name, isLoaded);
    scene.unity.mockScene('Arena');
    SceneManager.add_sceneUnloaded(hear);
    SceneManager.LoadSceneAsync('Arena', LoadSceneMode.Additive);
    await scene.unity.frames(10);
    SceneManager.UnloadSceneAsync('Arena');
    await scene.unity.frames(10);
    SceneManager.remove_sceneUnloaded(hear);
    assert.deepEqual(heard, ['Arena', false]);
  });
});
