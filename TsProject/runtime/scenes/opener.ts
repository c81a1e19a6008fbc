import type { Scope } from '../core/scope';
import { type Backstage, queueOf } from './backstage';
import type { CommandQueue } from './command-queue';
import { LoadLayersCommand, type LoadLayersOptions } from './commands/load-layers';
import { LoadSceneCommand } from './commands/load-scene';
import type { Context } from './context';
import type { Gate, Ruling } from './gate';
import type { Destination } from './guards';
import type { GoToOptions, Outcome } from './navigation';

const MOST_REDIRECTS = 10;

export interface OpenRequest extends GoToOptions, LoadLayersOptions {
  /** Its place among the requests, taken before the guards were asked. */
  readonly turn?: Scope;
}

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
  async open(context: Context, asked: OpenRequest, trail: readonly string[] = []): Promise<Outcome> {
    const turn = asked.turn ?? this.queueFor(context, asked).takeTurn();
    const request = { ...asked, turn };
    const proceed = async ({ refusal }: Ruling): Promise<Outcome> => {
      if (refusal === undefined) return this.enqueue(context, request);
      return refusal ? this.redirect(refusal, request, [...trail, context.name]) : 'blocked';
    };
    try {
      return await this.gate.check([context], turn, proceed, asked.opener);
    } finally {
      turn.dispose();
      if (!this.backstage.registry.layerOf(context)) this.backstage.keepHome();
    }
  }

  async redirect(to: Destination, request: OpenRequest, trail: readonly string[]): Promise<Outcome> {
    const { route, data: given } = to;
    if (trail.length > MOST_REDIRECTS) {
      const loop = [...trail, route.name].join(' -> ');
      throw new Error(`Guards redirect in a loop: ${loop}. One of them must allow or block.`);
    }
    const { opener, animate, replace, cleanStack, turn } = request;
    // Many requests may be sent to one login. A guard that only corrects the data still means a new visit.
    const single =
      !trail.includes(route.name) && (route.kind === 'scene' || route.closeOnBack || route.modal);
    const onward = { opener, animate, replace, cleanStack, turn, given, single };
    const outcome = await this.open(this.contextFor(to), onward, trail);
    return outcome === 'done' ? 'blocked' : outcome;
  }

  /** Makes `scenes` the whole stack. No guard is asked. With `whole`, it fails if any layer does. */
  replaceStack(
    scenes: readonly Context[],
    { animate, turn }: OpenRequest = {},
    whole = false,
  ): Promise<Outcome> {
    const { backstage } = this;
    const top = scenes[scenes.length - 1];
    if (!top) return Promise.resolve('blocked');
    const restack = (): void => {
      backstage.contexts.truncate(0);
      for (const scene of scenes) backstage.contexts.push(scene);
    };
    const command = new LoadSceneCommand(backstage, top, { animate, restack, isRestored: !whole });
    return backstage.queue.run(command, turn);
  }

  /** Opens a scene or a layer. No guard is asked. */
  enqueue(context: Context, request: OpenRequest): Promise<Outcome> {
    const { backstage } = this;
    const { contexts, registry } = backstage;
    const restack = (): void => {
      const leaving = registry.find(contexts.current.name)?.route;
      if (context.cleanStack || request.cleanStack) contexts.truncate(0);
      else if (request.replace || (leaving?.kind === 'scene' && leaving.history === false)) contexts.pop();
      contexts.push(context);
    };
    const layer = registry.layerOf(context);
    const command = layer
      ? new LoadLayersCommand(backstage, layer, context, request)
      : new LoadSceneCommand(backstage, context, { ...request, restack });
    return this.queueFor(context, request).run(command, request.turn);
  }

  private queueFor(context: Context, { opener }: OpenRequest): CommandQueue {
    const layer = this.backstage.registry.layerOf(context);
    return queueOf(this.backstage, layer && (layer.group ?? opener?.group));
  }
}
