import type { Services, Token } from './kernel';
import { Store } from './store/store';

/** Declares something that a game has one of. It is made the first time that somebody gets it. */
export function defineModule<T>(name: string, options: { create(services: Services): T }): Token<T> {
  return { ...options, name };
}

/** Declares a store. Each game that gets it has its own, which starts as a copy of `initial`. */
export function defineStore<S extends object>(name: string, initial: S): Token<Store<S>> {
  return { name, create: (services) => new Store(initial, services) };
}
