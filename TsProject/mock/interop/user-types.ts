// Types for a user's own mocks, worked out from the project's generated typings.

type At<Holder, Path extends string> = Path extends `${infer Head}.${infer Rest}`
  ? Head extends keyof Holder
    ? At<Holder[Head], Rest>
    : never
  : Path extends keyof Holder
    ? Holder[Path]
    : never;

/** What the typings declare under a full C# name. */
export type Declared<Name extends string> = At<typeof CS, Name>;

/** `Name`, if the typings declare it. */
export type KnownName<Name extends string> = [Declared<Name>] extends [never]
  ? `${Name} is not in the typings`
  : Name;

export type InstanceOf<Name extends string> =
  Declared<Name> extends { prototype: infer Instance } ? Instance : never;

/** `'any'` turns the check off, for a parameter that really takes a JS object. */
export type ParameterKind = 'bool' | 'int' | 'long' | 'float' | 'string' | 'any';

/** A mock's own code also sees the private fields that a prefab saved, which no typings declare. */
type Saved<Name extends string> = InstanceOf<Name> & Readonly<Record<string, unknown>>;

/** What `mockClass` takes: how one of the game's C# classes behaves in a test. */
export interface ClassMock<Name extends string> {
  /** Methods, accessors, and the first value of each field. */
  readonly members?: Partial<InstanceOf<Name>> & ThisType<Saved<Name>>;
  readonly statics?: Partial<Omit<Declared<Name>, 'prototype'>> & ThisType<Declared<Name>>;
  /** By method, the C# types of its parameters, where the test should check them as it runs. */
  readonly parameters?: {
    readonly [Method in keyof InstanceOf<Name> | keyof Declared<Name>]?: readonly ParameterKind[];
  };
  /** The full name of a mocked class that it extends. */
  readonly base?: string;
  /** Runs on `new`, with its arguments. */
  readonly construct?: (this: InstanceOf<Name>, ...parameters: never[]) => void;
}

/** What `mockLibrary` takes: what a whole C# library answers, as far as a test cares. */
export interface LibraryMock {
  /** The names of its extension methods, which can then be called on any C# object: `/^DO/` for DOTween. */
  readonly extensions?: RegExp | readonly string[];
  /**
   * What a method gives, by its name: a value, or a function of its arguments. A name that starts in lower case is
   * a field. Any other call gives an object on which the chain goes on.
   */
  readonly returns?: Readonly<Record<string, unknown>>;
}

/** What has been asked of a mocked library. */
export interface LibraryLog {
  /** In order. An extension method's first argument is the object that it was called on. */
  readonly calls: readonly Call[];
  /** The arguments of each call of the methods with one name. */
  callsTo(method: string): (readonly unknown[])[];
}

export type UnityMessage =
  'Awake' | 'OnEnable' | 'Start' | 'Update' | 'LateUpdate' | 'OnDisable' | 'OnDestroy';

export type PointerHandler =
  `OnPointer${'Enter' | 'Down' | 'Up' | 'Click' | 'Exit'}` | `On${'Begin' | '' | 'End'}Drag` | 'OnDrop';

/** What `mockComponent` takes: a class's mock, with the messages that Unity sends to a MonoBehaviour. */
export interface ComponentMock<Name extends string> extends Omit<ClassMock<Name>, 'construct'> {
  readonly messages?: { readonly [Message in UnityMessage]?: (this: Saved<Name>) => void } & {
    readonly [Handler in PointerHandler]?: (
      this: Saved<Name>,
      eventData: InstanceOf<'UnityEngine.EventSystems.PointerEventData'>,
    ) => void;
  };
}

type MethodsOf<T> = {
  [Key in keyof T as T[Key] extends (...parameters: never[]) => unknown ? Key : never]: T[Key];
};
type Methods<Name extends string> = MethodsOf<InstanceOf<Name>> & MethodsOf<Declared<Name>>;
type ArgumentsOf<Method> = Method extends (...parameters: infer Arguments) => unknown ? Arguments : never;

/** One call that the game made to a mocked class. */
export interface Call {
  /** The method's name; `new` for the constructor, and `set_x` for a write to `x`. */
  readonly member: string;
  readonly arguments: readonly unknown[];
}

/** What has been asked of a mocked class and its instances. */
export interface CallLog<Name extends string> {
  /** In order. */
  readonly calls: readonly Call[];
  /** The arguments of each call of one method. */
  callsTo<Method extends keyof Methods<Name>>(method: Method): ArgumentsOf<Methods<Name>[Method]>[];
}
