import { world } from '../world';
import type { Serialized } from './serialized';
import { copyOf, Vector3 } from './structs';

export type ComponentClass<T extends Component = Component> = new (gameObject: GameObject) => T;

/** `System.Type`, as `puer.$typeof` gives it. */
export class Type {
  constructor(readonly $class: abstract new (...parameters: never[]) => unknown) {}
}

/** `UnityEngine.Object`. Members that start with `$` are the mock's own. */
export abstract class UnityObject {
  $isDestroyed = false;

  abstract get name(): string;

  static op_Implicit(exists: UnityObject | null): boolean {
    return exists != null && !exists.$isDestroyed;
  }

  static Destroy(object: UnityObject | null): void {
    if (object) world().doomed.add(object);
  }

  static Instantiate(original: GameObject, parent: Transform): GameObject {
    const copy = original.$clone(parent);
    copy.name += '(Clone)';
    return copy;
  }

  abstract removeNow(): void;

  /** Stands for a call into the native half, which a destroyed object no longer has. */
  protected native<T>(value: T): T {
    if (!this.$isDestroyed) return value;
    throw new Error(
      `MissingReferenceException: this ${this.constructor.name} was destroyed. Test it with isAlive.`,
    );
  }
}

export class GameObject extends UnityObject {
  readonly $components: Component[] = [];
  $active = true;

  constructor(
    private $name: string,
    transformClass: ComponentClass<Transform> = Transform,
    readonly $isAsset = false,
  ) {
    super();
    this.$add(transformClass);
    if (!$isAsset) world().objects.add(this);
  }

  get name(): string {
    return this.native(this.$name);
  }

  set name(name: string) {
    this.$name = this.native(name);
  }

  get transform(): Transform {
    return this.native(this.$components[0] as Transform);
  }

  get activeSelf(): boolean {
    return this.native(this.$active);
  }

  get activeInHierarchy(): boolean {
    return !this.$isAsset && this.transform.$lineage().every(({ gameObject }) => gameObject.$active);
  }

  SetActive(value: boolean): void {
    this.$active = this.native(value);
  }

  GetComponent(type: Type): Component | null {
    return (this.$find(type.$class) as Component | undefined) ?? null;
  }

  AddComponent(type: Type): Component {
    return this.$add(this.native(type.$class as ComponentClass));
  }

  $find<T>(type: abstract new (...parameters: never[]) => T): T | undefined {
    return this.native(this.$components).find((component) => component instanceof type) as T | undefined;
  }

  $add<T extends Component>(type: ComponentClass<T>): T {
    const component = new type(this);
    this.$components.push(component);
    return component;
  }

  /** This object and all beneath it, in drawing order. */
  $subtree(): GameObject[] {
    const nodes: GameObject[] = [];
    const pending = [this.transform];
    for (let node = pending.pop(); node; node = pending.pop()) {
      nodes.push(node.gameObject);
      for (const child of [...node.$children].reverse()) pending.push(child);
    }
    return nodes;
  }

  /** Copies each component's `$state`. References inside the tree point to the copies. */
  $clone(parent: Transform): GameObject {
    const copies = new Map<unknown, UnityObject>();
    const nodes = this.$subtree();
    for (const node of nodes) {
      const copy = new GameObject(node.name, node.transform.constructor as ComponentClass<Transform>);
      copy.$active = node.$active;
      copy.transform.SetParent(node === this ? parent : (copies.get(node.transform.parent) as Transform));
      copies.set(node, copy).set(node.transform, copy.transform);
      for (const part of node.$components.slice(1))
        copies.set(part, copy.$add(part.constructor as ComponentClass));
    }
    for (const part of nodes.flatMap((node) => node.$components)) {
      const state = Object.entries<unknown>({ ...part.$state }).map(([name, value]) => [
        name,
        copies.get(value) ?? value,
      ]);
      Object.assign((copies.get(part) as Component).$state, Object.fromEntries(state));
    }
    return copies.get(this) as GameObject;
  }

  removeNow(): void {
    if (this.$isDestroyed) return;
    const nodes = this.$subtree();
    this.transform.SetParent(null);
    for (const node of nodes) {
      for (const component of [...node.$components]) component.removeNow();
      node.$isDestroyed = true;
      world().objects.delete(node);
    }
  }
}

export class Component extends UnityObject {
  /** What Unity would serialize. Its values are replaced, never changed in place. */
  readonly $state: object = {};

  constructor(private readonly $owner: GameObject) {
    super();
  }

  get name(): string {
    return this.gameObject.name;
  }

  get gameObject(): GameObject {
    return this.native(this.$owner);
  }

  get transform(): Transform {
    return this.gameObject.transform;
  }

  GetComponent(type: Type): Component | null {
    return this.gameObject.GetComponent(type);
  }

  $read?(fields: Serialized): void;

  removeNow(): void {
    if (this.$isDestroyed) return;
    this.$isDestroyed = true;
    this.$owner.$components.splice(this.$owner.$components.indexOf(this), 1);
  }
}

export class Transform extends Component {
  override readonly $state = { localScale: new Vector3(1, 1, 1) };
  readonly $children: Transform[] = [];
  private $parent: Transform | null = null;

  get parent(): Transform | null {
    return this.native(this.$parent);
  }

  get childCount(): number {
    return this.native(this.$children).length;
  }

  get localScale(): Vector3 {
    return copyOf(this.native(this.$state).localScale);
  }

  set localScale(scale: Vector3) {
    this.native(this.$state).localScale = copyOf(scale);
  }

  SetParent(parent: Transform | null): void {
    if (parent === this.parent) return;
    this.$parent?.$children.splice(this.$parent.$children.lastIndexOf(this), 1);
    this.$parent = parent;
    parent?.native(parent.$children).push(this);
  }

  GetChild(index: number): Transform {
    const child = this.native(this.$children)[index];
    if (!child) throw new Error(`UnityException: '${this.name}' has no child at ${index}.`);
    return child;
  }

  Find(path: string): Transform | null {
    const childNamed = (node: Transform | undefined, name: string): Transform | undefined =>
      node?.$children.find((child) => child.name === name);
    return path === '' ? this : (path.split('/').reduce(childNamed, this.native(this)) ?? null);
  }

  SetSiblingIndex(index: number): void {
    const siblings = this.parent?.$children;
    siblings?.splice(siblings.lastIndexOf(this), 1);
    siblings?.splice(index, 0, this);
  }

  SetAsFirstSibling(): void {
    this.SetSiblingIndex(0);
  }

  SetAsLastSibling(): void {
    this.SetSiblingIndex(Infinity);
  }

  /** This transform, then each one above it. */
  $lineage(): Transform[] {
    const lineage: Transform[] = [this];
    for (let above = this.$parent; above; above = above.$parent) lineage.push(above);
    return lineage;
  }

  override $read(fields: Serialized): void {
    this.$state.localScale = fields.vector3('m_LocalScale', this.$state.localScale);
  }
}
