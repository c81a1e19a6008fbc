/** What is saved of a guide, for each account. */
export interface Progress {
  /** The name of the step that is due, or '' if none is. */
  readonly step: string;
  /** The names of all the steps at the time, which tell a later build where that one stood. */
  readonly among: readonly string[];
  readonly hasStarted: boolean;
}

/** The index among today's `names` of the step that is due, or -1. */
export function indexDue({ step, among }: Progress, names: readonly string[]): number {
  if (step === '') return -1;
  if (names.includes(step)) return names.indexOf(step);
  // Steps with new names take the places of those that are gone, in order, after the last that the player passed.
  let index = 0;
  for (const passed of among.slice(0, among.indexOf(step))) {
    if (names.includes(passed)) index = names.indexOf(passed) + 1;
    else if (!among.includes(names[index] ?? '')) index++;
  }
  return index < names.length ? index : -1;
}
