import type { Backstage } from '../backstage';
import type { Command } from '../command-queue';
import type { Context } from '../context';
import type { OpenOptions, Outcome } from '../navigation';
import type { Data } from '../routes';
import { LoadSceneCommand } from './load-scene';

export interface BackSceneOptions extends OpenOptions {
  /** The scene to return to. The default is the one just beneath. */
  readonly to?: string;
  readonly data?: Data;
}

/** Returns to a scene on the stack, rebuilt with its state and its layers. */
export class BackSceneCommand implements Command {
  constructor(
    private readonly backstage: Backstage,
    private readonly options: BackSceneOptions = {},
  ) {}

  /** Whether there is a scene to leave, and somewhere to go from it. */
  static isPossible({ contexts, home }: Backstage): boolean {
    return contexts.stack.length > (home ? 1 : 0);
  }

  async execute(): Promise<Outcome> {
    const { backstage, options } = this;
    const { contexts } = backstage;
    const { to } = options;
    if (!BackSceneCommand.isPossible(backstage) && to === undefined) return 'blocked';
    const index = to === undefined ? contexts.stack.length - 2 : contexts.indexBeneath(to);
    if (to !== undefined && index < 0) return this.stayOn(to);

    const target = contexts.stack[index] ?? contexts.bareStage;
    const undo = this.extend(target);
    try {
      const restack = (): void => contexts.truncate(index + 1);
      return await new LoadSceneCommand(backstage, target, {
        ...options,
        backwards: true,
        isRestored: true,
        restack,
      }).execute();
    } catch (thrown) {
      undo();
      throw thrown;
    }
  }

  private stayOn(scene: string): Outcome {
    const { contexts, screens } = this.backstage;
    if (contexts.current.name !== scene) {
      throw new Error(`Cannot go back to '${scene}': it is not on the stack. Use goTo to open it.`);
    }
    this.extend(contexts.current);
    screens.find(contexts.current)?.presenter.notifyOfData();
    return 'done';
  }

  /** Adds the data that back carries, and returns a function that takes it away again. */
  private extend(target: Context): () => void {
    const added = this.options.data ?? {};
    const before = { ...target.data };
    target.extendData(added);
    return () => {
      for (const field of Object.keys(added)) Reflect.deleteProperty(target.data, field);
      target.extendData(before);
    };
  }
}
