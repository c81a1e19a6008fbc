import type ts from 'typescript';

/** The nodes themselves and all that is within them, outer ones first. */
export function nodesIn(...roots: ts.Node[]): ts.Node[] {
  const nodes = [...roots];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}
