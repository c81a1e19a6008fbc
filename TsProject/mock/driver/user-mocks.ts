import type { Pointer } from '../engine/behaviour';
import type { ComponentValues } from '../engine/component-values';
import { Component } from '../engine/objects';
import { savedMember, savedValue } from '../engine/saved-fields';
import { Recorder } from '../interop/recorded-members';
import { CsObject, type DynamicMember } from '../interop/strict';
import type { TypeTable } from '../interop/type-table';
import type { Call, LibraryLog, ParameterKind, PointerHandler, UnityMessage } from '../interop/user-types';

/** A `ClassMock` or a `ComponentMock`, once the compiler has checked it. */
export interface MockSpec {
  readonly members?: object;
  readonly statics?: object;
  readonly parameters?: Readonly<Record<string, readonly ParameterKind[] | undefined>>;
  readonly base?: string;
  readonly construct?: (...parameters: never[]) => void;
  readonly messages?: Readonly<Record<string, unknown>>;
}

type Class = new (...parameters: unknown[]) => object;

/** The mock's hook for each message. Those that share one run in this order. */
const HOOKS: Readonly<Record<UnityMessage | PointerHandler, string>> = {
  ...{ Awake: '$awake', OnEnable: '$onEnable', OnDisable: '$onDisable', OnDestroy: '$onDestroy' },
  ...{ Start: '$lateUpdate', Update: '$lateUpdate', LateUpdate: '$lateUpdate' },
  ...{ OnPointerEnter: '$onPointerEnter', OnPointerDown: '$onPointerDown', OnPointerUp: '$onPointerUp' },
  ...{ OnPointerClick: '$onPointerClick', OnPointerExit: '$onPointerExit' },
  ...{ OnBeginDrag: '$onBeginDrag', OnDrag: '$onDrag', OnEndDrag: '$onEndDrag', OnDrop: '$onDrop' },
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
  installMessages(table, prototype, spec.messages ?? {});
}

function installMessages(
  table: TypeTable,
  prototype: object,
  messages: NonNullable<MockSpec['messages']>,
): void {
  const stray = Object.keys(messages).find((message) => !(message in HOOKS));
  if (stray) throw new Error(`The mock sends no ${stray}. It sends ${Object.keys(HOOKS).join(', ')}.`);
  for (const [message, hook] of Object.entries(HOOKS)) {
    const handler = messages[message] as ((eventData?: Pointer) => void) | undefined;
    if (!handler) continue;
    const earlier = Object.getOwnPropertyDescriptor(prototype, hook)?.value as
      ((pointer?: Pointer) => void) | undefined;
    const started = new WeakSet();
    table.patch(prototype, hook, {
      value(this: object, pointer?: Pointer) {
        // Looked up now, since a prefab may have given the class a nearer base.
        const inherited = Reflect.get(Reflect.getPrototypeOf(prototype) as object, hook) as typeof earlier;
        (earlier ?? inherited)?.call(this, pointer);
        if (started.has(this)) return;
        if (message === 'Start') started.add(this);
        handler.call(this, pointer);
      },
    });
  }
}

function createClass(table: TypeTable, name: string, spec: MockSpec, recorder: Recorder): Class {
  const Base = (spec.base === undefined ? CsObject : table.types.get(spec.base)) as Class | undefined;
  if (!Base) throw new Error(`${name} extends ${spec.base ?? ''}, which is not mocked. Mock that first.`);
  // The engine makes a component, and a script makes the rest.
  const isComponent = Base.prototype instanceof Component;

  class Mocked extends (Base as typeof CsObject) {
    declare readonly $values?: ComponentValues;

    constructor(...given: []) {
      super(...given);
      if (isComponent) return;
      const values = recorder.record('new', given);
      spec.construct?.apply(this, values as never[]);
    }

    /** A prefab or an asset has told what the script really extends, such as Button. */
    static $extend(base: Class): void {
      if (!(base.prototype instanceof (Reflect.getPrototypeOf(Mocked) as Class))) return;
      Object.setPrototypeOf(Mocked, base);
      Object.setPrototypeOf(Mocked.prototype, base.prototype);
    }

    $savedValue(field: string, like: unknown): unknown {
      return savedValue(this, field, like);
    }

    override $dynamicMember(field: string): DynamicMember | undefined {
      return savedMember(this, field) ?? super.$dynamicMember?.(field);
    }
  }
  table.add(name, Mocked);
  return Mocked;
}

/** A log of `calls`, as they come. */
export function logOf(calls: readonly Call[]): LibraryLog {
  const callsTo = (method: string) =>
    calls.filter(({ member }) => member === method).map((call) => call.arguments);
  return { calls, callsTo };
}
