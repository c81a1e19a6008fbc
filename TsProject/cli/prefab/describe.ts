import { asText, classOf, type PrefabComponent, type PrefabNode } from '../../prefabs/model';
import { escapeControls } from '../escapes';

/** What `puerstage prefab --json` prints. */
interface Outline {
  readonly name: string;
  readonly active: boolean;
  readonly components: readonly { readonly type: string; readonly text?: string }[];
  readonly children: readonly Outline[];
}

const TEXT_FIELDS = new Map([
  ['UnityEngine.UI.Text', 'm_Text'],
  ['TMPro.TextMeshProUGUI', 'm_text'],
]);
/** Nearly every object has these, so the tree is clearer without them. */
const UNREMARKABLE = /^UnityEngine\.(?:Transform|RectTransform|CanvasRenderer)$/;

export function outlineOf(node: PrefabNode): Outline {
  return {
    name: node.name,
    active: node.active,
    components: node.components.map((component) => ({ type: component.type, text: textOf(component) })),
    children: node.children.map(outlineOf),
  };
}

/** One line for each object. */
export function treeOf(root: PrefabNode): string {
  const lines: string[] = [];
  const pending = [{ node: root, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next;
    // A name must not start a line of its own, or steer the terminal.
    lines.push('  '.repeat(depth) + escapeControls(describe(node, depth === 0)));
    for (const child of node.children.toReversed()) pending.push({ node: child, depth: depth + 1 });
  }
  return lines.join('\n');
}

function describe({ name, active, components, source, model }: PrefabNode, isRoot: boolean): string {
  const shown = components.filter(({ type }) => !UNREMARKABLE.test(type)).map(describeComponent);
  const origin = source === model ? 'model, not read:' : isRoot ? 'variant of' : 'from';
  return [
    name || '""',
    !active && '(inactive)',
    shown.length > 0 && `[${shown.join(', ')}]`,
    source && `<${origin} ${source}>`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeComponent(component: PrefabComponent): string {
  const { type, unknownScript } = component;
  const name =
    unknownScript === undefined
      ? type.replace(/^(?:UnityEngine|TMPro)\.(?:\w+\.)*/, '')
      : `unknown script ${unknownScript}`.trim();
  const text = textOf(component);
  return text === undefined ? name : `${name} ${JSON.stringify(text)}`;
}

function textOf(component: PrefabComponent): string | undefined {
  const field = TEXT_FIELDS.get(classOf(component));
  return field && asText(component.fields[field]);
}
