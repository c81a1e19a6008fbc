import assert from 'node:assert/strict';
import { createUnity } from 'puerstage/mock';
import { AssetLibrary, LoadConditions } from '../../TsProject/mock/engine/asset-library';
import { UnityProject } from '../../TsProject/prefabs/project';
import { useProjects } from '../prefabs/unity-files';

const GUID = 'a'.repeat(32);
const component = (classId, id, name, fields) =>
  `--- !u!${classId} &${id}\n${name}:\n  m_GameObject: {fileID: 1}\n  ${fields.join('\n  ')}\n`;
const script = (id, guid, ...fields) =>
  component(114, id, 'MonoBehaviour', [`m_Script: {fileID: 11500000, guid: ${guid}, type: 3}`, ...fields]);
const card = (spriteId) =>
  [
    '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject:\n  m_Layer: 5\n  m_Component:\n',
    ...[2, 3, 4, 5].map((id) => `  - component: {fileID: ${id}}\n`),
    component(224, 2, 'RectTransform', ['m_Father: {fileID: 0}']),
    component(222, 3, 'CanvasRenderer', ['m_CullTransparentMesh: 1']),
    script(4, 'fe87c0e1cc204ed48ad3b37840f39efc', `m_Sprite: {fileID: ${spriteId}, guid: ${GUID}, type: 3}`),
    script(5, 'b'.repeat(32), 'offset: {x: 3, y: 4}', 'score: 9007199254740993'),
  ].join('');

