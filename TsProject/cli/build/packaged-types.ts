import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../errors';
import type { CsType } from '../typings/catalog';
import { readJson, writeIfChanged } from '../typings/output';
import { PACKAGE_ROOT, RUNS_FROM_SOURCE } from './installation';
import { locate } from './locate';
import { loadProgram } from './type-check';
import { Usage } from './usage';

// The type checker cannot see into a package of compiled JavaScript, so such a package lists the C# types it uses.
const LIST_NAME = 'cs-types.json';
const FORMAT = 1;

/** The list that speaks for a compiled file: the nearest one in a folder above it, within its package. */
export function findTypeList(file: string): string | undefined {
  for (
    let folder = dirname(file);
    folder !== dirname(folder) && !folder.endsWith('node_modules');
    folder = dirname(folder)
  ) {
    if (existsSync(join(folder, LIST_NAME))) return join(folder, LIST_NAME);
  }
  return undefined;
}

export function readTypeList(file: string): CsType[] {
  const { format, types } = readJson(file) as { format: number; types: CsType[] };
  if (format === FORMAT) return types;
  throw new UserError(
    `${file} is in format ${format}, and this puerstage reads format ${FORMAT}. Update the older of the two.`,
  );
}

export function runtimeTypes(): CsType[] {
  return RUNS_FROM_SOURCE ? typesInSources() : readTypeList(join(PACKAGE_ROOT, 'dist', LIST_NAME));
}

function typesInSources(): CsType[] {
  const { program } = loadProgram(join(PACKAGE_ROOT, 'TsProject/runtime/index.ts'));
  const { types, catalog } = new Usage(program);
  return locate([...types.keys()].sort(), catalog, PACKAGE_ROOT);
}

/** A step of packing this package: writes the runtime's list into the folder of its compiled files. */
export function writeRuntimeTypes(dist: string): void {
  writeIfChanged(
    join(dist, LIST_NAME),
    `${JSON.stringify({ format: FORMAT, types: typesInSources() }, null, 2)}\n`,
  );
}
