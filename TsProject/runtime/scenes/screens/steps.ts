import { Cancelled, type ErrorHandler, explain, isolate, isPromise, report } from '../../core/errors';
import type { Clock } from '../../core/clock';
import type { Scope } from '../../core/scope';
import type { TimeLimits } from '../routes/options';
import type { Progress } from '../routes/transition';

/** The first frame after a suspension can be hours long; it counts as this many seconds. */
export const LONGEST_FRAME = 0.1;

/** Runs the steps of one screen's life, so that every failure names the screen and the step. */
export class Steps {
  constructor(
    private readonly name: string,
    private readonly scope: Scope,
    private readonly clock: Clock,
    private readonly limits: TimeLimits,
    private readonly onError: ErrorHandler,
  ) {}

  /** The same for a widget of this screen. */
  within(name: string, scope: Scope): Steps {
    return new Steps(name, scope, this.clock, this.limits, this.onError);
  }

  /** A step that the screen cannot do without: it throws. An async one is not awaited. */
  require<T>(step: string, run: () => T): T {
    try {
      const result = run();
      if (isPromise(result)) this.observe(step, () => result);
      return result;
    } catch (thrown) {
      throw this.#failure(step, thrown);
    }
  }

  /** A step whose failure is reported and stops nothing. */
  observe(step: string, run: () => unknown): void {
    isolate(this.errorHandler(step), run);
  }

  errorHandler(step: string): ErrorHandler {
    return (error) => this.report(this.#failure(step, error));
  }

  /** Reports what a step threw, where nobody is left to catch it. */
  report(failure: unknown): void {
    report(this.onError, failure);
  }

  /** Awaits a loading step, and rejects if it fails or stalls. */
  async load(step: string, progress: Progress, run: (progress: Progress) => unknown): Promise<void> {
    let furthest = 0;
    await this.#limit(step, 'load', (scope, restart) =>
      run((fraction) => {
        if (scope.isEnded || !(fraction > furthest)) return;
        furthest = fraction;
        restart();
        progress(Math.min(fraction, 1));
      }),
    );
    if (furthest < 1) progress(1);
  }

  /** Awaits an animation. One that fails or stalls is reported, and jumps to its end. */
  async animate<Motion>(
    step: string,
    motion: Motion,
    run: (move: Motion & { scope: Scope }) => unknown,
  ): Promise<void> {
    try {
      await this.#limit(step, 'animation', (scope) => run({ scope, ...motion }));
    } catch (thrown) {
      this.report(thrown);
    }
  }

  async #limit(
    step: string,
    kind: keyof TimeLimits,
    run: (scope: Scope, restart: () => void) => unknown,
  ): Promise<void> {
    if (this.scope.isEnded) throw new Cancelled();
    const scope = this.scope.child();
    const seconds = this.limits[kind];
    let waited = 0;
    try {
      const work = run(scope, () => (waited = 0));
      if (!isPromise(work)) return;
      await scope.wait(
        new Promise((resolve, reject) => {
          work.then(resolve, reject);
          this.clock.onFrame(scope, (_, realElapsed) => {
            waited += Math.min(realElapsed, LONGEST_FRAME);
            if (waited < seconds) return;
            const advice = `It must settle, and must not await navigation. If it needs longer, raise timeLimits.${kind}.`;
            reject(new Error(`it made no progress for ${seconds} s. ${advice}`));
          });
        }),
      );
    } catch (thrown) {
      throw this.#failure(step, thrown);
    } finally {
      scope.dispose();
    }
  }

  #failure(step: string, thrown: unknown): Error {
    return thrown instanceof Cancelled ? thrown : explain(`Screen '${this.name}' failed in ${step}`, thrown);
  }
}

const PROGRESS_STEPS = 1e6;

/** Splits `progress` among `count` loads. Each call of the result gives one of them its share. */
export function shareProgress(count: number, progress: Progress): () => Progress {
  let total = 0;
  return () => {
    let own = 0;
    return (fraction) => {
      // Whole steps add up exactly, so the last report is 1.
      const steps = Math.round(fraction * PROGRESS_STEPS);
      total += steps - own;
      own = steps;
      progress(total / (count * PROGRESS_STEPS));
    };
  };
}
