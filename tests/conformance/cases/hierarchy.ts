import { equal, throws } from '../expect';

const namesUnder = (parent) =>
  Array.from({ length: parent.childCount }, (_, index) => parent.GetChild(index).name).join('');

export const hierarchy = {
  'siblings keep the order that they are given'(t) {
    const parent = t.node('Parent');
    const [a, b, c] = [...'abc'].map((name) => t.node(name, parent));
    a.SetParent(parent, false);
    equal(namesUnder(parent), 'abc');
    c.SetAsFirstSibling();
    a.SetSiblingIndex(99);
    equal([namesUnder(parent), b.GetSiblingIndex()], ['cba', 1]);
    throws(() => parent.GetChild(3));
  },

  'Find follows a path of direct children, inactive ones too'(t) {
    const parent = t.node('Parent');
    const leaf = t.node('Leaf', t.node('Branch', parent));
    leaf.gameObject.SetActive(false);
    equal(
      [parent.Find('Branch/Leaf') === leaf, parent.Find('Leaf'), parent.Find('branch')],
      [true, null, null],
    );
  },

  'GetComponent finds a subclass, and gives the same wrapper each time'(t) {
    const image = t.add(CS.UnityEngine.UI.Image);
    equal(image.GetComponent(puer.$typeof(CS.UnityEngine.UI.Graphic)) === image, true);
    equal(image.GetComponent(puer.$typeof(CS.UnityEngine.UI.Text)), null);
  },

  'GetComponentInChildren passes over inactive children unless asked'(t) {
    const parent = t.node('Parent');
    const label = t.add(CS.UnityEngine.UI.Text, parent);
    const type = puer.$typeof(CS.UnityEngine.UI.Text);
    label.gameObject.SetActive(false);
    equal(
      [parent.GetComponentInChildren(type), parent.GetComponentInChildren(type, true) === label],
      [null, true],
    );
  },

  'a rect follows its anchors and offsets'(t) {
    const { Vector2 } = CS.UnityEngine;
    const node = t.node('Half');
    node.anchorMax = new Vector2(0.5, 1);
    node.offsetMin = new Vector2(10, 20);
    equal([node.rect.width, node.rect.height, node.anchoredPosition.x], [530, 1900, 5]);
  },
};
