import { ProjectError } from '../prefabs/errors';

/** A mistake that the user can mend. It is printed without a stack. */
export class UserError extends Error {}

/** The system's refusals count too: its message names the path or port, and a stack would add nothing. */
export function isUserError(error: unknown): error is Error {
  return (
    error instanceof UserError ||
    error instanceof ProjectError ||
    (error instanceof Error && 'syscall' in error)
  );
}
