/** The request may have been applied, or may yet be. The models will show it either way: do not assume that it was not. */
export class OutcomeUnknown extends Error {
  override readonly name = 'OutcomeUnknown';

  constructor(request: string, reason: string) {
    super(`The outcome of '${request}' is unknown: ${reason}. Check the models before asking again.`);
  }
}

/** The request was not applied, for a reason other than the game's rules. */
export class RequestFailed extends Error {
  override readonly name = 'RequestFailed';

  constructor(request: string, reason: string) {
    super(`'${request}' was not applied: ${reason}.`);
  }
}
