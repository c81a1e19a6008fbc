export interface GeneratedFile {
  /** Absolute. */
  readonly path: string;
  readonly text: string;
}

/** Gives all of its files. `changed` names the project's files that were saved, added or deleted since its last call. */
export type Generator = (changed: readonly string[]) => GeneratedFile[];
