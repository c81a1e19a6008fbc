import type { Fields, PrefabComponent } from '../../prefabs/model';
import { CsArray, CsList } from '../interop/collections';
import { boxOf } from '../interop/puer';
import { type AnyClass, fullNameOf } from '../interop/strict';
import { classOf, type Type } from '../interop/system';
import { Bool, instanceOf, Int, Str } from '../interop/values';
import { world } from '../world';
import { ComponentValues } from './component-values';
import { pointWithin, poseWithin, worldPoint, worldPose } from './pose';
import { defineProperties, type Property, readProperties, saved } from './properties';
import { Quaternion, QuaternionValue, Vector3, Vector3Value } from './structs';
import { UnityObject } from './unity-object';

export type ComponentClass<T extends Component = Component> = new (gameObject: GameObject) => T;

function componentsOf(nodes: readonly GameObject[], type: AnyClass): CsArray<Component> {
  return new CsArray(
    type,
    nodes.flatMap((node) => node.$components.filter((part) => part instanceof type)),
  );
}

/** The lookups that a GameObject and its components share. */
abstract class ComponentHolder extends UnityObject {
  abstract get gameObject(): GameObject;

  get transform(): Transform {
    return this.gameObject.$components[0] as Transform;
  }

  get tag(): string {
    return this.gameObject.$tag;
  }

  set tag(tag: string) {
    this.gameObject.$tag = Str.take(tag, 'GameObject.tag');
  }

  CompareTag(tag: string): boolean {
    return Str.take(tag, 'CompareTag') === this.tag;
  }

  /** By its class, or by that class's name. */
  GetComponent(type: Type | string): Component | null {
    if (typeof type === 'string') {
      const isNamed = (part: Component): boolean =>
        `.${part.$serialized?.type ?? fullNameOf(part)}`.endsWith(`.${type}`);
      return this.gameObject.$components.find(isNamed) ?? null;
    }
    const wanted = classOf(type, 'GetComponent') as ComponentClass;
    const found = this.gameObject.$find(wanted);
    if (found || !world().device.fakeNulls) return found ?? null;
    return Object.assign(new wanted(this.gameObject), { $isDestroyed: true });
  }

  TryGetComponent(type: Type, component: unknown): boolean {
    const found = this.gameObject.$find(classOf(type, 'TryGetComponent'));
    boxOf(component, 'TryGetComponent').$value = found ?? null;
    return found !== undefined;
  }

  /** With `results`, it fills that list and gives nothing. */
  GetComponents(type: Type, results?: CsList<Component>): CsArray<Component> | undefined {
    const found = componentsOf([this.gameObject], classOf(type, 'GetComponents'));
    if (results === undefined) return found;
    instanceOf(CsList, results, 'GetComponents').Clear();
    results.AddRange(found);
    return undefined;
  }

  GetComponentInChildren(type: Type, includeInactive = false): Component | null {
    return this.GetComponentsInChildren(type, includeInactive).$items[0] ?? null;
  }

  GetComponentsInChildren(type: Type, includeInactive = false): CsArray<Component> {
    const nodes = this.gameObject.$subtree((node) => includeInactive || node.$active);
    return componentsOf(nodes, classOf(type, 'GetComponentsInChildren'));
  }

  GetComponentInParent(type: Type, includeInactive = false): Component | null {
    return this.GetComponentsInParent(type, includeInactive).$items[0] ?? null;
  }

  GetComponentsInParent(type: Type, includeInactive = false): CsArray<Component> {
    const nodes = this.transform.$lineage().map(({ gameObject }) => gameObject);
    const searched = nodes.filter((node) => includeInactive || node.$isLive);
    return componentsOf(searched, classOf(type, 'GetComponentsInParent'));
  }
}

/** A prefab asset whose root is all that exists yet. */
export interface Blueprint {
  /** Gives the root its components and children. */
  build(): unknown;
  /** An instance, asleep, made without the asset's own objects. */
  buildCopy(origin: Error): GameObject;
}

export class GameObject extends ComponentHolder {
  // A failed assertion leaves out `#` fields, and would otherwise print the whole scene.
  readonly #components: Component[] = [];
  readonly #origin: Error | undefined;
  $active = true;
  $tag = 'Untagged';
  /** Active in the hierarchy. */
  $isLive = false;
  $isSwitching = false;
  $layer = 0;
  $blueprint: Blueprint | undefined = undefined;

  /** It stays asleep until `$refresh`, so that a whole tree can be put together first. */
  constructor(
    private $name: string,
    transformClass: ComponentClass<Transform> | undefined,
    /** Made where the object was, for its stack. An asset has none. */
    origin: Error | undefined,
  ) {
    super();
    this.#origin = origin;
    this.$add(transformClass ?? Transform);
    if (origin) world().objects.add(this);
  }

