// Writes Unity's files, in a throwaway project.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { KNOWN_SCRIPTS } from '../../TsProject/prefabs/known-scripts';

export const HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';

export const guidOf = (file) => createHash('sha1').update(file).digest('hex').slice(0, 32);
export const nestedId = (instance, id) => (BigInt(instance) ^ BigInt(id)) & 0x7fffffffffffffffn;
const list = (entries, indent) => entries.map((entry) => `\n${indent}- ${entry}`).join('') || ' []';

/** A MonoBehaviour. `script` is a uGUI class's short name, or the path of a .cs file. */
export function script(id, owner, script, fields = '') {
  const guid = [...KNOWN_SCRIPTS].find(([, type]) => type.endsWith(`.${script}`))?.[0] ?? guidOf(script);
  return `--- !u!114 &${id}
MonoBehaviour:
  m_GameObject: {fileID: ${owner}}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: ${guid}, type: 3}
${fields && `  ${fields}\n`}`;
}

/** The GameObject `id`. Its transform is `id + 1` and its scripts follow; `father` and `children` are transforms. */
export function object(id, name, { father = 0, children = [], scripts = {}, active = 1, order = 0 } = {}) {
  const at = (offset) => BigInt(id) + BigInt(offset);
  const components = Object.keys(scripts).map((_, place) => at(place + 2));
  return `--- !u!1 &${id}
GameObject:
  m_Component:${list(
    [at(1), ...components].map((part) => `component: {fileID: ${part}}`),
    '  ',
  )}
  m_Name: ${name}
  m_IsActive: ${active}
--- !u!224 &${at(1)}
RectTransform:
  m_GameObject: {fileID: ${id}}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children:${list(
    children.map((child) => `{fileID: ${child}}`),
    '  ',
  )}
  m_Father: {fileID: ${father}}
  m_RootOrder: ${order}
  m_SizeDelta: {x: 100, y: 100}
${Object.entries(scripts)
  .map(([type, fields], place) => script(components[place], id, type, fields))
  .join('')}`;
}

/** `changes` are `[target, path, value, objectReference]`; additions are `[addedObject, insertIndex]`. */
export function instance(
  id,
  source,
  { parent = 0, changes = [], removedObjects = [], removedComponents = [], added = [] } = {},
) {
  const inSource = (target) => `{fileID: ${target}, guid: ${guidOf(source)},\n        type: 3}`;
  const change = ([target, path, value, reference = 0]) =>
    `target: ${inSource(target)}\n      propertyPath: ${path}\n      value: ${value}\n      objectReference: {fileID: ${reference}}`;
  const addition = ([part, index]) => `insertIndex: ${index}\n      addedObject: {fileID: ${part}}`;
  return `--- !u!1001 &${id}
PrefabInstance:
  m_Modification:
    m_TransformParent: {fileID: ${parent}}
    m_Modifications:${list(changes.map(change), '    ')}
    m_RemovedComponents:${list(removedComponents.map(inSource), '    ')}
    m_RemovedGameObjects:${list(removedObjects.map(inSource), '    ')}
    m_AddedGameObjects:${list(added.map(addition), '    ')}
  m_SourcePrefab: ${inSource(100100000)}
`;
}

export function stripped(id, instanceId, sourceId, className = 'RectTransform') {
  return `--- !u!${className === 'GameObject' ? 1 : 224} &${id} stripped
${className}:
  m_CorrespondingSourceObject: {fileID: ${sourceId}, guid: 1, type: 3}
  m_PrefabInstance: {fileID: ${instanceId}}
`;
}

export const prefab = (...documents) => HEAD + documents.flat().join('');

/**
 * A prefab from a tree of `{ name, scripts, children }`, or `{ source, ...changes }` for an instance.
 * Objects get the ids 10, 20, 30... level by level.
 */
export function prefabOf(root) {
  const queue = [{ node: root, father: 0 }];
  const documents = [];
  for (const [place, { node, father }] of queue.entries()) {
    const id = (place + 1) * 10;
    const children = (node.children ?? []).map(
      (child) => queue.push({ node: child, father: id + 1 }) * 10 + 1,
    );
    // Far from the file's own ids and from each other, as Unity's random ones are.
    const far = BigInt(`0x${guidOf(`${node.source}${id}`).slice(0, 15)}`);
    documents.push(
      node.source
        ? instance(far, node.source, { ...node, parent: father }) + stripped(id + 1, far, 11)
        : object(id, JSON.stringify(node.name ?? 'Object'), { father, children, scripts: node.scripts }),
    );
  }
  return prefab(documents);
}

/** Writes `files`, each asset with its .meta, and gives the folder. */
export function writeProject(files, folder = mkdtempSync(join(tmpdir(), 'puerstage-'))) {
  for (const [file, content] of Object.entries(files)) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (/\.(prefab|cs|fbx)$/.test(file))
      writeFileSync(`${path}.meta`, `fileFormatVersion: 2\nguid: ${guidOf(file)}\n`);
  }
  return folder;
}

/** Gives a suite a `writeProject` whose folders are deleted after each test. */
export function useProjects() {
  const folders = [];
  afterEach(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true })));
  return (files) => folders[folders.push(writeProject(files)) - 1];
}
