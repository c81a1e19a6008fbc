import { isAlive } from './liveness';

/** A C# class, such as `CS.UnityEngine.UI.Button`. */
export type CsClass<T> = { readonly prototype: T };

export function typeOf(type: CsClass<unknown>): CS.System.Type {
  return puer.$typeof(type as new () => unknown);
}

export function findComponent<T extends CS.UnityEngine.Component>(
  holder: CS.UnityEngine.GameObject | CS.UnityEngine.Component,
  type: CsClass<T>,
): T | undefined {
  const component = holder.GetComponent(typeOf(type)) as T | null;
  // In the editor a miss can be a placeholder rather than null.
  return isAlive(component) ? component : undefined;
}

export function ensureComponent<T extends CS.UnityEngine.Component>(
  gameObject: CS.UnityEngine.GameObject,
  type: CsClass<T>,
): T {
  return findComponent(gameObject, type) ?? (gameObject.AddComponent(typeOf(type)) as T);
}

/** Copies `original` under `parent`, keeping its local pose and its name. */
export function instantiate(
  original: CS.UnityEngine.GameObject,
  parent: CS.UnityEngine.Transform,
): CS.UnityEngine.GameObject {
  const copy = CS.UnityEngine.Object.Instantiate(original, parent, false) as CS.UnityEngine.GameObject;
  copy.name = original.name;
  return copy;
}
