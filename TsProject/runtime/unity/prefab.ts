import { type CsClass, findComponent } from './components';
import { isAlive } from './liveness';

type Transform = CS.UnityEngine.Transform;

/** A child's name; with a number, the child that has that many namesakes before it. */
export type PathStep = string | readonly [name: string, namesakesBefore: number];

/**
 * Where one member of `ui` is found. The class to look for, which may be a base of `T`, is behind a function so
 * that a handle loads without `CS`.
 */
export type Member<T> = { readonly path: readonly PathStep[] } & (T extends Nested<infer Ui>
  ? { readonly prefab: Prefab<Ui> }
  : { readonly type: () => CsClass<CS.UnityEngine.Component> });

/** A prefab's load key, and the way to each of its parts. `puerstage generate` writes these. */
export interface Prefab<Ui> {
  readonly key: string;
  /** As they were given to `definePrefab`. */
  readonly members: Readonly<
    Record<
      string,
      { readonly path: readonly PathStep[]; readonly type?: () => unknown; readonly prefab?: Prefab<unknown> }
    >
  >;
  /** The `ui` of one instance. Each member is looked up when it is first used. */
  bind(root: Transform): Ui;
}

/** An instance of one prefab inside another: the place to mount a widget, or a list's template. */
export interface Nested<Ui> {
  readonly gameObject: CS.UnityEngine.GameObject;
  readonly transform: CS.UnityEngine.RectTransform;
  readonly ui: Ui;
}

type AnyMember = Member<Nested<unknown> | CS.UnityEngine.Component>;

/** Makes a prefab's handle: the key that loads it, and where each member is. `puerstage generate` writes these calls. */
export function definePrefab<Ui>(
  key: string,
  members: { readonly [K in keyof Ui]: Member<Ui[K]> },
): Prefab<Ui> {
  const roots = new WeakMap<object, Transform>();
  // The getters are made once for each prefab, so an instance costs the same however many members it has.
  const getters = Object.create(refusingStrangers(key)) as object;
  for (const [name, member] of Object.entries<unknown>(members)) {
    Object.defineProperty(getters, name, {
      get(this: object) {
        const root = roots.get(this) as Transform;
        try {
          const value = resolve(key, root, member as AnyMember);
          Object.defineProperty(this, name, { value });
          return value;
        } catch (thrown) {
          // Asked only now, since that is a call into C#.
          throw isAlive(root)
            ? thrown
            : new Error(
                `'${pathOf(member as AnyMember)}' of '${key}' was used after its object was destroyed.`,
              );
        }
      },
    });
  }
  return {
    key,
    members,
    bind(root) {
      const ui = Object.create(getters) as Ui & object;
      roots.set(ui, root);
      return ui;
    },
  };
}

/** The last prototype of a `ui`, reached only by a name that is no member. Code may run before its types are checked. */
function refusingStrangers(key: string): object {
  const get = (plain: object, name: string | symbol, ui: unknown): unknown => {
    // `await` and `JSON.stringify` ask any object for these two.
    if (typeof name === 'symbol' || name in plain || name === 'then' || name === 'toJSON')
      return Reflect.get(plain, name, ui);
    throw new Error(`The prefab '${key}' has no member '${name}'. Was its object renamed or removed?`);
  };
  return new Proxy({}, { get });
}

function resolve(key: string, root: Transform, member: AnyMember): unknown {
  let node = root;
  const { path } = member;
  // `Find` takes a whole path in one call, unless there are namesakes to count.
  const isPlain = path.length > 1 && !path.some(Array.isArray);
  for (const step of isPlain ? [path.join('/')] : path) {
    const child = findChild(node, step);
    if (!child) throw mismatch(key, 'has no object at', member);
    node = child;
  }
  if ('prefab' in member)
    return { gameObject: node.gameObject, transform: node, ui: member.prefab.bind(node) };
  const component = findComponent(node, member.type());
  if (!component) throw mismatch(key, 'lacks the expected component at', member);
  return component;
}

function pathOf({ path }: AnyMember): string {
  return path.map((step) => (typeof step === 'string' ? step : step[0])).join('/');
}

function mismatch(key: string, problem: string, member: AnyMember): Error {
  return new Error(
    `The prefab '${key}' ${problem} '${pathOf(member)}'. It differs from the one that this script was built for: run \`puerstage generate\` and build again.`,
  );
}

function findChild(parent: Transform, step: PathStep): Transform | null {
  if (typeof step === 'string') return parent.Find(step);
  const [name, namesakesBefore] = step;
  for (let index = 0, seen = 0, count = parent.childCount; index < count; index++) {
    const child = parent.GetChild(index);
    if (child.name === name && seen++ === namesakesBefore) return child;
  }
  return null;
}
