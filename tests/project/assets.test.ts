import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { guidOf, HEAD, object, script, useProjects } from '../prefabs/unity-files';
import { assetProblems } from './asset-problems';

describe("the project's Unity assets", () => {
  const write = useProjects();

  it('each have a .meta and a GUID of their own, and every reference resolves', () => {
    assert.deepEqual(assetProblems('.'), []);
  });

  it('include each scene of the build settings', () => {
    const settings = readFileSync('ProjectSettings/EditorBuildSettings.asset', 'utf8');
    const scenes = [...settings.matchAll(/path: (.+)\s+(guid: \w+)/g)];
    assert.ok(scenes.length > 0);
    for (const [, path, guid] of scenes) assert.ok(readFileSync(`${path}.meta`, 'utf8').includes(guid), path);
  });

  it('are held by a check that finds each kind of fault', () => {
    const project = write({
      'Packages/com.puerstage.unity/Bare/.keep': '',
      'Assets/A.prefab': HEAD + object(1, 'A', { children: [77] }) + script(9, 1, 'Gone.cs'),
      'Assets/Stray.meta': `guid: ${guidOf('Assets/A.prefab')}\n`,
    });
    assert.deepEqual(assetProblems(project), [
      'Assets/Stray is missing',
      'Assets/Stray has the GUID of Assets/A.prefab',
      'Packages/com.puerstage.unity/Bare.meta is missing',
      'Assets/A.prefab refers to {"fileID":"77"}',
      `Assets/A.prefab refers to {"fileID":"11500000","guid":"${guidOf('Gone.cs')}","type":"3"}`,
    ]);
  });

  it('are of the version of the npm package', () => {
    const versionIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;
    assert.equal(versionIn('Packages/com.puerstage.unity'), versionIn('.'));
  });
});
