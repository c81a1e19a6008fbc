import { Bool, instanceOf, ownCopy } from '../interop/values';
import { Component, type ComponentClass, GameObject, Transform } from './objects';
import { OpaqueAsset } from './opaque-asset';
import { rotationWithin } from './pose';
import { type Quaternion, QuaternionValue, Vector3 } from './structs';

/** `Object.Instantiate`, of a GameObject, one of its components, a material or a ScriptableObject. */
export function instantiate(original: unknown, parent?: Transform | null, inWorldSpace?: boolean): unknown;
export function instantiate(
  original: unknown,
  position: Vector3,
  rotation: Quaternion,
  parent?: Transform | null,
): unknown;
export function instantiate(original: unknown, ...place: unknown[]): unknown {
  const [position, rotation] = place[0] instanceof Vector3 ? place.splice(0, 2) : [];
  const [parent, inWorldSpace = false] = place;
  if (original == null) throw new Error('ArgumentException: the object to instantiate is null.');
  if (original instanceof OpaqueAsset && original.$clone)
    return Object.assign(original.$clone(), { name: `${original.name}(Clone)` });
  const { gameObject } =
    original instanceof Component ? original : instanceOf(GameObject, original, 'Instantiate');
  const under = parent == null ? null : instanceOf(Transform, parent, 'The parent of Instantiate').transform;
  const keepsWorldPose = Bool.take(inWorldSpace, 'Instantiate');
  const origin = new Error();
  const built = gameObject.$blueprint?.buildCopy(origin);
  const copies = built ? new Map([[original, built]]) : copyTree(gameObject, origin);
  const root = copies.get(gameObject) as GameObject;
  root.name += '(Clone)';
  if (keepsWorldPose) root.transform.SetParent(under, true);
  else root.transform.$attachTo(under);
  if (position) {
    const localRotation = rotationWithin(
      under?.$lineage() ?? [],
      QuaternionValue.take(rotation, 'Instantiate'),
    );
    Object.assign(root.transform, { position, localRotation });
  }
  root.$refresh();
  return copies.get(original);
}

/** The copy of each object and component. References inside the tree point to the copies. */
function copyTree(root: GameObject, origin: Error): Map<unknown, GameObject | Component> {
  const copies = new Map<unknown, GameObject | Component>();
  const nodes = root.$subtree();
  for (const node of nodes) {
    const { transform } = node;
    const copy = node.$copyAlone(transform.constructor as ComponentClass<Transform>, origin);
    if (node !== root) copy.transform.$attachTo(copies.get(transform.parent) as Transform);
    copies.set(node, copy);
    for (const part of node.$components) {
      copies.set(part, part === transform ? copy.transform : copy.$add(part.constructor as ComponentClass));
    }
  }
  const copyOf = (value: unknown): unknown =>
    typeof value === 'object' ? (copies.get(value) ?? ownCopy(value, copyOf)) : value;
  for (const node of nodes)
    for (const part of node.$components)
      (copies.get(part) as Component).$values.copyFrom(part.$values, copyOf);
  return copies;
}
