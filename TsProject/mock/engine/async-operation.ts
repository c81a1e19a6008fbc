import { CsObject } from '../interop/strict';
import { world } from '../world';

/** A test must not pass on what PuerTS cannot run. */
export class AsyncInstantiation extends CsObject {
  static InstantiateAsync(): never {
    throw new TypeError(
      'PuerTS cannot call Object.InstantiateAsync: it is generic, and puer.$genericMethod fails on its overloads ' +
        'that take spans. Call Instantiate, or a C# method of your own that wraps it.',
    );
  }

  static $genericInstantiateAsync(): never {
    return AsyncInstantiation.InstantiateAsync();
  }
}

export class AsyncOperation extends CsObject {
  private $progress = 0;
  private $handlers: ((operation: AsyncOperation) => void)[] = [];

  /** `$step` is given each frame's length, and answers with the progress. */
  constructor(
    private readonly $step: (seconds: number) => number = () => 1,
    private readonly $finish?: () => void,
  ) {
    super();
    world().lateUpdates.add(this.$update);
  }

  get isDone(): boolean {
    return this.$progress === 1;
  }

  get progress(): number {
    return Math.fround(this.$progress);
  }

  /** On a finished operation, the handler is called at once. */
  add_completed(handler: (operation: AsyncOperation) => void): void {
    if (this.isDone) handler(this);
    else this.$handlers.push(handler);
  }

  remove_completed(handler: (operation: AsyncOperation) => void): void {
    this.$handlers = this.$handlers.filter((other) => other !== handler);
  }

  $cancel(): void {
    world().lateUpdates.delete(this.$update);
  }

  private readonly $update = (): void => {
    this.$progress = this.$step(world().time.realDelta);
    if (!this.isDone) return;
    this.$cancel();
    this.$finish?.();
    for (const handler of this.$handlers.splice(0)) handler(this);
  };
}
