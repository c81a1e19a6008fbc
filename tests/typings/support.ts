import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { hasDotnet } from '../support/processes';
import { buildAssembly } from './stand-in';

/** For `before`: skips the suite where the .NET SDK is missing, except in CI. */
export function needsDotnet() {
  this.timeout(180_000);
  if (process.env.CI !== 'true' && !hasDotnet()) this.skip();
}

export const buildShapes = () => buildAssembly('tests/typings/Shapes');

const folders = [];
after(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content.constructor === Object ? JSON.stringify(content) : content);
  }
  return folder;
}

/** A folder that holds `files` until the tests end. An object is written as JSON. */
export function tempFolder(files = {}) {
  folders.push(mkdtempSync(join(tmpdir(), 'puerstage 試験 ')));
  return writeFiles(folders.at(-1), files);
}

/** What the strict compiler says of some files, declarations included. */
export function compile(files) {
  const folder = tempFolder(files);
  const options = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    lib: ['lib.es2020.d.ts'],
    types: [],
  };
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(folder, name)),
    options,
  );
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, start, messageText }) =>
        `${file?.text.slice(start, start + 60)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}
