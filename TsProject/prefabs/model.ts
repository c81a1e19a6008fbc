/** A serialized value. Unity's files have no scalar types, so every scalar stays a string. */
export type Field = string | Field[] | Fields;

export interface Fields {
  [name: string]: Field | undefined;
}

export interface PrefabComponent {
  /** What a `{ fileID }` in any field of the same tree refers to. */
  id: string;
  /** The full C# name. */
  readonly type: string;
  readonly fields: Fields;
}

/** A GameObject as Unity would load it: nested prefabs are expanded, and overrides applied. Plain data. */
export interface PrefabNode {
  id: string;
  name: string;
  /** `activeSelf`. */
  active: boolean;
  readonly components: PrefabComponent[];
  readonly children: PrefabNode[];
  /** On the root of a nested prefab: its file, from the project's folder. */
  source?: string;
}

/** `root` and all beneath it, in drawing order. */
export function nodesOf(root: PrefabNode): PrefabNode[] {
  const nodes: PrefabNode[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    for (const child of [...node.children].reverse()) pending.push(child);
  }
  return nodes;
}

export function asFields(field: Field | undefined): Fields {
  return typeof field === 'object' && !Array.isArray(field) ? field : {};
}

export function asList(field: Field | undefined): Field[] {
  return Array.isArray(field) ? field : [];
}

export function asText(field: Field | undefined): string {
  return typeof field === 'string' ? field : '';
}

/** The `fileID` of a reference. `'0'` is null. */
export function idOf(reference: Field | undefined): string {
  return asText(asFields(reference).fileID) || '0';
}
