import assert from 'node:assert/strict';
import { createPreviewSite } from '../../TsProject/cli/dev/preview-site';
import { guidOf, prefabOf, useProjects } from '../prefabs/unity-files';

describe("the preview's site, asked for a file by its GUID", () => {
  const write = useProjects();

  it('serves one that a served prefab refers to, and no other', async () => {
    const reference = (file) => `{fileID: 10, guid: ${guidOf(file)}, type: 3}`;
    const fields = `cells: [{cell: ${reference('Assets/Cell.prefab')}}]\n  keys: ${reference('Assets/keys.txt')}`;
    const project = write({
      'Assets/Resources/Shop.prefab': prefabOf({ scripts: { 'Assets/Shop.cs': fields } }),
      'Assets/Cell.prefab': prefabOf({}),
      'Assets/keys.txt': 'referred',
      'Assets/other.txt': 'private',
      'Assets/other.txt.meta': `guid: ${guidOf('Assets/other.txt')}\n`,
      'Assets/keys.txt.meta': `guid: ${guidOf('Assets/keys.txt')}\n`,
    });
    const site = createPreviewSite({ project, settings: {} });
    const referred = async (file) => JSON.parse((await site.serve(`/referred/${guidOf(file)}`)).body).others;

    assert.equal(await referred('Assets/Cell.prefab'), undefined);
    await site.serve('/assets/Shop');
    assert.equal((await referred('Assets/Cell.prefab'))[0].prefab.name, 'Cell');
    assert.equal((await referred('Assets/keys.txt'))[0].text, 'referred');
    assert.equal(await referred('Assets/other.txt'), undefined);
  });
});
