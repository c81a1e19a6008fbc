import { copyData } from '../core/plain-data';
import { type Backstage, queueOf } from './backstage';
import { LoadLayersCommand, type LoadLayersOptions } from './commands/load-layers';
import { LoadSceneCommand } from './commands/load-scene';
import type { Context } from './context';
import type { Gate } from './gate';
import type { Destination } from './guards';
import type { GoToOptions, Outcome } from './navigation';

const MOST_REDIRECTS = 10;

export interface OpenRequest extends GoToOptions, LoadLayersOptions {}

/** Takes a destination past the guards, and queues the command that opens whatever they leave of it. */
export class Opener {
  constructor(
    private readonly backstage: Backstage,
    private readonly gate: Gate,
  ) {}

  contextFor({ route, data }: Destination, options: GoToOptions = {}): Context {
    return this.backstage.registry.createContext(route, data, options);
  }

  /** A request that was redirected is `'blocked'`, once the player is where the guard sent them. */
  open(context: Context, request: OpenRequest, trail: readonly string[] = []): Promise<Outcome> {
    return this.gate.check([context], async ({ refusal }) => {
      if (refusal === undefined) return this.enqueue(context, request);
      return refusal ? this.redirect(refusal, request, [...trail, context.name]) : 'blocked';
    });
  }

  async redirect(to: Destination, request: OpenRequest, trail: readonly string[]): Promise<Outcome> {
    const { name } = to.route;
    if (trail.length > MOST_REDIRECTS) {
      const loop = [...trail, name].join(' -> ');
      throw new Error(`Guards redirect in a loop: ${loop}. One of them must allow or block.`);
    }
    const { opener, animate, replace } = request;
    const isThere =
      trail.every((visited) => visited !== name) && this.backstage.contexts.current.name === name;
    if (isThere) return 'blocked';
    const given = copyData(to.data, name);
    const outcome = await this.open(this.contextFor(to, request), { opener, animate, replace, given }, trail);
    return outcome === 'done' ? 'blocked' : outcome;
  }

  /** Makes `scenes` the whole stack. No guard is asked. */
  replaceStack(scenes: readonly Context[], animate: boolean): Promise<Outcome> {
    const { backstage } = this;
    const top = scenes[scenes.length - 1];
    if (!top) return Promise.resolve('blocked');
    const restack = (): void => {
      backstage.contexts.truncate(0);
      for (const scene of scenes) backstage.contexts.push(scene);
    };
    return backstage.queue.run(new LoadSceneCommand(backstage, top, { animate, restack, isRestored: true }));
  }

  /** Opens a scene or a layer. No guard is asked. */
  enqueue(context: Context, request: OpenRequest): Promise<Outcome> {
    const { backstage } = this;
    const { contexts, registry } = backstage;
    const layer = registry.layerOf(context);
    if (layer) {
      const queue = queueOf(backstage, layer.group ?? request.opener?.group);
      return queue.run(new LoadLayersCommand(backstage, layer, context, request));
    }
    const restack = (): void => {
      const leaving = registry.find(contexts.current.name)?.route;
      if (context.cleanStack) contexts.truncate(0);
      else if (request.replace || (leaving?.kind === 'scene' && leaving.history === false)) contexts.pop();
      contexts.push(context);
    };
    return backstage.queue.run(new LoadSceneCommand(backstage, context, { ...request, restack }));
  }
}
