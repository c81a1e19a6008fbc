import { setOwn } from '../core/plain-data';
import type { Data, Route, TransType } from './routes';

export interface ContextOptions {
  /** How a scene takes over from the last. The default is its route's. */
  readonly transType?: TransType;
  /** Makes a scene the only one on the stack. */
  readonly cleanStack?: boolean;
}

/** One screen's place in the game, as plain data: a route's name, its state, and the layers open on it. */
export class Context {
  /** The route's name, or `''` for the bare stage that is current while there is no scene. */
  readonly name: string;
  readonly data: Data = {};
  readonly transType: TransType | undefined;
  readonly cleanStack: boolean;
  private readonly layers: Context[] = [];
  private owner: Context | undefined;

  constructor(route: Route | string = '', data: Data = {}, options: ContextOptions = {}) {
    this.name = typeof route === 'string' ? route : route.name;
    this.transType = options.transType;
    this.cleanStack = options.cleanStack ?? false;
    this.extendData(data);
  }

  get parent(): Context | undefined {
    return this.owner;
  }

  /** Lowest first. */
  get children(): readonly Context[] {
    return this.layers;
  }

  /** Adds `child` on top, or at `index`. Returns this context, so that calls chain. */
  addChild(child: Context, index = this.layers.length): this {
    if (child.owner) {
      throw new Error(`'${child.name}' is already a child of '${child.owner.name}'. Remove it there first.`);
    }
    if (child === this || (child.layers.length > 0 && rootOf(this) === child)) {
      throw new Error(`'${child.name}' cannot be a child of '${this.name}', which it contains.`);
    }
    child.owner = this;
    this.layers.splice(index, 0, child);
    return this;
  }

  /** Returns whether `child` was one. */
  removeChild(child: Context): boolean {
    if (child.owner !== this) return false;
    child.owner = undefined;
    this.layers.splice(this.layers.lastIndexOf(child), 1);
    return true;
  }

  extendData(data: Data): void {
    for (const [field, value] of Object.entries(data)) setOwn(this.data, field, value);
  }
}

export function rootOf(context: Context): Context {
  let root = context;
  while (root.parent) root = root.parent;
  return root;
}

/** `root` and all beneath it, each before its children, lowest first. */
export function flatten(root: Context): Context[] {
  const contexts: Context[] = [];
  const pending = [root];
  for (let context = pending.pop(); context; context = pending.pop()) {
    contexts.push(context);
    for (const child of [...context.children].reverse()) pending.push(child);
  }
  return contexts;
}
