/** A mistake that the user can mend. It is printed without a stack. */
export class UserError extends Error {}
