import { Cancelled, explain, isPromise } from '../core/errors';
import type { Scope } from '../core/scope';
import type { Backstage } from './backstage';
import { type Context, flatten } from './context';
import type { Destination, Guard } from './guards';
import type { LiveScreen } from './live-screen';
import type { Navigator } from './navigation';

export interface Ruling {
  /** The trees before the first that was refused, less any layers that were. */
  readonly admitted: Context[];
  /** Why the next one was refused, if one was. */
  readonly refusal?: false | Destination;
  /** Whether the guard that refused had put a question to the player. */
  readonly hasAsked?: boolean;
}

/** Puts contexts to the game's guards, and then to their own screens'. */
export class Gate {
  constructor(
    private readonly backstage: Backstage,
    private readonly guards: readonly Guard[],
    private readonly ask: Navigator['ask'],
  ) {}

  /** While no guard is async `proceed` is called before this returns, so requests keep their order. */
  async check<T>(
    trees: readonly Context[],
    turn: Scope,
    proceed: (ruling: Ruling) => Promise<T>,
    asker?: LiveScreen,
  ): Promise<T> {
    const { registry, services } = this.backstage;
    const get: typeof services.get = (token) => services.get(token);
    for (const [index, tree] of trees.entries()) {
      const dropped = new Set<Context | undefined>();
      for (const context of flatten(tree)) {
        if (context !== tree && dropped.has(context.parent)) dropped.add(context);
        const { route, guards } = registry.get(context.name);
        for (const guard of dropped.has(context) ? [] : [...this.guards, ...guards]) {
          let verdict;
          let hasAsked = false;
          const ask: Navigator['ask'] = (...question) => {
            hasAsked = true;
            // On the scene, the question would lie beneath the screen that waits for its answer.
            const isAbove = asker?.group !== undefined && !asker.isClosing && !asker.isLeaving;
            return isAbove ? asker.navigator.ask(...question) : this.ask(...question);
          };
          try {
            verdict = guard({ route, data: context.data, get, ask });
            if (isPromise(verdict)) verdict = await turn.wait(verdict);
            checkVerdict(verdict);
          } catch (thrown) {
            throw thrown instanceof Cancelled
              ? thrown
              : explain(`Screen '${route.name}' failed in a guard`, thrown);
          }
          if (verdict === true) continue;
          if (context === tree)
            return proceed({ admitted: trees.slice(0, index), refusal: verdict, hasAsked });
          dropped.add(context);
          context.parent?.removeChild(context);
          break;
        }
      }
    }
    return proceed({ admitted: [...trees] });
  }
}

/** A guard that forgets to return must not pass for one that allows. */
function checkVerdict(verdict: unknown): void {
  if (typeof verdict === 'boolean' || (verdict instanceof Object && 'route' in verdict)) return;
  throw new Error(`it returned ${typeof verdict}. Return true, false or redirect(...).`);
}
