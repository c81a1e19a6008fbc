import { Shield } from '../bridge/ui';
import type { GameObject } from '../engine/objects';
import { Text } from '../engine/ui';

export function pathOf(node: GameObject): string {
  const names = node.transform.$lineage().map(({ name }) => name);
  return names.reverse().slice(2).join('/');
}

/** What a player sees: the active objects under `root`, with their texts. */
export function describeTree(root: GameObject): string {
  const depthOf = (node: GameObject): number => node.transform.$lineage().length;
  const lines = root.$subtree().flatMap((node) => {
    if (!node.activeInHierarchy) return [];
    const text = node.$find(Text)?.text;
    const indent = '  '.repeat(depthOf(node) - depthOf(root));
    return `${indent}${node.name}${text === undefined ? '' : ` ${JSON.stringify(text)}`}`;
  });
  return lines.join('\n');
}

/** Those whose name is the last of `path`, and that lie, at any depth, under each name before it. */
export function findAll(root: GameObject, path: string): GameObject[] {
  const wanted = path.split('/').reverse();
  return root.$subtree().filter((node) => {
    if (node.name !== wanted[0]) return false;
    let matched = 0;
    for (const { name } of node.transform.$lineage()) if (name === wanted[matched]) matched++;
    return matched === wanted.length;
  });
}

/** The backdrop or input blocker that lies over `target`, if one does. */
export function shieldOver(root: GameObject, target: GameObject): GameObject | undefined {
  const drawn = root.$subtree();
  return drawn.slice(drawn.indexOf(target) + 1).find((node) => node.$find(Shield) && node.activeInHierarchy);
}
