import { Cancelled } from '../../core/errors';
import type { Services } from '../../core/modules/services';
import type { Scope } from '../../core/scope';
import type { Destination } from '../routes/guards';
import { groupsOf, type NavigationOptions } from '../routes/options';
import { copyFields } from '../routes/routes';
import { ScreenRegistry } from '../routes/screens';
import type { Navigator, Outcome, ScreenNavigator } from '../routes/verbs';
import type { LiveScreen } from '../screens/live-screen';
import { SceneManager } from '../screens/scene-manager';
import { completeTree, type Context } from '../state/context';
import { ContextProxy, type Group } from '../state/context-proxy';
import { nextStack, type Rules } from '../state/next-stack';
import { topOf } from '../state/stack';
import { checkGuards, type Guarding, type Ruling } from './check-guards';
import { CommandQueue, outcomeOf } from './command-queue';
import { type Command, commandToOpen, type LoadCommand, type LoadLayersOptions } from './commands';

const MOST_REDIRECTS = 10;

/** How a command is run. */
export interface RunOptions {
  /** With `false`, no guard is asked. */
  readonly guards?: boolean;
  /** The command is cancelled if this ends before the commit, and is not by the back key. */
  readonly scope?: Scope;
}

/** What the dispatcher needs of the layer above it. */
export interface Askers {
  readonly navigatorFor: (screen: LiveScreen) => ScreenNavigator;
  /** The game's own `ask`, for guards. */
  readonly ask: Navigator['ask'];
  /** Blocks input to the scenes and their layers, but not to the groups above them. */
  setInputBlocked(isBlocked: boolean): void;
}

/** A request that has not yet committed. */
interface Pending {
  readonly scope: Scope;
  readonly group: Group;
  readonly order: number;
  readonly asker?: LiveScreen;
  readonly isForScene?: boolean;
  readonly hasScope?: boolean;
}

/** Takes a command past the guards and through its queue, has the next stack decided, and has that shown. */
export class Dispatcher {
  readonly registry: ScreenRegistry;
  readonly contexts: ContextProxy;
  readonly manager: SceneManager;
  readonly rules: Rules;
  /** Each group has its own, so a toast never waits for a scene. */
  readonly #queues = new Map<Group, CommandQueue>();
  readonly #pending = new Set<Pending>();
  #asked = 0;

  constructor(
    readonly services: Services,
    private readonly options: NavigationOptions,
    private readonly askers: Askers,
  ) {
    const registry = (this.registry = new ScreenRegistry(options.screens));
    const contexts = (this.contexts = new ContextProxy(groupsOf(options)));
    const manager = new SceneManager(services, registry, contexts, options, askers.navigatorFor);
    this.manager = manager;
    this.rules = {
      registry,
      hasStart: options.start !== undefined,
      hasSlot: (context, slot) => manager.live.find(context)?.presenter.hasSlot(slot) ?? false,
    };
    for (const group of contexts.groups) {
      const onBusyChanged = (isBusy: boolean): void => {
        if (group === undefined) askers.setInputBlocked(isBusy);
        manager.setBusy(group, isBusy);
      };
      const isMoreToCome = (): boolean => [...this.#pending].some((each) => each.group === group);
      this.#queues.set(group, new CommandQueue(services, onBusyChanged, isMoreToCome));
    }
  }

  queueOf(group: Group): CommandQueue {
    return this.#queues.get(group) as CommandQueue;
  }

  /** What a screen asks for as it loads is part of that load, and does not count. */
  get isSceneRequested(): boolean {
    return [...this.#pending].some(({ isForScene, asker }) => isForScene && asker?.phase !== 'loading');
  }

  /** Gives a tree its defaults. A tab starts from its last visit instead, so that guards see what will open. */
  complete(root: Context): void {
    const { contexts } = this;
    if (!root.isComplete && this.registry.layerOf(root)?.slot !== undefined) {
      const entries = contexts.groups.flatMap((group) => topOf(contexts.stackOf(group)));
      const lastVisit = entries.find(({ context, isHidden }) => isHidden && context.name === root.name);
      root.extendData({ ...lastVisit?.context.data, ...root.data });
    }
    completeTree(root, this.registry);
  }

  /** Never rejects. A command that was redirected is `'blocked'`, once the player is where the guard sent them. */
  async run(
    command: Command,
    { guards = true, scope }: RunOptions = {},
    asker?: LiveScreen,
  ): Promise<Outcome> {
    const isForScene = command.kind === 'loadScene' || command.kind === 'backScene';
    const pending = this.#begin(this.#groupOf(command, asker), {
      asker,
      isForScene,
      hasScope: Boolean(scope),
    });
    if (scope) pending.scope.endWith(scope);
    try {
      if (command.kind === 'backScene' || command.kind === 'removeLayers')
        return await this.#enqueue(command, pending);
      return await this.#open(command, pending, guards, []);
    } catch (thrown) {
      return outcomeOf(thrown, this.services);
    } finally {
      pending.scope.dispose();
    }
  }

  /** For a request whose meaning depends on where the player is once its turn has come. */
  runLater(group: Group, decide: () => Command | Outcome): Promise<Outcome> {
    const pending = this.#begin(group);
    const execute = async (): Promise<Outcome> => {
      const command = decide();
      return typeof command === 'string' ? command : this.#execute(command, group, pending);
    };
    return this.queueOf(group).run({ request: pending.scope, execute });
  }

