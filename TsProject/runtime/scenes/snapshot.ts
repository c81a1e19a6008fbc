import { toError } from '../core/errors';
import { copyData, isPlainObject, setOwn } from '../core/plain-data';
import { reconcile } from '../core/reconcile';
import { type Backstage, isRestorable } from './backstage';
import { Context, flatten } from './context';
import { completeData, type Data, type Route, type TransType, Typed } from './routes';
import type { ScreenRegistry } from './screen-registry';

const VERSION = 1;

/** Trees are stored flat, parents first, so that neither JSON nor this code has to recurse through them. */
export interface SavedScreen {
  readonly name: string;
  readonly data: Data;
  /** An index into the same list. Absent for the root. */
  readonly parent?: number;
  readonly transType?: TransType;
}

/** Where the player is, as JSON can hold it. */
export interface Snapshot {
  readonly version: typeof VERSION;
  /** One tree for each scene, bottom first. */
  readonly stack: readonly (readonly SavedScreen[])[];
  /** One tree for each layer that lies on no scene. */
  readonly layers: readonly (readonly SavedScreen[])[];
  /** Each route's defaults at the time, which tell a later build what has changed. */
  readonly defaults: Readonly<Record<string, Data>>;
}

/** `onUnsaveable` may throw. If it does not, the field that it was told of is left out. */
export function takeSnapshot(backstage: Backstage, onUnsaveable: (error: Error) => void): Snapshot {
  const { contexts, groups, registry } = backstage;
  const defaults = {};
  const saveData = ({ name, data }: Context): Data => {
    const saved = {};
    for (const [field, value] of Object.entries(data)) {
      try {
        if (value !== undefined) setOwn(saved, field, copyData({ [field]: value }, name)[field]);
      } catch (thrown) {
        onUnsaveable(toError(thrown));
      }
    }
    return saved;
  };
  const saveTree = (root: Context): SavedScreen[] => {
    const saved: SavedScreen[] = [];
    const indexes = new Map<Context | undefined, number>();
    for (const context of flatten(root)) {
      const { name, transType } = context;
      const parent = indexes.get(context.parent);
      if (!isRestorable(backstage, context) || (context !== root && parent === undefined)) continue;
      indexes.set(context, saved.length);
      saved.push({
        name,
        data: saveData(context),
        ...(parent !== undefined && { parent }),
        ...(transType && { transType }),
      });
      setOwn(defaults, name, defaultsOf(registry.get(name).route));
    }
    return saved;
  };

  const floors = [contexts.bareStage, ...[...groups.values()].map(({ root }) => root)];
  const layers = floors.flatMap(({ children }) => children.map(saveTree)).filter((tree) => tree.length > 0);
  return { version: VERSION, stack: contexts.stack.map(saveTree), layers, defaults };
}

/** What today's routes can make of a snapshot. */
export interface Restoration {
  readonly stack: Context[];
  readonly layers: Context[];
  /** What had to be left out or reset. */
  readonly losses: string[];
}

/** Throws if `snapshot` is not one at all. */
export function readSnapshot(registry: ScreenRegistry, snapshot: unknown): Restoration {
  if (!isPlainObject(snapshot)) throw new Error('it is not a snapshot');
  const { version, stack, layers, defaults } = snapshot;
  if (version !== VERSION)
    throw new Error(`its format is version ${JSON.stringify(version)}, and this build reads ${VERSION}`);
  if (!Array.isArray(stack) || !Array.isArray(layers) || !isPlainObject(defaults))
    throw new Error('it is damaged');

  const losses = new Set<string>();
  const readScreen = (saved: Record<string, unknown>, kind: Route['kind']): Context => {
    const { name, data, transType } = saved;
    if (typeof name !== 'string' || !isPlainObject(data)) throw new Error('a screen is damaged');
    const route = registry.find(name)?.route;
    if (route?.kind !== kind) throw new Error(`the ${kind} '${name}' no longer exists`);
    const fields = Object.keys(route.data);
    const declared = Object.fromEntries(Object.entries(data).filter(([field]) => fields.includes(field)));
    // A field that used to have a default and must now be passed keeps its value.
    const before = Object.entries(defaults[name] ?? {}).filter(
      ([field]) => !(route.data[field] instanceof Typed),
    );
    const onReset = (path: string): void => void losses.add(`${path} changed type and was reset`);
    const current = reconcile(
      copyData(declared, name),
      Object.fromEntries(before),
      defaultsOf(route),
      name,
      onReset,
    );
    const options = {
      transType: transType === 'cross' || transType === 'oneByOne' ? transType : undefined,
    } as const;
    return new Context(route, completeData(route, current as Data), options);
  };
  const readTree = (tree: unknown, kind: Route['kind']): Context[] => {
    const contexts = new Map<unknown, Context>();
    for (const [index, entry] of (Array.isArray(tree) ? tree : [tree]).entries()) {
      const saved = isPlainObject(entry) ? entry : {};
      const parent = contexts.get(saved.parent);
      if (index > 0 && !parent) continue;
      try {
        const context = readScreen(saved, parent ? 'layer' : kind);
        parent?.addChild(context);
        contexts.set(index, context);
      } catch (thrown) {
        losses.add(toError(thrown).message);
      }
    }
    return [...contexts.values()].slice(0, 1);
  };

  return {
    stack: stack.flatMap((tree) => readTree(tree, 'scene')),
    layers: layers.flatMap((tree) => readTree(tree, 'layer')),
    losses: [...losses],
  };
}

function defaultsOf({ name, data }: Route): Data {
  return copyData(
    Object.fromEntries(Object.entries(data).filter(([, value]) => !(value instanceof Typed))),
    name,
  );
}
