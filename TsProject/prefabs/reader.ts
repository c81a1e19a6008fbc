import { basename } from 'node:path';
import { parseDocuments, type UnityDocument } from './documents';
import { KNOWN_SCRIPTS } from './known-scripts';
import {
  asFields,
  asList,
  asText,
  type Fields,
  idOf,
  nodesOf,
  type PrefabComponent,
  type PrefabNode,
} from './model';

/** What the reader needs of the project around a file. */
export interface Surroundings {
  read(file: string): string;
  fileOf(guid: string): string | undefined;
  prefab(file: string): PrefabNode;
}

export function readPrefab(project: Surroundings, file: string): PrefabNode {
  const documents = new Map(parseDocuments(project.read(file)).map((document) => [document.id, document]));
  const get = (id: string): UnityDocument => {
    const document = documents.get(id);
    if (!document) throw new Error(`${file} refers to the object ${id}, which it does not hold.`);
    return document;
  };
  const nodeOf = (transform: UnityDocument): PrefabNode => {
    if (transform.isStripped) return expand(project, get(idOf(transform.fields.m_PrefabInstance)), file);
    const { id, fields } = get(idOf(transform.fields.m_GameObject));
    return {
      id,
      name: asText(fields.m_Name),
      active: fields.m_IsActive !== '0',
      components: asList(fields.m_Component).map((entry) =>
        componentOf(project, get(idOf(asFields(entry).component))),
      ),
      children: asList(transform.fields.m_Children).map((child) => nodeOf(get(idOf(child)))),
    };
  };
  const root = [...documents.values()].find(({ fields }) => fields.m_Father && idOf(fields.m_Father) === '0');
  if (!root) throw new Error(`${file} has no root object.`);
  return { ...nodeOf(root), name: basename(file, '.prefab') };
}

function componentOf(project: Surroundings, { id, className, fields }: UnityDocument): PrefabComponent {
  if (className !== 'MonoBehaviour') return { id, type: `UnityEngine.${className}`, fields };
  const guid = asText(asFields(fields.m_Script).guid);
  return { id, type: KNOWN_SCRIPTS.get(guid) ?? basename(project.fileOf(guid) ?? guid, '.cs'), fields };
}

/** A nested prefab, with its overrides, and with the ids that it has in the outer file. */
function expand(project: Surroundings, instance: UnityDocument, outer: string): PrefabNode {
  const guid = asText(asFields(instance.fields.m_SourcePrefab).guid);
  const source = project.fileOf(guid);
  if (source === undefined)
    throw new Error(`${outer} holds an instance of a prefab that is missing (${guid}).`);
  const outerId = (id: string): string => String((BigInt(instance.id) ^ BigInt(id)) & 0x7fffffffffffffffn);
  const root = JSON.parse(JSON.stringify(project.prefab(source)), (key, value: unknown) => {
    const fields = asFields(value as Fields);
    if (idOf(fields) !== '0' && !fields.guid) return { fileID: outerId(idOf(fields)) };
    return key === 'id' && typeof value === 'string' ? outerId(value) : value;
  }) as PrefabNode;

  const parts = new Map(
    nodesOf(root).flatMap((node) => [node, ...node.components].map((part) => [part.id, part])),
  );
  for (const change of asList(asFields(instance.fields.m_Modification).m_Modifications).map(asFields)) {
    const target = parts.get(outerId(idOf(change.target)));
    if (target) override(target, asText(change.propertyPath), asText(change.value));
  }
  return { ...root, source };
}

function override(target: PrefabNode | PrefabComponent, path: string, value: string): void {
  if ('fields' in target) {
    const steps = path.split('.');
    const last = steps.pop() ?? '';
    steps.reduce((fields, step) => (fields[step] = asFields(fields[step])), target.fields)[last] = value;
  } else if (path === 'm_Name') {
    target.name = value;
  } else if (path === 'm_IsActive') {
    target.active = value !== '0';
  }
}
