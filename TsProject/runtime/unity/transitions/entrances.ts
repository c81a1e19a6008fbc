import type { Scope } from '../../core/scope';
import { type Context, lineageOf } from '../../scenes/state/context';

/** At the start of its way in, a screen cannot be seen. Its transition waits there while its lists fill. */
export class Entrances {
  readonly #unseen = new Set<Context>();
  #holds = 0;

  /** Whether transitions that are yet to move must wait. */
  get isHeld(): boolean {
    return this.#holds > 0;
  }

  hold(scope: Scope): void {
    this.#holds++;
    scope.add(() => this.#holds--);
  }

  /** Notes that a screen is out of sight, until `scope` ends or the result is called. */
  conceal(context: Context, scope: Scope): () => void {
    this.#unseen.add(context);
    return scope.add(() => this.#unseen.delete(context));
  }

  isUnseen(context: Context): boolean {
    return lineageOf(context).some((each) => this.#unseen.has(each));
  }
}
