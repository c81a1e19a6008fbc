/** Every key but 'missing' loads a root with a button and a slot. */
export function probePrefab(key) {
  const node = (name, types = [], children = []) => ({
    id: name,
    name,
    active: true,
    components: ['RectTransform', ...types].map((type) => ({
      id: `${name}.${type}`,
      type: `UnityEngine.${type}`,
      fields: {},
    })),
    children,
  });
  return key === 'missing'
    ? undefined
    : node(key, [], [node('Button', ['UI.Image', 'UI.Button']), node('Slot')]);
}