  /** An object that is in the scene at once, as `new GameObject` makes it. */
  static $create(name: string, transformClass?: ComponentClass<Transform>): GameObject {
    return Object.assign(new GameObject(name, transformClass, new Error()), { $isLive: true });
  }

  get $components(): Component[] {
    this.$blueprint?.build();
    return this.#components;
  }

  get $origin(): Error | undefined {
    return this.#origin;
  }

  get $isAsset(): boolean {
    return this.#origin === undefined;
  }

  override get name(): string {
    return this.$native(this.$name);
  }

  override set name(name: string) {
    this.$name = Str.take(this.$native(name), 'GameObject.name');
  }

  get layer(): number {
    return this.$native(this.$layer);
  }

  set layer(layer: number) {
    this.$layer = Int.take(this.$native(layer), 'GameObject.layer');
  }

  get gameObject(): this {
    return this.$native(this);
  }

  get activeSelf(): boolean {
    return this.$native(this.$active);
  }

  get activeInHierarchy(): boolean {
    return this.$native(this.$isLive);
  }

  SetActive(value: boolean): void {
    if (Bool.take(value, 'GameObject.SetActive') === this.activeSelf || this.$refusesWhileSwitching()) return;
    this.$active = value;
    this.$refresh();
  }

  $find<T>(type: AnyClass<T>): T | undefined {
    for (const component of this.$native(this.$components)) if (component instanceof type) return component;
    return undefined;
  }

  $add<T extends Component>(type: ComponentClass<T>): T {
    const component = new type(this.$native(this));
    this.$components.push(component);
    if (this.$isLive) component.$refresh?.();
    return component;
  }

  /** With none of its components or children. */
  $copyAlone(transformClass: ComponentClass<Transform> | undefined, origin: Error): GameObject {
    const copy = new GameObject(this.name, transformClass, origin);
    copy.$active = this.$active;
    copy.$layer = this.$layer;
    copy.$tag = this.$tag;
    return copy;
  }

  /** This object and all beneath it, in drawing order, less each branch that `enters` turns down. */
  $subtree(enters?: (node: GameObject) => boolean): GameObject[] {
    const nodes: GameObject[] = [];
    const pending: GameObject[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      nodes.push(node);
      const { $children } = node.transform;
      for (let index = $children.length - 1; index >= 0; index--) {
        const child = ($children[index] as Transform).gameObject;
        if (!enters || enters(child)) pending.push(child);
      }
    }
    return nodes;
  }

  /** Brings `$isLive` up to date from here down, and tells the scripts. */
  $refresh(): void {
    const isLive = this.$active && !this.$isAsset && (this.transform.parent?.gameObject.$isLive ?? true);
    if (isLive === this.$isLive) return;
    const nodes = this.$subtree((node) => node.$active);
    for (const node of nodes) node.$isLive = isLive;
    if (!isLive) nodes.reverse();
    this.$isSwitching = true;
    for (const node of nodes) for (const part of [...node.$components]) part.$refresh?.();
    this.$isSwitching = false;
  }

  $refusesWhileSwitching(): boolean {
    if (this.$isSwitching)
      world().device.errors.push(`'${this.name}' is already being activated or deactivated.`);
    return this.$isSwitching;
  }

  /** Every OnDisable, children first, comes before any OnDestroy, parents first. */
  override $removeNow(): void {
    if (this.$isDestroyed) return;
    this.$active = false;
    this.$refresh();
    const nodes = this.$subtree();
    const parts: Component[] = [];
    for (const node of nodes) parts.push(...node.#components);
    for (const part of parts) part.$willBeDestroyed?.();
    this.transform.$attachTo(null);
    for (const part of parts) part.$isDestroyed = true;
    const { objects } = world();
    for (const node of nodes) {
      node.$isDestroyed = true;
      objects.delete(node);
    }
  }
}

export class Component extends ComponentHolder {
  static $properties: readonly (readonly [string, Property])[] = [];
  static $isScript = false;

  readonly #values = new ComponentValues(this);

  constructor(private readonly $owner: GameObject) {
    super();
  }

  /** The values of its properties, where they are not the default. Each is replaced, never changed in place. */
  get $state(): Record<string, unknown> {
    return this.#values.state;
  }

  /** What the prefab says, also for a component that has no mock: the full C# name, and every field. */
  get $serialized(): PrefabComponent | undefined {
    return this.#values.serialized;
  }

  override get $values(): ComponentValues {
    return this.#values;
  }

  override get name(): string {
    return this.gameObject.name;
  }

  override set name(name: string) {
    this.gameObject.name = name;
  }

  get gameObject(): GameObject {
    return this.$native(this.$owner);
  }

  get $isAsset(): boolean {
    return this.$owner.$isAsset;
  }

  override get $wayToMock(): { readonly call: string; readonly type: string } {
    const type = this.$serialized?.unknownScript ?? this.$serialized?.type;
    return type === undefined || type === fullNameOf(this)
      ? super.$wayToMock
      : { call: 'mockComponent', type };
  }

