import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { register } from '../../TsProject/cli/commands/generate';
import { readConfig } from '../../TsProject/cli/config';
import { Generation } from '../../TsProject/cli/generate/generation';
import { prefabOf, useProjects, writeProject } from '../prefabs/unity-files';

const SHOP = 'Assets/Resources/Shop.prefab';
const shop = (name) => ({ [SHOP]: prefabOf({ children: [{ name }] }) });

describe('puerstage generate', () => {
  const write = useProjects();
  function open(files, prefabs = {}) {
    const folder = write({ 'package.json': JSON.stringify({ puerstage: { prefabs } }), ...files });
    const output = join(folder, prefabs.output ?? 'TsProject/generated/prefabs.ts');
    return {
      folder,
      output,
      generation: new Generation(readConfig(folder)),
      text: () => readFileSync(output, 'utf8'),
    };
  }

  it("has left none of this project's files stale", () => {
    assert.deepEqual(
      new Generation(readConfig('.')).stale().map(({ path }) => path),
      [],
    );
  });

  it('rewrites no file that is up to date, even one checked out with CRLF', () => {
    const { generation, output, text } = open(shop('Buy'), { output: 'src/ui.ts' });
    assert.deepEqual(generation.update(), [output]);
    writeFileSync(output, `\ufeff${text().replaceAll('\n', '\r\n')}`);
    assert.deepEqual(generation.update(), []);
  });

  it('fails --check after a rename, and writes nothing', () => {
    const { generation, folder, text } = open(shop('Buy'));
    generation.update();
    writeProject(shop('Sell'), folder);
    const program = new Command();
    register(program);
    assert.throws(
      () => program.parse(['generate', '--check', '--project', folder], { from: 'user' }),
      /prefabs.ts is stale/,
    );
    assert.match(text(), /buy:/);
  });

  it('follows prefabs as they are saved, added and deleted', () => {
    const { generation, folder, text } = open(shop('Buy'));
    generation.update();
    writeProject(shop('Sell'), folder);
    generation.update([SHOP]);
    assert.match(text(), /sell:/);
    writeProject({ 'Assets/Bag.prefab': prefabOf({}) }, folder);
    generation.update(['Assets/Bag.prefab']);
    assert.match(text(), /BagPrefab/);
    rmSync(join(folder, SHOP));
    generation.update([SHOP]);
    assert.doesNotMatch(text(), /Shop/);
  });

  it('leaves out prefabs that have no UI', () => {
    const { generation, text } = open({
      'Assets/Rock.prefab': prefabOf({}).replace('RectTransform', 'Transform'),
    });
    generation.update();
    assert.doesNotMatch(text(), /Rock/);
  });

  it('names every prefab that it cannot read, and keeps the old file', () => {
    const { generation, folder, text } = open(shop('Buy'));
    generation.update();
    writeProject({ [SHOP]: '', 'Assets/B.prefab': '\0' }, folder);
    assert.throws(
      () => generation.update([SHOP, 'Assets/B.prefab']),
      /B.prefab is not.*\n.*Shop.prefab is damaged/,
    );
    assert.match(text(), /buy:/);
  });

  it("does not replace a user's own file", () => {
    const { generation, text } = open({ ...shop('Buy'), 'ui.ts': 'mine' }, { output: 'ui.ts' });
    assert.throws(() => generation.update(), /ui.ts was not written by/);
    assert.equal(text(), 'mine');
  });
});
