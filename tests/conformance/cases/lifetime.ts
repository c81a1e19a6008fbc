import { isAlive } from 'puerstage';
import { equal, throws } from '../expect';

export const lifetime = {
  async 'Destroy waits for the end of the frame'(t) {
    const parent = t.node('Parent');
    const { gameObject } = t.node('Child', parent);
    CS.UnityEngine.Object.Destroy(gameObject);
    equal([isAlive(gameObject), parent.childCount, parent.Find('Child').name], [true, 1, 'Child']);
    await t.frames(2);
    equal([isAlive(gameObject), parent.childCount, parent.Find('Child')], [false, 0, null]);
  },

  async 'a destroyed object stays truthy, and throws when used'(t) {
    const { gameObject } = t.node('Doomed');
    CS.UnityEngine.Object.Destroy(gameObject);
    await t.frames(2);
    equal([Boolean(gameObject), CS.UnityEngine.Object.op_Equality(gameObject, null)], [true, true]);
    throws(() => gameObject.name, /destroyed/);
    throws(() => gameObject.transform, /destroyed/);
    throws(() => gameObject.SetActive(true), /destroyed/);
  },

  async 'an object takes its children and components with it, and a component goes alone'(t) {
    const parent = t.node('Parent');
    const child = t.add(CS.UnityEngine.CanvasGroup, parent);
    const alone = t.add(CS.UnityEngine.CanvasGroup);
    const { gameObject } = alone;
    CS.UnityEngine.Object.Destroy(parent.gameObject);
    CS.UnityEngine.Object.Destroy(alone);
    await t.frames(2);
    equal([parent, child, alone, gameObject].map(isAlive), [false, false, false, true]);
  },

  async 'destroying twice, or destroying null, does no harm'(t) {
    const { gameObject } = t.node('Doomed');
    for (const target of [gameObject, gameObject, null]) CS.UnityEngine.Object.Destroy(target);
    await t.frames(2);
    CS.UnityEngine.Object.Destroy(gameObject);
    equal(isAlive(gameObject), false);
  },

  async 'what is purely managed outlives its object'(t) {
    const label = t.add(CS.UnityEngine.UI.Text);
    label.text = 'still here';
    CS.UnityEngine.Object.Destroy(label.gameObject);
    await t.frames(2);
    equal(label.text, 'still here');
  },

  'activeInHierarchy needs every ancestor'(t) {
    const parent = t.node('Parent');
    const { gameObject } = t.node('Child', parent);
    parent.gameObject.SetActive(false);
    equal([gameObject.activeSelf, gameObject.activeInHierarchy], [true, false]);
  },

  'a copy is renamed, keeps activeSelf, and refers to its own parts'(t) {
    const button = t.add(CS.UnityEngine.UI.Button);
    button.targetGraphic = t.add(CS.UnityEngine.UI.Image, button.transform);
    button.gameObject.SetActive(false);
    const copy = CS.UnityEngine.Object.Instantiate(button.gameObject, t.view.transform, false);
    const { targetGraphic } = copy.GetComponent(puer.$typeof(CS.UnityEngine.UI.Button));
    equal([copy.name, copy.activeSelf], ['Node(Clone)', false]);
    equal(targetGraphic.transform === copy.transform.GetChild(0), true);
  },
};
