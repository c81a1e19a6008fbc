import type { Services, Token } from './kernel';

/** Declares something that a game has one of. It is made the first time that somebody gets it. */
export function defineModule<T>(name: string, options: { create(services: Services): T }): Token<T> {
  return { ...options, name };
}
