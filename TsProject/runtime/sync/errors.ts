/**
 * The request had no answer. Unless this is a `RequestNotSent`, it may have been applied, or may yet be. The models
 * will show it either way: do not assume that it was not.
 */
export class OutcomeUnknown extends Error {
  override readonly name: string = 'OutcomeUnknown';

  constructor(request: string, reason: string) {
    super(`The outcome of '${request}' is unknown: ${reason}. Check the models before asking again.`);
  }
}

/**
 * The request never left the device, so it was not applied and may be asked again. It is a kind of `OutcomeUnknown`,
 * so that one check catches every request that had no answer: test for this one first.
 */
export class RequestNotSent extends OutcomeUnknown {
  override readonly name = 'RequestNotSent';

  constructor(request: string, reason: string) {
    super(request, reason);
    this.message = `'${request}' was never sent, and so was not applied: ${reason}.`;
  }
}

/** The request was not applied, for a reason other than the game's rules. */
export class RequestFailed extends Error {
  override readonly name = 'RequestFailed';

  constructor(request: string, reason: string) {
    super(`'${request}' was not applied: ${reason}.`);
  }
}
