import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocuments } from '../../TsProject/prefabs/documents';
import { KNOWN_SCRIPTS } from '../../TsProject/prefabs/known-scripts';

/** What Unity does not import, and what builds write, which is not kept. */
const SKIPPED = /\/\.|~$|^Assets\/(?:PuerStage|Gen)(?:\.meta)?$/;
const BUILT_IN = /^0{16}[def]0{15}$/;
const MAIN_OBJECTS = { prefab: '100100000', cs: '11500000' };
const ID_BITS = 0x7fffffffffffffffn;

/** Every missing or stray .meta, repeated GUID and broken reference in a project and our package within it. */
export function assetProblems(project) {
  const read = (path) => readFileSync(join(project, path), 'utf8');
  const walk = (folder) =>
    readdirSync(join(project, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return SKIPPED.test(path) ? [] : [path, ...(entry.isDirectory() ? walk(path) : [])];
    });
  const paths = ['Assets', 'Packages/com.puerstage.unity'].flatMap(walk);
  const problems = [];

  const assets = new Map();
  for (const path of paths) {
    const partner = path.endsWith('.meta') ? path.slice(0, -'.meta'.length) : `${path}.meta`;
    if (!existsSync(join(project, partner))) problems.push(`${partner} is missing`);
    if (!path.endsWith('.meta')) continue;
    const guid = /^guid: ([\da-f]{32})\r?$/m.exec(read(path))?.[1];
    if (!guid) problems.push(`${path} has no GUID`);
    else if (assets.has(guid)) problems.push(`${partner} has the GUID of ${assets.get(guid)}`);
    else assets.set(guid, partner);
  }

  const files = paths.filter((path) => /\.(?:prefab|unity)$/.test(path));
  const documents = new Map(files.map((file) => [file, parseDocuments(file, read(file))]));
  /** An object of a nested prefab goes by its own id, mixed with that of the instance. */
  const has = (file, id) =>
    documents.get(file).has(id) ||
    [...documents.get(file).values()].some(({ id: instance, fields }) => {
      const source = assets.get(fields.m_SourcePrefab?.['guid']);
      return documents.has(source) && has(source, String((BigInt(instance) ^ BigInt(id)) & ID_BITS));
    });
  const resolves = (file, { fileID, guid }) => {
    if (fileID === '0' || BUILT_IN.test(guid) || KNOWN_SCRIPTS.has(guid)) return true;
    if (guid === undefined) return documents.get(file).has(fileID);
    const target = assets.get(guid);
    if (target === undefined) return false;
    const main = MAIN_OBJECTS[target.split('.').pop()];
    return main === undefined || fileID === main || (documents.has(target) && has(target, fileID));
  };
  for (const [file, objects] of documents)
    for (const reference of [...objects.values()].flatMap(({ fields }) => referencesIn(fields)))
      if (!resolves(file, reference)) problems.push(`${file} refers to ${JSON.stringify(reference)}`);
  return problems;
}

function referencesIn(value) {
  if (typeof value !== 'object') return [];
  return 'fileID' in value ? [value] : Object.values(value).flatMap(referencesIn);
}
