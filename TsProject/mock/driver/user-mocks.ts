import { Component } from '../engine/objects';
import { type Property, reference, saved } from '../engine/properties';
import { UnityObject } from '../engine/unity-object';
import { kindOfValue, Recorder } from '../interop/recorded-members';
import { CsObject } from '../interop/strict';
import type { TypeTable } from '../interop/type-table';
import type { Call, ParameterKind, UnityMessage } from '../interop/user-types';

/** A `ClassMock` or a `ComponentMock`, once the compiler has checked it. */
export interface MockSpec {
  readonly members?: object;
  readonly statics?: object;
  readonly parameters?: Readonly<Record<string, readonly ParameterKind[] | undefined>>;
  readonly base?: string;
  readonly construct?: (...parameters: never[]) => void;
  readonly messages?: { readonly [Message in UnityMessage]?: () => void };
}

type Class = new (...parameters: unknown[]) => object;

const HOOKS = {
  Awake: '$awake',
  OnEnable: '$onEnable',
  LateUpdate: '$lateUpdate',
  OnDisable: '$onDisable',
  OnDestroy: '$onDestroy',
};

/** Adds a class to `table`, or if it is there, adds members to it. */
export function installMock(table: TypeTable, name: string, spec: MockSpec, calls: Call[]): void {
  const recorder = new Recorder(name, calls, spec.parameters ?? {});
  const type = (table.types.get(name) as Class | undefined) ?? createClass(table, name, spec, recorder);
  const prototype = type.prototype as object;
  const staticState = {};
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(spec.members ?? {}))) {
    table.patch(prototype, key, recorder.wrap(key, member));
  }
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(spec.statics ?? {}))) {
    table.patch(type, key, recorder.wrap(key, member, staticState));
  }
  for (const [message, handler] of Object.entries(spec.messages ?? {})) {
    const hook = HOOKS[message as UnityMessage] as string | undefined;
    if (!hook) throw new Error(`The mock sends no ${message}. It sends ${Object.keys(HOOKS).join(', ')}.`);
    const inherited = Reflect.get(prototype, hook) as (() => void) | undefined;
    table.patch(prototype, hook, {
      value(this: object) {
        inherited?.call(this);
        handler.call(this);
      },
    });
  }
}

function createClass(table: TypeTable, name: string, spec: MockSpec, recorder: Recorder): Class {
  const Base = (spec.base === undefined ? CsObject : table.types.get(spec.base)) as Class | undefined;
  if (!Base) throw new Error(`${name} extends ${spec.base ?? ''}, which is not mocked. Mock that first.`);
  const type =
    Base.prototype instanceof Component ? componentClass(Base, spec) : plainClass(Base, spec, recorder);
  table.add(name, type);
  return type;
}

function plainClass(Base: Class, { construct }: MockSpec, recorder: Recorder): Class {
  return class extends Base {
    constructor(...given: unknown[]) {
      super(...given);
      const values = recorder.record('new', given);
      construct?.apply(this, values as never[]);
    }
  };
}

/** A prefab fills each field that has the same name there. */
function componentClass(Base: Class, { members = {} }: MockSpec): Class {
  const type = class extends (Base as typeof Component) {};
  const fields = Object.entries(Object.getOwnPropertyDescriptors(members)).flatMap(([field, member]) => {
    const initial: unknown = member.value;
    if (!('value' in member) || typeof initial === 'function') return [];
    const property: Property =
      initial == null ? reference(UnityObject, field) : saved(kindOfValue(initial), field, initial);
    return [[field, property] as const];
  });
  type.$properties = [...type.$properties, ...fields];
  return type as unknown as Class;
}
