import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { UnityProject } from '../../TsProject/prefabs/project';
import { findProject } from '../../TsProject/prefabs/scan';
import { prefabOf, useProjects, writeProject } from './unity-files';

const empty = prefabOf({});
const settings = (prefabs) => ({ 'package.json': `\ufeff${JSON.stringify({ puerstage: { prefabs } })}` });
const prefabsAt = (...files) => Object.fromEntries(files.map((file) => [file, empty]));

describe('a Unity project', () => {
  const write = useProjects();
  const open = (files) => new UnityProject(write(files));
  const keysOf = (project) => project.keys().map(([key]) => key);

  it('keys a prefab as Resources does, or else as Addressables does', () => {
    const project = open({
      ...prefabsAt('Assets/Resources/UI/Shop.prefab', 'Assets/UI/Bag.prefab', 'Packages/kit/Row.prefab'),
      'Packages/kit/package.json': '{ "name": "com.studio.kit" }',
    });
    assert.deepEqual(keysOf(project), [
      'UI/Shop',
      'Assets/UI/Bag.prefab',
      'Packages/com.studio.kit/Row.prefab',
    ]);
    assert.deepEqual([...project.resources()], [['UI/Shop', 'Assets/Resources/UI/Shop.prefab']]);
    assert.equal(project.prefabAt('ui/shop').name, 'Shop');
    assert.equal(project.prefabAt('Assets/UI/Bag.prefab').name, 'Bag');
    assert.equal(project.prefabAt('assets/ui/bag.prefab'), undefined);
  });

  it("keys prefabs by a studio's own rule", () => {
    const files = prefabsAt('Assets/Art/UI/Shop/Cart.prefab', 'Assets/Art/UIOld/Bag.prefab');
    const project = open({
      ...files,
      ...settings({ folders: ['.\\Assets\\Art\\UI\\'], key: 'ui/{relative}#{name}' }),
    });
    assert.deepEqual(keysOf(project), ['ui/Shop/Cart#Cart']);
  });

  it('refuses a key that two prefabs have', () => {
    const project = open(prefabsAt('Assets/A/Resources/Shop.prefab', 'Assets/B/Resources/shop.prefab'));
    assert.throws(() => project.prefabAt('Shop'), /A\/Resources\/Shop.prefab and Assets\/B.* same load key/);
  });

  it('passes over what Unity does not import, and finds sources in packages', () => {
    const [cached, linked] = ['Library/PackageCache/com.kit@1/Cached.prefab', 'Local/kit/Linked.prefab'];
    const project = open({
      ...prefabsAt(
        cached,
        linked,
        'Assets/Old~/A.prefab',
        'Assets/.git/B.prefab',
        'Assets/node_modules/C.prefab',
      ),
      ...prefabsAt('Assets/Editor/D.prefab', 'Temp/E.prefab'),
      'ProjectSettings/ProjectVersion.txt': '',
      'Packages/manifest.json': '{ "dependencies": { "com.local": "file:../Local/kit" } }',
      'Assets/Main.prefab': prefabOf({ children: [{ source: cached }, { source: linked }] }),
    });
    assert.deepEqual(keysOf(project), ['Assets/Main.prefab', 'Packages/com.local/Linked.prefab']);
    assert.deepEqual(
      project.prefab('Assets/Main.prefab').children.map(({ name }) => name),
      ['Cached', 'Linked'],
    );
  });

  it('follows linked folders, but not in circles', () => {
    const folder = write(prefabsAt('Assets/Own.prefab'));
    symlinkSync(write(prefabsAt('Shared.prefab')), join(folder, 'Assets/Art'), 'junction');
    symlinkSync(join(folder, 'Assets'), join(folder, 'Assets/Again'), 'junction');
    symlinkSync(join(folder, 'Nowhere'), join(folder, 'Assets/Broken'), 'junction');
    assert.deepEqual(keysOf(new UnityProject(folder)), ['Assets/Art/Shared.prefab', 'Assets/Own.prefab']);
  });

  it('is found from the path of a prefab', () => {
    const folder = write({
      ...prefabsAt('Game/Assets/Kit/Assets/A.prefab', 'Kit/UI/B.prefab'),
      'Game/Assets/Kit/Assets.meta': '',
      'Kit/package.json': '{}',
    });
    assert.equal(findProject(join(folder, 'Game/Assets/Kit/Assets/A.prefab')), join(folder, 'Game'));
    assert.equal(findProject(join(folder, 'Kit/UI/B.prefab')), join(folder, 'Kit'));
  });

  it('reads again only a saved prefab and those that are built on it', () => {
    const [inner, middle, outer, other] = ['Inner', 'Middle', 'Outer', 'Other'].map(
      (name) => `Assets/${name}.prefab`,
    );
    const project = open({
      ...prefabsAt(inner, other),
      [middle]: prefabOf({ source: inner }),
      [outer]: prefabOf({ source: middle }),
    });
    const [, untouched] = [project.prefab(outer), project.prefab(other)];
    writeProject({ [inner]: prefabOf({ children: [{ name: 'New' }] }) }, project.folder);
    project.refresh([join(project.folder, inner)]);
    assert.equal(project.prefab(outer).children[0].name, 'New');
    assert.equal(project.prefab(other), untouched);
  });

  for (const [wrong, message] of [
    [{ folder: [] }, /prefabs.folder\. The settings there are folders/],
    [{ folders: 'Assets' }, /must be a list/],
    [{ folders: ['Assets/Typo'] }, /Assets\/Typo holds no prefab/],
    [{ key: 'ui/{nmae}' }, /\{path\}, \{relative\} or \{name\}/],
    [{ scripts: { Fancy: 'Buton' } }, /scripts\["Fancy"\].*"Buton"/],
    [{ output: 'generated' }, /\.ts file/],
  ]) {
    it(`explains the wrong setting ${JSON.stringify(wrong)}`, () =>
      assert.throws(() => open(settings(wrong)).keys(), message));
  }
});