describe("the mock's assets", () => {
  const write = useProjects();
  const load = (path, type) => CS.UnityEngine.Resources.Load(path, type && puer.$typeof(type));
  let unity;
  beforeEach(() => {
    const project = write({
      'Assets/Resources/Card.prefab': card(21300000),
      'Assets/Resources/Twin.prefab': card(21300000),
      'Assets/Resources/FromSheet.prefab': card(77),
      'Assets/Loose.prefab': card(77),
      'Assets/Resources/Gem.png': '',
      'Assets/Resources/Gem.png.meta': `guid: ${GUID}\n`,
      'Assets/Resources/Config/Items.json': '\ufeff{"price":5}',
      'Assets/Resources/Ping.wav': '',
      'Assets/Resources/Config/Icons.png': '',
      'Assets/Resources/Config/Icons.png.meta': `guid: ${'c'.repeat(32)}
TextureImporter: {spriteMode: 2, spriteSheet: {sprites: [{name: Coin, internalID: 5}, {name: Key, internalID: 6}]}}`,
      'Assets/Resources/Grey.mat': `%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Name: Grey\n  m_SavedProperties: {m_Floats: [{_Fade: 0.5}]}\n`,
      'Assets/Resources/Mixed/Star.png': '',
      'Assets/Resources/Mixed/Notes.txt': Buffer.from('\ufeffnotes', 'utf16le'),
      'Assets/Resources/Mixed/Torn.prefab': '%YAML 1.1\n',
      'Assets/Resources/FromOld.prefab': card(21300000).replace(GUID, 'd'.repeat(32)),
      'Assets/Resources/Old.png': '',
      'Assets/Resources/Old.png.meta': `guid: ${'d'.repeat(32)}
TextureImporter:
  fileIDToRecycleName:
    21300000: Icon #1
    21300002: Icon #2
  spriteMode: 2
  spriteSheet:
    sprites:
    - name: Icon #1
    - name: Icon #2
`,
      'Assets/Badge.cs': 'public class Badge : MonoBehaviour {}',
      'Assets/Badge.cs.meta': `guid: ${'b'.repeat(32)}\n`,
    });
    unity = createUnity({ project });
  });
  afterEach(() => unity.dispose());

  it('give an instance what a script has changed in its prefab, and leave earlier instances alone', () => {
    const { Object: UnityObject, UI } = CS.UnityEngine;
    const prefab = load('Card');
    const imageOf = (holder) => holder.GetComponent(puer.$typeof(UI.Image));
    const copies = [UnityObject.Instantiate(prefab)];
    Object.assign(prefab, { name: 'Joker', layer: 3 }).SetActive(false);
    copies.push(UnityObject.Instantiate(prefab));
    imageOf(prefab).fillAmount = 0.5;
    copies.push(UnityObject.Instantiate(prefab));
    assert.deepEqual(
      copies.map((copy) => [copy.name, copy.layer, copy.activeSelf, imageOf(copy).fillAmount]),
      [
        ['Card(Clone)', 5, true, 1],
        ['Joker(Clone)', 3, false, 1],
        ['Joker(Clone)', 3, false, 0.5],
      ],
    );
    assert.equal(new Set([prefab, ...copies].map((each) => imageOf(each).sprite)).size, 1);
    for (const copy of copies) UnityObject.DestroyImmediate(copy);
  });

  it('include text', () => {
    const { name, text } = load('config/items', CS.UnityEngine.TextAsset);
    assert.deepEqual([name, text], ['Items', '{"price":5}']);
  });

  it('load by the folder or by the sheet', () => {
    const { Resources, Sprite } = CS.UnityEngine;
    const names = (...asked) => Resources.LoadAll(...asked).$items.map(({ name }) => name);
    assert.deepEqual(names('config'), ['Icons', 'Coin', 'Key', 'Items']);
    assert.deepEqual(names('Config/Icons', puer.$typeof(Sprite)), ['Coin', 'Key']);
    assert.deepEqual([names('Conf'), names('Card')], [[], ['Card']]);
  });

  const loadAll = (path, type) => CS.UnityEngine.Resources.LoadAll(path, puer.$typeof(type)).$items;

  it('are not read when another type is asked for', () => {
    const { Sprite, TextAsset } = CS.UnityEngine;
    assert.deepEqual(
      loadAll('Mixed', Sprite).map(({ name }) => name),
      ['Star'],
    );
    assert.throws(() => loadAll('Mixed', TextAsset), /Notes\.txt.*UTF-8/);
  });

  it("keep a # in a sprite's name", () => {
    assert.deepEqual(
      loadAll('Old', CS.UnityEngine.Sprite).map(({ name }) => name),
      ['Icon #1', 'Icon #2'],
    );
  });

  for (const [key, prefab, name] of [
    ['Gem', 'Card', 'Gem'],
    ['Old', 'FromOld', 'Icon #1'],
  ])
    for (const first of ['key', 'reference'])
      it(`have one sprite ${name}, when it is first reached by ${first}`, () => {
        const byKey = () => loadAll(key, CS.UnityEngine.Sprite)[0];
        const byReference = () => load(prefab, CS.UnityEngine.UI.Image).sprite;
        const [one, other] = first === 'key' ? [byKey(), byReference()] : [byReference(), byKey()];
        assert.deepEqual([one === other, one.name], [true, name]);
      });

  it("have a ScriptableObject's edited values after a reload, and the same sprites", () => {
    const { ScriptableObject, Sprite } = CS.UnityEngine;
    const priced = (price) =>
      new UnityProject(
        write({
          'Assets/Resources/Shop.asset': `%YAML 1.1\n${script(11400000, 'b'.repeat(32), `price: ${price}`)}`,
          'Assets/Resources/Gem.png': '',
        }),
      );
    let project = priced(5);
    const sources = {
      prefabs: () => undefined,
      pictures: (key) => project.pictureAt(key),
      others: (key) => project.othersAt(key, false),
    };
    const library = new AssetLibrary(sources, new LoadConditions(), () => undefined);
    const price = () => library.find('Shop', ScriptableObject).$values.serialized.fields.price;
    const [before, sprite] = [price(), library.find('Gem', Sprite)];
    project = priced(7);
    library.forget();
    assert.deepEqual([before, price(), sprite.name], ['5', '7', 'Gem']);
    assert.ok(library.find('Gem', Sprite) === sprite);
  });

  it("include a material, whose copy is the script's to change and to destroy", () => {
    const material = load('Grey');
    const copy = CS.UnityEngine.Object.Instantiate(material);
    assert.deepEqual([copy.name, copy.GetFloat('_Fade')], ['Grey(Clone)', 0.5]);
    copy.SetFloat('_Fade', 1);
    assert.deepEqual([material.GetFloat('_Fade'), copy.GetFloat('_Fade')], [0.5, 1]);
    CS.UnityEngine.Object.DestroyImmediate(copy);
    assert.ok(copy.Equals(null));
  });

  it('can be made by a script: a texture, and a sprite that fits it', () => {
    const { Rect, Sprite, Texture2D, Vector2 } = CS.UnityEngine;
    const texture = new Texture2D(64, 32);
    const sprite = Sprite.Create(texture, new Rect(0, 0, 20, 32), Vector2.zero, 50);
    assert.deepEqual([sprite.rect.width, sprite.pixelsPerUnit, sprite.texture.width], [20, 50, 64]);
    assert.throws(() => Sprite.Create(texture, new Rect(50, 0, 20, 32), Vector2.zero), /does not fit/);
  });

  it('are not found by Resources under their whole path', () => {
    assert.deepEqual([load('Gem').name, load('Assets/Resources/Gem.png')], ['Gem', null]);
    assert.equal(load('Assets/Loose.prefab'), null);
  });

  it('have the layer and the kinds of component that the prefab has', () => {
    const { Behaviour, Component, MonoBehaviour } = CS.UnityEngine;
    const counts = [Component, Behaviour, MonoBehaviour].map(
      (type) => load('Card').GetComponents(puer.$typeof(type)).Length,
    );
    assert.deepEqual([load('Card').layer, counts], [5, [4, 2, 2]]);
  });

  it('share the sprites that they refer to, whose names are right or refused', () => {
    const [first, second, third] = ['Card', 'Twin', 'FromSheet'].map(
      (key) => load(key, CS.UnityEngine.UI.Image).sprite,
    );
    assert.deepEqual([first === second, first.name], [true, 'Gem']);
    assert.throws(() => third.name, /cannot name the asset/);
  });

  it("fill the structs and longs of a user's component", () => {
    const { Vector2 } = CS.UnityEngine;
    unity.mockComponent('Badge', { members: { offset: Vector2.zero, score: 0n } });
    const { offset, score } = load('Card', CS.Badge);
    assert.deepEqual([offset, score], [new Vector2(3, 4), 9007199254740993n]);
  });
});
