/** A file of the project cannot be used. The message names the file, what is wrong and what to do. */
export class ProjectError extends Error {
  constructor(
    readonly file: string,
    problem: string,
  ) {
    super(`${file} ${problem}`);
  }
}

export function damaged(file: string, problem: string): ProjectError {
  return new ProjectError(
    file,
    `is damaged: ${problem}. Restore it from version control, or mend it in Unity and save it again.`,
  );
}
