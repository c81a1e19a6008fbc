import type { Backstage } from '../backstage';
import type { Command } from '../command-queue';
import type { Context } from '../context';
import type { Outcome } from '../navigation';
import { SceneManager } from '../scene-manager';

/** Closes a layer and those on it, children first. */
export class RemoveLayersCommand implements Command {
  constructor(
    private readonly backstage: Backstage,
    private readonly context: Context,
  ) {}

  async execute(): Promise<Outcome> {
    const { context } = this;
    const { parent } = context;
    if (!parent) return 'cancelled';
    // Its scene may have been left meanwhile: then there is nothing to animate, but it must not come back.
    const leaving = this.backstage.screens.within(context);
    parent.removeChild(context);
    await SceneManager.remove(leaving, {
      backwards: true,
      beneath: false,
      transition: leaving[0]?.transition,
    });
    return 'done';
  }
}
