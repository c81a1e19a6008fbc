import { classOf, type PrefabComponent, type PrefabNode } from '../../prefabs/model';
import { MONO_BEHAVIOUR } from '../../prefabs/settings';

/** The component that stands for an object in `ui`. */
export interface MemberType {
  /** Its type in TypeScript. */
  readonly declared: string;
  /** The class that it is looked up by. For a project's subclass that is the base, which the mock also has. */
  readonly lookup: string;
}

export const RECT_TRANSFORM = 'UnityEngine.RectTransform';
export const TRANSFORM = 'UnityEngine.Transform';

const ui = (name: string): string => `UnityEngine.UI.${name}`;
const SELECTABLE = [ui('Selectable')];
const GRAPHIC = [ui('Graphic')];

/** What a view is likeliest to want of an object, best first. Each class is followed by its bases. */
const WANTED: readonly (readonly string[])[] = [
  ...['Button', 'Toggle', 'Slider', 'Dropdown', 'InputField'].map((name) => [ui(name), ...SELECTABLE]),
  ['TMPro.TMP_Dropdown', ...SELECTABLE],
  ['TMPro.TMP_InputField', ...SELECTABLE],
  [ui('ScrollRect')],
  SELECTABLE,
  ['TMPro.TextMeshProUGUI', 'TMPro.TMP_Text', ...GRAPHIC],
  ['TMPro.TextMeshPro', 'TMPro.TMP_Text', ...GRAPHIC],
  ...['Text', 'Image', 'RawImage'].map((name) => [ui(name), ...GRAPHIC]),
];

export function isRect(node: PrefabNode): boolean {
  return node.components[0]?.type === RECT_TRANSFORM;
}

/** `declared` holds the classes that the project's typings have. While there are none, Unity's own are assumed. */
export function memberTypeOf(node: PrefabNode, declared: ReadonlySet<string>): MemberType {
  const own = node.components.find(({ type, base }) => base === MONO_BEHAVIOUR && declared.has(type));
  if (own) return { declared: own.type, lookup: own.type };
  for (const lineage of WANTED) {
    const component = node.components.find((candidate) => classOf(candidate) === lineage[0]);
    const lookup = component && lineage.find((type) => declared.size === 0 || declared.has(type));
    if (component && lookup)
      return { declared: declared.has(component.type) ? component.type : lookup, lookup };
  }
  const transform = isRect(node) ? RECT_TRANSFORM : TRANSFORM;
  return { declared: transform, lookup: transform };
}

/** Whether `instance` has lost the component that stands for its `original`. */
export function lostComponent(
  original: PrefabNode,
  instance: PrefabNode,
  declared: ReadonlySet<string>,
): boolean {
  const isKept = ({ type }: PrefabComponent): boolean =>
    instance.components.some((kept) => kept.type === type);
  const remains = { ...original, components: original.components.filter(isKept) };
  return memberTypeOf(remains, declared).declared !== memberTypeOf(original, declared).declared;
}