  /** Its object became active or inactive. */
  $refresh?(): void;
  $willBeDestroyed?(): void;

  $read(fields: Fields): void {
    readProperties(this, fields);
  }

  override $removeNow(): void {
    if (this.$isDestroyed) return;
    this.$willBeDestroyed?.();
    super.$removeNow();
    this.$owner.$components.splice(this.$owner.$components.indexOf(this), 1);
  }
}

export class Transform extends Component {
  readonly #children: Transform[] = [];
  private $parent: Transform | null = null;

  declare localPosition: Vector3;
  declare localScale: Vector3;
  declare localRotation: Quaternion;

  static {
    defineProperties(this, {
      localPosition: saved(Vector3Value, 'm_LocalPosition', Vector3.zero),
      localScale: saved(Vector3Value, 'm_LocalScale', Vector3.one),
      localRotation: saved(QuaternionValue, 'm_LocalRotation', Quaternion.identity),
    });
  }

  get $children(): Transform[] {
    return this.#children;
  }

  get parent(): Transform | null {
    return this.$native(this.$parent);
  }

  set parent(parent: Transform | null) {
    if (this.constructor !== Transform)
      world().device.logs.push(`Use SetParent(parent, false) on the RectTransform of '${this.name}'.`);
    this.SetParent(parent);
  }

  get root(): Transform {
    return this.$lineage().pop() as Transform;
  }

  get childCount(): number {
    return this.$native(this.$children).length;
  }

  get position(): Vector3 {
    return worldPoint(this.$lineage(), Vector3.zero);
  }

  set position(position: Vector3) {
    const point = Vector3Value.take(position, 'Transform.position');
    this.localPosition = pointWithin(this.$lineage().slice(1), point);
  }

  get localEulerAngles(): Vector3 {
    return this.localRotation.eulerAngles;
  }

  set localEulerAngles(angles: Vector3) {
    this.localRotation = Quaternion.Euler(Vector3Value.take(angles, 'Transform.localEulerAngles'));
  }

  get lossyScale(): Vector3 {
    return worldPose(this.$lineage()).localScale;
  }

  SetParent(parent: Transform | null | undefined, worldPositionStays = true): void {
    const above = parent == null ? [] : instanceOf(Transform, parent, 'Transform.SetParent').$lineage();
    if (above.includes(this)) throw new Error(`'${this.name}' cannot be put under itself.`);
    if (this.$isAsset || parent?.$isAsset)
      throw new Error('A prefab asset cannot be reparented. Instantiate it.');
    if ((parent ?? null) === this.parent || this.gameObject.$refusesWhileSwitching()) return;
    const pose = worldPositionStays && poseWithin(above, worldPose(this.$lineage()));
    this.$attachTo(parent ?? null);
    Object.assign(this, pose);
    this.gameObject.$refresh();
  }

  IsChildOf(parent: Transform): boolean {
    return this.$lineage().includes(instanceOf(Transform, parent, 'Transform.IsChildOf'));
  }

  GetChild(index: number): Transform {
    const child = this.$native(this.$children)[Int.take(index, 'Transform.GetChild')];
    if (!child) throw new Error(`UnityException: '${this.name}' has no child at ${index}.`);
    return child;
  }

  Find(path: string): Transform | null {
    if (typeof path !== 'string') throw new TypeError('ArgumentNullException: Transform.Find needs a name.');
    const childNamed = (node: Transform | undefined, name: string): Transform | undefined =>
      name === '..' ? (node?.parent ?? undefined) : node?.$children.find((child) => child.name === name);
    return this.$native(path) === '' ? this : (path.split('/').reduce(childNamed, this) ?? null);
  }

  GetSiblingIndex(): number {
    return this.parent?.$children.indexOf(this) ?? 0;
  }

  SetSiblingIndex(index: number): void {
    const at = Int.take(index, 'Transform.SetSiblingIndex');
    const siblings = this.parent?.$children;
    siblings?.splice(siblings.lastIndexOf(this), 1);
    siblings?.splice(at < 0 ? siblings.length : at, 0, this);
  }

  SetAsFirstSibling(): void {
    this.SetSiblingIndex(0);
  }

  SetAsLastSibling(): void {
    this.SetSiblingIndex(this.parent?.childCount ?? 0);
  }

  /** This transform, then each one above it. */
  $lineage(): Transform[] {
    const lineage: Transform[] = [this];
    for (let above = this.parent; above; above = above.$parent) lineage.push(above);
    return lineage;
  }

  /** Moves it and tells nobody. */
  $attachTo(parent: Transform | null): void {
    this.$parent?.$children.splice(this.$parent.$children.lastIndexOf(this), 1);
    parent?.$native(parent.$children).push(this);
    this.$parent = parent;
  }

  override $removeNow(): void {
    if (!this.$isDestroyed)
      world().device.errors.push(`Destroy the GameObject '${this.name}', not its Transform.`);
  }
}
