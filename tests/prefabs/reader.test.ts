import assert from 'node:assert/strict';
import { treeOf } from '../../TsProject/cli/prefab/describe';
import { UnityProject } from '../../TsProject/prefabs/project';
import {
  guidOf,
  instance,
  nestedId,
  object,
  prefab,
  prefabOf,
  script,
  stripped,
  useProjects,
} from './unity-files';

const [A, BUTTON, BASE] = ['Assets/A.prefab', 'Assets/Button.prefab', 'Assets/Base.prefab'];
/** Button is 10 (its Image 12, its Button 13), Label 20 (its Text 22), Icon 30. */
const button = prefabOf({
  scripts: {
    Image: '',
    Button: 'm_TargetGraphic: {fileID: 12}\n  m_Calls:\n  - m_Name: first\n  - m_Name: second',
  },
  children: [{ name: 'Label', scripts: { Text: 'm_Text: Press' } }, { name: 'Icon' }],
});
const names = (node) => node.children.map(({ name }) => name);

describe('the prefab reader', () => {
  const write = useProjects();
  const read = (text, files = {}) =>
    new UnityProject(write({ [A]: text, [BUTTON]: button, ...files })).prefab(A);
  const textOf = (yaml) =>
    read(prefabOf({ scripts: { Text: `m_Text: ${yaml}\n  m_Next: 1` } })).components[1].fields.m_Text;

  it('keeps ids that a number cannot hold apart, and names the root after the file', () => {
    const root = read(
      prefab(
        object(9223372036854775800n, 'Child', { father: -9007199254740994n, active: 0 }),
        object(-9007199254740995n, 'Old name', { children: [9223372036854775801n, 0] }),
      ),
    );
    assert.equal(treeOf(root), 'A\n  Child (inactive)');
    assert.equal(root.children[0].components[0].id, '9223372036854775801');
  });

  it("reads Unity 5's form, with scripts in a DLL", () => {
    const old = prefabOf({ scripts: { Text: 'm_Text: Hello' } })
      .replace('component: {fileID: 11}', '224: {fileID: 11}')
      .replace('component: {fileID: 12}', '114: {fileID: 12}')
      .replace(/11500000, guid: \w+/, '708705254, guid: f5f67c52d1564df4a8936ccd202a3bd8');
    const marker = '--- !u!1001 &100100000\nPrefab:\n  m_RootGameObject: {fileID: 10}\n';
    assert.equal(treeOf(read(old + marker)), 'A [Text "Hello"]');
  });

  for (const [yaml, text] of [
    ['', ''],
    ['No', 'No'],
    ['00:00:00', '00:00:00'],
    ['Rank #1', 'Rank #1'],
    ['#1', '#1'],
    ['>', '>'],
    ['| a', '| a'],
    ['*new*', '*new*'],
    ['-', '-'],
    ["'a: > b #c'", 'a: > b #c'],
    ["'It''s\n\n'", "It's\n"],
    ['long\n    line', 'long line'],
    ['"\\u4F60\\u597D \\U0001F60A \\xE9"', '你好 😊 é'],
    ['Привет', 'Привет'],
  ]) {
    it(`reads the text ${JSON.stringify(yaml)}`, () => assert.equal(textOf(yaml), text));
  }

  it('gives the same result with a BOM and CRLF', () => {
    const text = prefabOf({
      scripts: { TextMeshProUGUI: "m_text: 'One\n\n    Two\n\n'" },
      children: [{ source: BUTTON }],
    });
    const windows = (clean) => `\ufeff${clean.replaceAll('\n', '\r\n')}`;
    const meta = windows(`guid: ${guidOf(BUTTON)}\n`);
    assert.deepEqual(
      read(windows(text), { [BUTTON]: windows(button), [`${BUTTON}.meta`]: meta }),
      read(text),
    );
  });

  it('overrides one instance and leaves the others, and their references, to themselves', () => {
    const changes = [
      [10, 'm_Name', 'Ok'],
      [30, 'm_IsActive', 0],
      [22, 'm_Text', 'Yes'],
      [11, 'm_SizeDelta.x', 5],
      [999, 'm_Name', 'Stale'],
    ];
    const root = read(prefabOf({ children: [{ source: BUTTON, changes }, { source: BUTTON }] }));
    assert.deepEqual(treeOf(root).split('\n').slice(1), [
      '  Ok [Image, Button] <from Assets/Button.prefab>',
      '    Label [Text "Yes"]',
      '    Icon (inactive)',
      '  Button [Image, Button] <from Assets/Button.prefab>',
      '    Label [Text "Press"]',
      '    Icon',
    ]);
    assert.deepEqual(
      root.children.map(({ components }) => components[0].fields.m_SizeDelta.x),
      ['5', '100'],
    );
    for (const { components } of root.children)
      assert.equal(components[2].fields.m_TargetGraphic.fileID, components[1].id);
  });

  it('overrides lists, references and managed references', () => {
    const fieldsAfter = (...changes) =>
      read(prefab(instance(1000, BUTTON, { changes }))).components[2].fields;
    const grown = fieldsAfter([13, 'm_Calls.Array.data[2].m_Target', '', 77], [13, 'm_Calls.Array.size', 3]);
    assert.deepEqual(grown.m_Calls, [
      { m_Name: 'first' },
      { m_Name: 'second' },
      { m_Target: { fileID: '77' } },
    ]);
    const cut = fieldsAfter([13, 'm_Calls.Array.size', 1], [13, 'm_Calls.Array.data[1].m_Name', 'gone']);
    assert.deepEqual(cut.m_Calls, [{ m_Name: 'first' }]);
    assert.deepEqual(fieldsAfter([13, 'm_TargetGraphic', '']).m_TargetGraphic, { fileID: '0' });
    assert.equal(fieldsAfter([13, '__proto__.polluted', 1]).polluted, undefined);

    const managed = prefabOf({
      scripts: { Image: 'references:\n    RefIds:\n    - rid: 7\n      data: {speed: 1}' },
    });
    const root = read(prefab(instance(1000, BASE, { changes: [[12, 'managedReferences[7].speed', 2]] })), {
      [BASE]: managed,
    });
    assert.equal(root.components[1].fields.references.RefIds[0].data.speed, '2');
  });

  it('follows a chain of variants, by ids that are written nowhere', () => {
    const base = prefab(
      instance(5000, BUTTON, {
        changes: [
          [22, 'm_Text', 'Base'],
          [30, 'm_Name', 'Star'],
        ],
      }),
    );
    const root = read(prefab(instance(70000, BASE, { changes: [[nestedId(5000, 22), 'm_Text', 'Top']] })), {
      [BASE]: base,
    });
    assert.equal(
      treeOf(root),
      'A [Image, Button] <variant of Assets/Base.prefab>\n  Label [Text "Top"]\n  Star',
    );
  });

  it('removes and adds objects and components', () => {
    const root = read(
      prefab(
        instance(1000, BUTTON, {
          removedObjects: [20],
          removedComponents: [13],
          added: [
            [61, -1],
            [51, 0],
          ],
        }),
        stripped(1, 1000, 11),
        stripped(2, 1000, 30, 'GameObject'),
        object(50, 'First', { father: 1 }),
        object(60, 'Last', { father: 1 }),
        script(70, 2, 'RawImage'),
      ),
    );
    assert.equal(
      treeOf(root),
      'A [Image] <variant of Assets/Button.prefab>\n  First\n  Icon [RawImage]\n  Last',
    );
  });

  it('orders additions that an older file does not list', () => {
    const late = object(50, 'Late', { father: 1, order: 3 });
    const early = object(60, 'Early', { father: 1, order: 2 });
    const root = read(prefab(instance(1000, BUTTON), stripped(1, 1000, 11), late, early));
    assert.deepEqual(names(root), ['Label', 'Icon', 'Early', 'Late']);
  });

  it('lets one object stand for a model, and keeps what hangs from it', () => {
    const hero = instance(1000, 'Assets/Hero.fbx', { parent: 11, changes: [[100002, 'm_Name', 'Player']] });
    const root = read(
      prefab(
        object(10, 'A', { children: [1] }),
        hero,
        stripped(1, 1000, 400002),
        stripped(2, 1000, 400020),
        object(50, 'Sword', { father: 2 }),
      ),
      { 'Assets/Hero.fbx': Buffer.from([0, 255]) },
    );
    assert.equal(treeOf(root), 'A\n  Player <model, not read: Assets/Hero.fbx>\n    Sword');
  });

  it("names a project's own scripts, and takes their bases from the settings", () => {
    const scripts = {
      'Assets/Fancy.cs': '',
      'Assets/Flat.cs': '',
      noted: 'm_EditorClassIdentifier: Game::Shop.Cart',
      lost: '',
    };
    const root = read(prefabOf({ scripts }), {
      'Assets/Fancy.cs':
        "// namespace Wrong {\nnamespace Game { class Helper { char c = '}'; } namespace Ui { class Fancy {} } }",
      'Assets/Flat.cs': 'namespace Game.Views;\npublic class Flat {}',
      'package.json': JSON.stringify({
        puerstage: { prefabs: { scripts: { Fancy: 'Button', [guidOf('lost')]: 'UI.Image' } } },
      }),
    });
    assert.deepEqual(
      root.components.slice(1).map(({ type, base }) => [type, base]),
      [
        ['Game.Ui.Fancy', 'UnityEngine.UI.Button'],
        ['Game.Views.Flat', undefined],
        ['Shop.Cart', undefined],
        ['UnityEngine.MonoBehaviour', 'UnityEngine.UI.Image'],
      ],
    );
  });
});
