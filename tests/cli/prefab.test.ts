import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { outlineOf, treeOf } from '../../TsProject/cli/prefab/describe';
import { UnityProject } from '../../TsProject/prefabs/project';
import { guidOf, prefabOf, useProjects } from '../prefabs/unity-files';

function puerstage(cwd, ...parameters) {
  const node = ['-C', 'puerstage-source', '-r', require.resolve('ts-node/register/transpile-only')];
  const env = { ...process.env, TS_NODE_PROJECT: resolve('tsconfig.json') };
  return spawnSync(process.execPath, [...node, resolve('TsProject/cli/main.ts'), ...parameters], {
    cwd,
    env,
    encoding: 'utf8',
  });
}

describe('puerstage prefab', () => {
  const write = useProjects();

  it('prints JSON from any folder, with no package.json, even for a sample that Unity hides', () => {
    const label = 'Packages/kit/Samples~/Parts/Label.prefab';
    const folder = write({
      [label]: prefabOf({ scripts: { TextMeshProUGUI: 'm_text: "\\u4F60\\u597D"' } }),
      'Packages/kit/Samples~/UI/Shop.prefab': prefabOf({
        children: [{ source: label, changes: [[10, 'm_IsActive', 0]] }],
      }),
    });
    const { stdout, stderr } = puerstage(
      join(folder, 'Packages/kit/Samples~/UI'),
      'prefab',
      'Shop.prefab',
      '--json',
    );
    assert.equal(stderr, '');
    const rect = { type: 'UnityEngine.RectTransform' };
    assert.deepEqual(JSON.parse(stdout), {
      name: 'Shop',
      active: true,
      components: [rect],
      children: [
        {
          name: 'Label',
          active: false,
          components: [rect, { type: 'TMPro.TextMeshProUGUI', text: '你好' }],
          children: [],
        },
      ],
    });
  });

  it('gives a model the same four fields as any object', () => {
    const folder = write({ 'Hero.fbx': '', 'A.prefab': prefabOf({ source: 'Hero.fbx' }) });
    const outline = outlineOf(new UnityProject(folder).prefab('A.prefab'));
    assert.deepEqual(Object.keys(outline), ['name', 'active', 'components', 'children']);
  });

  it('tells apart the classes of one DLL, and knows the script that is built into Unity', () => {
    const text = prefabOf({ scripts: { Label: 'm_Text: Hi', Gauge: '', Panel: '' } })
      .replace(`11500000, guid: ${guidOf('Label')}`, '-7, guid: d11')
      .replace(`11500000, guid: ${guidOf('Gauge')}`, '8, guid: d11')
      .replace(`11500000, guid: ${guidOf('Panel')}`, '19102, guid: 0000000000000000e000000000000000');
    const settings = JSON.stringify({ puerstage: { prefabs: { scripts: { 'd11/-7': 'Text' } } } });
    const root = new UnityProject(write({ 'A.prefab': text, 'package.json': settings })).prefab('A.prefab');
    assert.equal(treeOf(root), 'A [unknown script d11/-7 "Hi", unknown script d11/8, UIDocument]');
  });

  it('fails with one line, and no stack', () => {
    const folder = write({ 'Assets/A.prefab': 'version https://git-lfs.github.com/spec/v1\n' });
    const { status, stderr } = puerstage('.', 'prefab', 'Assets/A.prefab', '--project', folder);
    assert.equal(status, 1);
    assert.match(stderr, /^Assets\/A.prefab is a Git LFS pointer.*\n$/);
  });

  it('keeps each name on its own line, and prints the deepest tree that can be read', () => {
    const deep = Array(999)
      .fill(0)
      .reduce((child) => ({ children: [child] }), { name: 'a\n\x1b[2Jb' });
    const root = new UnityProject(write({ 'A.prefab': prefabOf(deep) })).prefab('A.prefab');
    assert.equal(treeOf(root).split('\n').at(-1).trim(), 'a\\u000a\\u001b[2Jb');
    assert.equal(JSON.stringify(outlineOf(root)).match(/"name"/g).length, 1000);
  });
});
