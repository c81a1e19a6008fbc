import { copyData } from '../core/plain-data';
import type { Back } from './back';
import { type Backstage, queueOf } from './backstage';
import { outcomeOf } from './command-queue';
import { BackSceneCommand } from './commands/back-scene';
import { RemoveLayersCommand } from './commands/remove-layers';
import { type Context, flatten } from './context';
import type { LiveScreen } from './live-screen';
import type { GoToOptions, Navigator, OpenOptions, Outcome } from './navigation';
import type { Opener } from './opener';
import type { Data, Layer, ResultOf, Route, Scene } from './routes';

/** The requests of one asker: a screen, or the game at large. Late and repeated ones are cancelled here. */
export class Requests implements Navigator {
  private readonly pending = new Set<string>();

  constructor(
    private readonly backstage: Backstage,
    private readonly opener: Opener,
    private readonly back: Back,
    private readonly asker?: LiveScreen,
  ) {}

  goTo(scene: Scene, data?: Data, options?: GoToOptions): Promise<Outcome> {
    return this.open(scene, data, options);
  }

  addSubLayers(layer: Layer, data?: Data, options?: OpenOptions): Promise<Outcome> {
    return this.open(layer, data, options);
  }

  async ask<R extends Layer>(
    layer: R,
    data: Data = {},
    options?: OpenOptions,
  ): Promise<ResultOf<R> | undefined> {
    let answer: unknown;
    await this.submit('ask', layer, data, async () => {
      const context = this.opener.contextFor({ route: layer, data });
      this.backstage.awaited.add(context);
      let answered: Promise<unknown> | undefined;
      const onOpen = (screen: LiveScreen): void => {
        answered = new Promise((resolve) => screen.scope.add(() => resolve(screen.closing?.result)));
      };
      const outcome = await this.opener.open(context, { ...options, opener: this.asker, onOpen });
      answer = await answered;
      return outcome;
    });
    return answer as ResultOf<R> | undefined;
  }

  goBack(scene?: Scene, data: Data = {}, options?: OpenOptions): Promise<Outcome> {
    const { backstage } = this;
    return this.submit('back', scene, data, (given) =>
      scene
        ? backstage.queue.run(new BackSceneCommand(backstage, { ...options, to: scene.name, data: given }))
        : this.back.request(this.asker),
    );
  }

  load(context: Context, options?: GoToOptions): Promise<Outcome> {
    const { contexts, registry } = this.backstage;
    const shape = flatten(context).map(({ name, data }) => ({ name, data }));
    return this.submit('load', context, { shape }, () => {
      if (context.parent || contexts.stack.includes(context)) {
        throw new Error(`The context of '${context.name}' is already in use. Load a new one, or use goBack.`);
      }
      registry.complete(context);
      return this.opener.open(context, { ...options });
    });
  }

  /** Closes `screen`, which is the asker. */
  close(screen: LiveScreen, result: unknown): Promise<Outcome> {
    const { backstage } = this;
    return this.submit('close', undefined, {}, async () => {
      screen.closing = { result };
      const queue = queueOf(backstage, screen.group);
      if (screen.layer) return queue.run(new RemoveLayersCommand(backstage, screen.context));
      const outcome = await queue.run({
        execute: async () =>
          backstage.contexts.current === screen.context
            ? new BackSceneCommand(backstage).execute()
            : 'cancelled',
      });
      if (outcome !== 'done') screen.closing = undefined;
      return outcome;
    });
  }

  private open(route: Route, data: Data = {}, options: GoToOptions = {}): Promise<Outcome> {
    return this.submit('open', route, data, (given) =>
      this.opener.open(this.opener.contextFor({ route, data }, options), {
        ...options,
        opener: this.asker,
        given,
      }),
    );
  }

  private async submit(
    verb: string,
    target: { name: string } | undefined,
    data: Data,
    start: (given: Data) => Promise<Outcome>,
  ): Promise<Outcome> {
    const { services } = this.backstage;
    if (this.asker?.isLeaving || services.scope.isEnded) return 'cancelled';
    try {
      const given = copyData(data, target?.name ?? verb);
      const key = JSON.stringify([verb, target?.name, given]);
      if (this.pending.has(key)) return 'cancelled';
      this.pending.add(key);
      try {
        return await start(given);
      } finally {
        this.pending.delete(key);
      }
    } catch (thrown) {
      return outcomeOf(thrown, services);
    }
  }
}