  /** Asks the guards about some trees, and opens nothing. */
  async check(trees: readonly Context[], scope: Scope): Promise<Ruling> {
    for (const tree of trees) this.complete(tree);
    return checkGuards(trees, this.#guardingFor(undefined), scope, (ruling) => ruling);
  }

  /** Gives up the load that a group's queue is on. Returns whether there was one that can be given up. */
  cancelLoad(group: Group): boolean {
    const job = this.queueOf(group).current;
    // Cancelling the first scene would leave nothing to look at.
    const isFirst =
      job?.load?.kind === 'loadScene' && this.rules.hasStart && this.contexts.current.name === '';
    if (!job?.load || job.request.isEnded || isFirst) return false;
    job.request.dispose();
    return true;
  }

  #begin(group: Group, details?: Partial<Pending>): Pending {
    const pending = { scope: this.services.scope.child(), group, order: this.#asked++, ...details };
    this.#pending.add(pending);
    pending.scope.add(() => this.#pending.delete(pending));
    return pending;
  }

  #open(command: LoadCommand, pending: Pending, guards: boolean, trail: readonly string[]): Promise<Outcome> {
    const { context } = command;
    const kind = command.kind === 'loadScene' ? 'scene' : 'layer';
    if (pending.scope.isEnded) throw new Cancelled();
    if (this.registry.get(context.name).route.kind !== kind)
      throw new Error(`'${context.name}' is not a ${kind}, so it cannot be opened as one.`);
    for (const tree of treesOf(command)) this.complete(tree);
    return checkGuards(
      guards ? [context] : [],
      this.#guardingFor(pending.asker),
      pending.scope,
      ({ refusal }) => {
        if (refusal === undefined) return this.#enqueue(command, pending);
        return refusal ? this.#redirect(command, refusal, pending, [...trail, context.name]) : 'blocked';
      },
    );
  }

  async #redirect(
    from: LoadCommand,
    to: Destination,
    pending: Pending,
    trail: readonly string[],
  ): Promise<Outcome> {
    const { route, data } = to;
    if (trail.length > MOST_REDIRECTS) {
      const loop = [...trail, route.name].join(' -> ');
      throw new Error(`Guards redirect in a loop: ${loop}. One of them must allow or block.`);
    }
    // Many requests may be sent to one login. A guard that only corrects the data still means a new visit.
    const single =
      !trail.includes(route.name) && (route.kind === 'scene' || route.closeOnBack || route.modal);
    const { replace, cleanStack } = from.kind === 'loadScene' ? from.options : {};
    const { animate, over } = from.options as LoadLayersOptions;
    const options = { single, animate, replace, cleanStack, over: over ?? openersOf(pending.asker) };
    const outcome = await this.#open(
      commandToOpen({ route, data: copyFields(route, data) }, options),
      pending,
      true,
      trail,
    );
    return outcome === 'done' ? 'blocked' : outcome;
  }

  #enqueue(command: Command, pending: Pending): Promise<Outcome> {
    const group = this.#groupOf(command, pending.asker);
    const load = command.kind === 'loadScene' || command.kind === 'loadLayers' ? command : undefined;
    const execute = (): Promise<Outcome> => this.#execute(command, group, pending);
    return this.queueOf(group).run({ request: pending.scope, load, hasScope: pending.hasScope, execute });
  }

  async #execute(command: Command, group: Group, { scope, order, asker }: Pending): Promise<Outcome> {
    const { contexts } = this;
    const inUse = treesOf(command).find(({ parent, links }) => parent ?? links.isOnStack);
    if (inUse)
      throw new Error(`The context of '${inUse.name}' is already in use. Load a new one, or use goBack.`);
    // What a screen asked for as it loaded was meant to open over it, and it never came.
    const isOrphan = asker?.phase === 'loading' && !asker.isClosing;
    if (isOrphan && command.kind === 'loadLayers' && !this.registry.layerOf(command.context)?.group)
      return 'cancelled';

    const step = nextStack(contexts.stackOf(group), command, this.rules);
    if (typeof step === 'string') return step;
    const scene = contexts.current;
    await this.manager.show(group, step, command.options, scope);

    // The player has moved on from whatever was asked before this and is still held up by a guard.
    if (group === undefined && contexts.current !== scene)
      for (const other of this.#pending)
        if (other.group === undefined && other.order < order) other.scope.dispose();
    return 'done';
  }

  #groupOf(command: Command, asker: LiveScreen | undefined): Group {
    const { live } = this.manager;
    if (command.kind === 'loadScene' || command.kind === 'backScene') return undefined;
    const own = this.registry.layerOf(command.context)?.group;
    if (command.kind === 'loadLayers') return own ?? (asker ?? live.find(command.openers[0]))?.group;
    const screen = live.find(command.context);
    return screen ? screen.group : own;
  }

  #guardingFor(asker: LiveScreen | undefined): Guarding {
    const { services, registry, options } = this;
    return {
      get: services.get,
      ask: (...question) => {
        // On the scene, the question would lie beneath the screen that waits for its answer.
        const isAbove = asker?.group !== undefined && !asker.isClosing && !asker.isAway;
        return (isAbove ? asker.navigator : this.askers).ask(...question);
      },
      guardsOf({ name }) {
        const { route, guards } = registry.get(name);
        return { route, guards: [...(options.guards ?? []), ...guards] };
      },
    };
  }
}

/** The screens that a layer may open over, when `asker` asks for it. */
export function openersOf(asker: LiveScreen | undefined): Context[] {
  return asker?.lineage().map(({ context }) => context) ?? [];
}

/** The trees that a command brings with it. */
function treesOf(command: Command): readonly Context[] {
  if (command.kind === 'loadScene') return [...(command.options.under ?? []), command.context];
  return command.kind === 'loadLayers' ? [command.context] : [];
}
