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
    const { awaited } = this.backstage;
    let answer: unknown;
    await this.submit('ask', layer, data, async () => {
      const context = this.opener.contextFor({ route: layer, data });
      awaited.set(context, undefined);
      let gone: Promise<void> | undefined;
      const onOpen = (screen: LiveScreen): void => {
        gone = new Promise((resolve) => screen.scope.add(resolve));
      };
      const outcome = await this.opener.open(context, { ...options, opener: this.asker, onOpen });
      await gone;
      answer = awaited.get(context);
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

  async load(context: Context, options?: GoToOptions): Promise<Outcome> {
    const { contexts, registry, services } = this.backstage;
    try {
      if (context.parent || contexts.stack.includes(context)) {
        throw new Error(`The context of '${context.name}' is already in use. Load a new one, or use goBack.`);
      }
      registry.complete(context);
    } catch (thrown) {
      return outcomeOf(thrown, services);
    }
    const shape = flatten(context).map(({ name, data }) => ({ name, data }));
    return this.submit('load', context, { shape }, () => this.opener.open(context, { ...options }));
  }

  /** Closes `screen`, which is the asker. One that is still loading never opens. */
  close(screen: LiveScreen, result: unknown): Promise<Outcome> {
    const { backstage } = this;
    const { awaited, contexts } = backstage;
    const { context } = screen;
    return this.submit('close', undefined, {}, async () => {
      screen.isClosing = true;
      if (awaited.has(context)) awaited.set(context, result);
      const queue = queueOf(backstage, screen.group);
      const closed = queue.run(
        screen.layer
          ? new RemoveLayersCommand(backstage, context)
          : {
              execute: async () =>
                contexts.current === context ? new BackSceneCommand(backstage).execute() : 'cancelled',
            },
      );
      // The handler that asked finishes first, so that all it asks for stands.
      await Promise.resolve();
      const isOwnLoad = screen.phase === 'loading' && !screen.isLeaving && screen.parent?.phase !== 'loading';
      if (isOwnLoad && queue.current?.cancelLoad?.()) return 'done';
      const outcome = await closed;
      screen.isClosing = outcome === 'done' || screen.layer !== undefined;
      return outcome;
    });
  }

  private open(route: Route, data: Data = {}, options: GoToOptions = {}): Promise<Outcome> {
    return this.submit('open', route, data, async (given) => {
      if (this.cameBackWith(route, given)) return 'done';
      const context = this.opener.contextFor({ route, data }, options);
      return this.opener.open(context, { ...options, opener: this.asker, given });
    });
  }

  /** A screen that opens a layer each time it arrives would otherwise gain a copy on every return. */
  private cameBackWith(route: Route, given: Data): boolean {
    const { asker } = this;
    const isSame = ({ name, data }: Context): boolean =>
      name === route.name && JSON.stringify({ ...data, ...given }) === JSON.stringify(data);
    return asker !== undefined && asker.phase !== 'shown' && asker.context.children.some(isSame);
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
