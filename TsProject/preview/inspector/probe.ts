// Looks into a running game from outside, so that a bundle carries nothing for the inspector. A bundle has its own
// copy of each class, hence no `instanceof`; and private members are reached by index, which the compiler checks.
import type { MessageRegistry } from '../../runtime/core/messages';
import type { Store } from '../../runtime/core/store/store';
import type { Chain } from '../../runtime/core/subscribers';
import type { RunningGame } from '../../runtime/unity/running-game';
import { SLOT_NAME } from '../../runtime/unity/signals';

export interface Subscribers {
  readonly kind: 'message' | 'store';
  readonly name: string;
  readonly count: number;
}

/** Tells `meet` of each game that a bundle makes, before it starts. */
export function watchGames(meet: (game: RunningGame) => void): void {
  let current: RunningGame | undefined;
  Object.defineProperty(Reflect.get(globalThis, SLOT_NAME), 'game', {
    get: () => current,
    set: (game: RunningGame) => meet((current = game)),
  });
}

const watchedClasses = new WeakSet<MessageRegistry>();
/** A clock sends each frame as a message, which is no news. */
const clockRegistries = new WeakSet<MessageRegistry>();

/** Tells `hear` of each message and view event that a game's bundle sends. */
export function watchMessages(game: RunningGame, hear: (name: string, payload: unknown) => void): void {
  const prototype = Object.getPrototypeOf(game.messages) as MessageRegistry;
  if (!watchedClasses.has(prototype)) {
    watchedClasses.add(prototype);
    prototype.send = new Proxy(Reflect.get(prototype, 'send'), {
      apply(send, registry: MessageRegistry, parameters: [{ name: string }, unknown]) {
        if (!clockRegistries.has(registry)) hear(parameters[0].name, parameters[1]);
        Reflect.apply(send, registry, parameters);
      },
    });
  }
  clockRegistries.add(game.clock['listeners']);
}

/** Each store that has been got, or that a module holds in a field of its own, by name. */
function storesOf(game: RunningGame): [string, Store<object>][] {
  const isStore = (value: unknown): value is Store<object> =>
    value instanceof Object && Object.hasOwn(value, 'notifier') && Object.hasOwn(value, 'tree');
  const names = new Map<Store<object>, string>();
  const instances = [...game['instances']];
  for (const [{ name }, instance] of instances) if (isStore(instance)) names.set(instance, name);
  for (const [{ name }, instance] of instances) {
    for (const [field, { value }] of Object.entries(Object.getOwnPropertyDescriptors(instance ?? {})))
      if (isStore(value) && !names.has(value)) names.set(value, `${name}.${field}`);
  }
  return [...names].map(([store, name]) => [name, store]);
}

/** The state of each store, and of each module that keeps its own through a reload. */
export function statesOf(game: RunningGame): Record<string, unknown> {
  const kept = [...game['instances']].flatMap(([{ name, keeper }, instance]) =>
    keeper ? [[name, keeper.read(instance)] as const] : [],
  );
  return Object.fromEntries([
    ...kept,
    ...storesOf(game).map(([name, store]) => [name, store.get('')] as const),
  ]);
}

export function subscribersOf(game: RunningGame): Subscribers[] {
  const chains = game.messages['chains'];
  const messages = Object.getOwnPropertySymbols(chains).map((id): Subscribers => {
    return { kind: 'message', name: id.description ?? '', count: lengthOf(chains[id] as Chain) };
  });
  const paths = storesOf(game).flatMap(([name, store]) =>
    [...store['notifier'].index.listened].map(([path, { listeners }]): Subscribers => {
      return { kind: 'store', name: path ? `${name}/${path}` : name, count: listeners.length };
    }),
  );
  return [...messages, ...paths];
}

function lengthOf(chain: Chain): number {
  let count = 0;
  for (const each of [chain, ...(chain.keyed?.values() ?? [])])
    for (let link = each.next; link; link = link.next) count++;
  return count;
}
