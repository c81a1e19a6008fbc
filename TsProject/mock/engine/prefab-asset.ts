import { asFields, asText, idOf, nodesOf, type PrefabComponent, type PrefabNode } from '../../prefabs/model';
import type { Resolve } from '../interop/values';
import { Behaviour } from './behaviour';
import { type Component, type ComponentClass, GameObject, type Transform } from './objects';
import { OpaqueAsset } from './unity-object';

/** The mock of the component class with this full C# name, if there is one. */
export type ComponentLookup = (type: string) => ComponentClass | undefined;

/** The asset that loading a prefab gives: objects that are in no scene, there to be instantiated. */
export function buildPrefabAsset(root: PrefabNode, lookUp: ComponentLookup): GameObject {
  const classOf = ({ type, base }: PrefabComponent): ComponentClass =>
    lookUp(type) ?? lookUp(base ?? '') ?? Behaviour;
  const parts = new Map<string, GameObject | Component>();
  const nodes = nodesOf(root);
  for (const { id, name, active, components } of nodes) {
    const [transform] = components;
    const gameObject = new GameObject(
      name,
      transform && (classOf(transform) as ComponentClass<Transform>),
      true,
    );
    gameObject.$active = active;
    parts.set(id, gameObject);
    for (const component of components) {
      const part = component === transform ? gameObject.transform : gameObject.$add(classOf(component));
      part.$serialized = component;
      parts.set(component.id, part);
    }
  }

  const resolve: Resolve = (reference, type) => {
    const [fileID, guid] = [idOf(reference), asText(asFields(reference).guid)];
    if (guid === '') return parts.get(fileID) instanceof type ? parts.get(fileID) : null;
    return type.prototype instanceof OpaqueAsset
      ? (Reflect.construct(type, ['', { guid, fileID }]) as unknown)
      : null;
  };
  const objectOf = ({ id }: PrefabNode): GameObject => parts.get(id) as GameObject;
  for (const node of nodes) {
    for (const child of node.children) objectOf(child).transform.$attachTo(objectOf(node).transform);
    for (const { id, fields } of node.components) (parts.get(id) as Component).$read(fields, resolve);
  }
  return objectOf(root);
}
