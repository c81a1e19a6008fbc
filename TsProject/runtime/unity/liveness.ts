/** Whether a Unity object exists. A destroyed one is still truthy in a script, and throws when it is used. */
export function isAlive<T extends CS.UnityEngine.Object>(object: T | null | undefined): object is T {
  return object != null && CS.UnityEngine.Object.op_Implicit(object);
}

/** Unity destroys at the end of the frame; deactivating first takes the object out of sight and reach now. */
export function destroy(gameObject: CS.UnityEngine.GameObject | undefined): void {
  if (!isAlive(gameObject)) return;
  gameObject.SetActive(false);
  CS.UnityEngine.Object.Destroy(gameObject);
}
