// TextMeshPro works a text out only as the canvases are updated, so until then it describes the text before.
import { world } from '../../world';
import type { Label } from './label';

/** For each label whose text was changed: the text before, and whether the canvases have been updated since. */
const changes = new WeakMap<Label, { readonly before: string | null; isDue: boolean }>();

function pendingChange(label: Label): { readonly before: string | null } | undefined {
  const change = changes.get(label);
  return change?.isDue && label.isActiveAndEnabled ? undefined : change;
}

export function noteTextChange(label: Label): void {
  if (pendingChange(label)) return;
  const change = { before: label.text, isDue: false };
  changes.set(label, change);
  world().layout.after.add(() => (change.isDue = true));
}

export function updateMesh(label: Label): void {
  changes.delete(label);
}

/** The text that was last worked out. */
export function textInMesh(label: Label): string | null {
  const change = pendingChange(label);
  return change ? change.before : label.text;
}
