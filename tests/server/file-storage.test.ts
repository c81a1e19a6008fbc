import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileStorage } from 'puerstage/server';

describe('fileStorage', () => {
  let root, folder, storage;
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'puerstage-'));
    folder = join(root, 'players');
    storage = fileStorage(folder);
  });
  afterEach(() => rmSync(root, { recursive: true }));

  it('merges changes, and finds them after a restart', async () => {
    await storage.save(
      'ada',
      new Map([
        ['a', '1'],
        ['__proto__', '2'],
      ]),
    );
    await storage.save(
      'ada',
      new Map([
        ['a', undefined],
        ['b', '🗡'],
      ]),
    );
    assert.deepEqual(
      await fileStorage(folder).load('ada'),
      new Map([
        ['__proto__', '2'],
        ['b', '🗡'],
      ]),
    );
  });

  it('gives every id a file of its own inside the folder', async () => {
    const ids = ['../up', 'ada', 'ADA', 'CON', 'x'.repeat(500), '\ud800', '\ud801'];
    for (const [i, id] of ids.entries()) await storage.save(id, new Map([['n', `${i}`]]));
    for (const [i, id] of ids.entries()) assert.equal((await storage.load(id)).get('n'), `${i}`);
    assert.deepEqual(readdirSync(root), ['players']);
    assert.equal(readdirSync(folder).length, ids.length);
  });

  it('reads a file with a BOM, and takes neither a broken nor a newer one for a new player', async () => {
    await storage.save('ada', new Map([['a', '1']]));
    const file = join(folder, readdirSync(folder)[0]);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}\r\n`);
    assert.equal((await storage.load('ada')).get('a'), '1');
    for (const text of ['{"format":1,"ent', '{"format":2,"entries":{}}']) {
      writeFileSync(file, text);
      await assert.rejects(storage.load('ada'), /cannot be read/);
      await assert.rejects(storage.save('ada', new Map()), /cannot be read/);
      assert.equal(readFileSync(file, 'utf8'), text);
    }
  });
});
