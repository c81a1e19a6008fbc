import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { useProjects } from '../prefabs/unity-files';

/** Each as a chain of files. An import of types alone counts too: it ties two files together for their reader. */
function cyclesIn(folder) {
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => resolve(dirname(file), fileName))
      .flatMap((path) => [`${path}.ts`, join(path, 'index.ts')].find(existsSync) ?? []);
  const cycles = [];
  const done = new Set();
  const visit = (file, chain) => {
    if (chain.includes(file)) cycles.push([...chain.slice(chain.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const next of new Set(importsOf(file))) visit(next, [...chain, file]);
      done.add(file);
    }
  };
  for (const file of ts.sys.readDirectory(folder, ['.ts'])) visit(resolve(file), []);
  return cycles.map((cycle) => cycle.map((file) => relative(folder, file).replaceAll('\\', '/')).join(' > '));
}

describe('the source files', () => {
  const write = useProjects();

  it('import each other in no cycle', () => {
    assert.deepEqual(cyclesIn('TsProject'), []);
  });

  it('are held by a check that follows types, re-exports and folders', () => {
    const folder = write({ 'a.ts': "import type { B } from './b';", 'b/index.ts': "export * from '../a';" });
    assert.deepEqual(cyclesIn(folder), ['a.ts > b/index.ts > a.ts']);
  });
});
