import { copyState } from './plain-data';
import type { Keeper, Services, Token } from './services';
import type { Immutable } from './store/paths';
import { Store } from './store/store';

/** `T` is still unknown when `keep` is first checked, if `create` takes a parameter. */
type FieldOf<T> = NoInfer<unknown extends T ? string : keyof T & string>;

export interface ModuleOptions<T> {
  /** Makes the module, which may have `update(elapsed, realElapsed)` and `shutdown()`. */
  create(services: Services): T;
  /** Higher updates earlier and shuts down later. The default is 0. */
  readonly priority?: number;
  /** The fields that outlive a hot reload. They hold data, not functions or instances of the game's classes. */
  readonly keep?: readonly FieldOf<T>[];
}

/** Declares something that a game has one of. It is made the first time that somebody gets it. */
export function defineModule<T>(name: string, { keep, ...options }: ModuleOptions<T>): Token<T> {
  const keeper: Keeper<T> | undefined = keep && {
    read: (module) =>
      copyState(Object.fromEntries(keep.map((field) => [field, module[field as keyof T]])), name),
    write(module, state) {
      for (const field of keep) module[field as keyof T] = (state as T)[field as keyof T];
    },
  };
  return { ...options, name, keeper };
}

/** Declares a store. Each game that gets it has its own, which starts as a copy of `initial`. */
export function defineStore<S extends object>(name: string, initial: S): Token<Store<S>> {
  return {
    name,
    create: (services) => new Store(initial, services),
    keeper: { read: (store) => store.get(''), write: (store, state) => store.reset(state as Immutable<S>) },
  };
}
