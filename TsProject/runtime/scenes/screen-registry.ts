import { BaseMediator, type MediatorHost } from './base-mediator';
import { Context, type ContextOptions, flatten } from './context';
import type { Guard } from './guards';
import { completeData, type Data, type Layer, type Route } from './routes';
import type { View, ViewClass } from './view';

/** A route, with the classes that show it. */
export interface ScreenDefinition {
  readonly route: Route;
  readonly View: ViewClass;
  readonly Mediator: new (host: MediatorHost) => BaseMediator;
  readonly guards: readonly Guard[];
}

/** Pairs a route with its view and, if it has any behaviour, its mediator. */
export function screen<R extends Route, V extends View>(
  route: R,
  View: ViewClass<V>,
  Mediator: new (host: MediatorHost<NoInfer<V>>) => BaseMediator<NoInfer<R>> = BaseMediator,
  options: { guards?: readonly Guard<NoInfer<R>>[] } = {},
): ScreenDefinition {
  // The types above tie the four together; from here on they are only ever used with each other.
  return { route, View, Mediator, guards: options.guards ?? [] } as unknown as ScreenDefinition;
}

/** Turns the names that contexts hold back into code. */
export class ScreenRegistry {
  private readonly definitions = new Map<string, ScreenDefinition>();

  constructor(screens: readonly ScreenDefinition[]) {
    for (const definition of screens) {
      const { name } = definition.route;
      if (name === '') throw new Error('A route has an empty name. Give it one.');
      if (this.definitions.has(name)) throw new Error(`Two screens have the route '${name}'. Rename one.`);
      this.definitions.set(name, definition);
    }
  }

  get routes(): Route[] {
    return [...this.definitions.values()].map(({ route }) => route);
  }

  find(name: string): ScreenDefinition | undefined {
    return this.definitions.get(name);
  }

  get(name: string): ScreenDefinition {
    const definition = this.find(name);
    if (definition) return definition;
    throw new Error(
      `The route '${name}' is not registered. Add its screen(...) to the screens of defineGame.`,
    );
  }

  /** The layer that `context` names, if it names one. */
  layerOf(context: Context): Layer | undefined {
    const route = this.find(context.name)?.route;
    return route?.kind === 'layer' ? route : undefined;
  }

  /** A new context for `route`, with its defaults and the layers that it opens with. */
  createContext(route: Route, data: Data, options?: ContextOptions): Context {
    const root = new Context(route, completeData(this.get(route.name).route, data), options);
    const pending = [root];
    for (const context of pending) {
      for (const layer of this.get(context.name).route.layers ?? []) {
        const child = new Context(layer, completeData(layer, {}));
        context.addChild(child);
        pending.push(child);
      }
    }
    return root;
  }

  /** Checks a tree that was put together by hand, and fills in its defaults. */
  complete(root: Context): void {
    for (const context of flatten(root)) {
      const { route } = this.get(context.name);
      if (route.kind === 'scene' && context.parent) {
        throw new Error(`'${route.name}' is a scene, so it cannot be a child of '${context.parent.name}'.`);
      }
      context.extendData(completeData(route, context.data));
    }
  }
}
