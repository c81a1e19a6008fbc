import { Context } from './context';

/** The back stack: one context tree for each scene that the player can return to. */
export class ContextProxy {
  /** Stands in for a scene while the stack is empty, so that layers can open all the same. */
  readonly bareStage = new Context();
  private readonly contexts: Context[] = [];

  /** Bottom first. */
  get stack(): readonly Context[] {
    return this.contexts;
  }

  get current(): Context {
    return this.contexts[this.contexts.length - 1] ?? this.bareStage;
  }

  push(context: Context): void {
    this.contexts.push(context);
  }

  pop(): Context | undefined {
    return this.contexts.pop();
  }

  /** Keeps the lowest `count` scenes. */
  truncate(count: number): void {
    this.contexts.splice(count);
  }

  /** The index of the nearest scene called `name` beneath the current one, or -1. */
  indexBeneath(name: string): number {
    let index = this.contexts.length - 2;
    while (index >= 0 && this.contexts[index]?.name !== name) index--;
    return Math.max(index, -1);
  }
}
