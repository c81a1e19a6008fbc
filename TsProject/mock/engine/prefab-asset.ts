import { asFields, asText, idOf, nodesOf, type PrefabComponent, type PrefabNode } from '../../prefabs/model';
import type { AnyClass } from '../interop/strict';
import type { Resolve } from '../interop/values';
import { Behaviour, MonoBehaviour } from './behaviour';
import { type Blueprint, Component, type ComponentClass, GameObject, type Transform } from './objects';
import { MaskableGraphic } from './ui/graphics';
import { UnmockedScript } from './unmocked-script';

/** The mock of the component class with this full C# name, if there is one. */
export type ComponentLookup = (type: string) => ComponentClass | undefined;

/** The nearest kind, for a component that has no mock. All but those directly in `UnityEngine` are scripts. */
function standInFor({ type, fields }: PrefabComponent): ComponentClass {
  // Such as a Spine skeleton from a package that is not on this machine. It blocks taps all the same.
  if (fields.m_RaycastTarget !== undefined) return MaskableGraphic;
  if (!/^UnityEngine\.\w+$/.test(type)) return MonoBehaviour;
  return fields.m_Enabled === undefined ? Component : Behaviour;
}

/** A test's mock of a saved script, or else `base`. A mock that named no base of its own takes the script's. */
export function mockOf<Class extends AnyClass>(
  saved: PrefabComponent,
  lookUp: ComponentLookup,
  base: Class,
): Class {
  const mock = lookUp(saved.unknownScript ?? saved.type) as
    (Class & { $extend?(base: Class): void }) | undefined;
  mock?.$extend?.(base);
  return mock ?? base;
}

/** The objects and components of one tree, by their ids in its prefab's file. */
type Parts = ReadonlyMap<string, GameObject | Component>;

/** What loading a prefab gives: objects that are in no scene. Most are only instantiated, and so never built. */
export class PrefabAsset implements Blueprint {
  readonly root: GameObject;
  private parts: Parts | undefined;

  constructor(
    private readonly prefab: PrefabNode,
    private readonly lookUp: ComponentLookup,
    private readonly referredAsset: (guid: string, fileID: string, type: AnyClass) => unknown,
  ) {
    this.root = this.createObject(prefab, undefined);
    this.root.$blueprint = this;
  }

  /** The asset's own objects. */
  build(): Parts {
    this.root.$blueprint = undefined;
    return (this.parts ??= this.buildUnder(this.root));
  }

  buildCopy(origin: Error): GameObject {
    const copy = this.root.$copyAlone(this.transformClassOf(this.prefab), origin);
    this.buildUnder(copy);
    return copy;
  }

  private buildUnder(root: GameObject): Parts {
    const parts = new Map<string, GameObject | Component>();
    const nodes = nodesOf(this.prefab);
    for (const node of nodes) {
      const gameObject = node === this.prefab ? root : this.createObject(node, root.$origin);
      parts.set(node.id, gameObject);
      node.components.forEach((saved, index) =>
        parts.set(saved.id, index === 0 ? gameObject.transform : gameObject.$add(this.classOf(saved))),
      );
    }

    const resolve: Resolve = (reference, type) => {
      const [fileID, guid] = [idOf(reference), asText(asFields(reference).guid)];
      if (guid === '') return parts.get(fileID) instanceof type ? parts.get(fileID) : null;
      return this.referredAsset(guid, fileID, type);
    };
    const transformOf = ({ id }: PrefabNode): Transform => (parts.get(id) as GameObject).transform;
    for (const node of nodes) {
      for (const child of node.children) transformOf(child).$attachTo(transformOf(node));
      for (const saved of node.components)
        (parts.get(saved.id) as Component).$values.fillFrom(saved, resolve);
    }
    return parts;
  }

  private createObject(node: PrefabNode, origin: Error | undefined): GameObject {
    const { name, active, layer = 0, tag } = node;
    const gameObject = new GameObject(name, this.transformClassOf(node), origin);
    gameObject.$active = active;
    gameObject.$layer = layer;
    if (tag) gameObject.$tag = tag;
    return gameObject;
  }

  private transformClassOf({ components }: PrefabNode): ComponentClass<Transform> | undefined {
    return components[0] && (this.classOf(components[0]) as ComponentClass<Transform>);
  }

  private classOf(saved: PrefabComponent): ComponentClass {
    const type = mockOf(saved, this.lookUp, this.lookUp(saved.base ?? '') ?? standInFor(saved));
    return type === MonoBehaviour ? UnmockedScript : type;
  }
}
