import { nodesOf, type PrefabNode } from '../../prefabs/model';
import { componentClassOf } from './namespace';
import { type Component, type ComponentClass, GameObject, type Transform } from './objects';
import { Serialized } from './serialized';

/** The asset that loading a prefab gives: objects that are in no scene, there to be instantiated. */
export function buildPrefabAsset(root: PrefabNode): GameObject {
  const parts = new Map<string, GameObject | Component>();
  const nodes = nodesOf(root);
  for (const { id, name, active, components } of nodes) {
    const [transform, ...others] = components;
    const transformClass = componentClassOf(transform?.type ?? '') as ComponentClass<Transform> | undefined;
    const gameObject = new GameObject(name, transformClass, true);
    gameObject.SetActive(active);
    parts.set(id, gameObject).set(transform?.id ?? '', gameObject.transform);
    for (const component of others) {
      const mocked = componentClassOf(component.type);
      if (mocked) parts.set(component.id, gameObject.$add(mocked));
    }
  }
  const objectOf = ({ id }: PrefabNode): GameObject => parts.get(id) as GameObject;
  for (const node of nodes) {
    for (const child of node.children) objectOf(child).transform.SetParent(objectOf(node).transform);
    for (const { id, fields } of node.components) {
      (parts.get(id) as Component | undefined)?.$read?.(new Serialized(fields, parts));
    }
  }
  return objectOf(root);
}
