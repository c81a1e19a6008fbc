import { ProjectError } from '../prefabs/errors';

/** A mistake that the user can mend. It is printed without a stack. */
export class UserError extends Error {}

export function isUserError(error: unknown): error is Error {
  return error instanceof UserError || error instanceof ProjectError;
}
