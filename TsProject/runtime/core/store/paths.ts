/** What no path leads into. */
type Leaf =
  | string
  | number
  | bigint
  | boolean
  | symbol
  | null
  | undefined
  | ((...parameters: never) => unknown)
  | Date
  | ArrayBufferView
  | ReadonlyMap<unknown, unknown>
  | ReadonlySet<unknown>;

/** `T` as a store hands it out: read-only at every depth. */
export type Immutable<T> = unknown extends T
  ? T
  : T extends ReadonlyMap<infer Key, infer Value>
    ? ReadonlyMap<Key, Value>
    : T extends ReadonlySet<infer Item>
      ? ReadonlySet<Item>
      : T extends Leaf
        ? T
        : { readonly [K in keyof T]: Immutable<T[K]> };

type NumberIn<Segment> = Segment extends `${infer N extends number}` ? N : never;

/** The field of `T` under `Key`, with `Absent` added if `T` is a record, which may lack it. */
type Field<T, Key, Absent> = [Key] extends [never]
  ? Absent
  : Key extends keyof T
    ? T[Key] | (string extends keyof T ? Absent : number extends keyof T ? Absent : never)
    : Absent;

type Step<T, Segment, Absent> = unknown extends T
  ? T
  : T extends Leaf
    ? Absent
    : T extends readonly unknown[]
      ? Segment extends `${number}`
        ? Segment extends keyof T
          ? T[Segment]
          : T[number] | Absent
        : Absent
      : Field<T, Segment extends keyof T ? Segment : NumberIn<Segment>, Absent>;

/** One segment at a time: listing every path would let a typo beneath a record through, and never end on a tree. */
type Walk<T, P, Absent> = P extends `${infer Segment}/${infer Rest}`
  ? Walk<Step<T, Segment, Absent>, Rest, Absent>
  : Step<T, P, Absent>;

/** What can be written at `P`. It is `never` if `S` has no such path. */
export type ValueFor<S, P> = Immutable<P extends '' ? S : Walk<S, P, never>>;

/** What reading `P` gives. Through a record, an array or an optional field, that may be `undefined`. */
export type ValueAt<S, P> = Immutable<P extends '' ? Whole<S> : Walk<S, P, undefined>>;

/** `S`, in a form that is never inferred from: a store's state must not be guessed from one of its values. */
type Whole<S> = [S][S extends unknown ? 0 : never];

/** The paths that differ from `P` at its first wrong segment: the editor's completions, and the error's text. */
type Nearest<T, P, Before extends string = ''> = P extends `${infer Segment}/${infer Rest}`
  ? [Step<T, Segment, never>] extends [never]
    ? Choices<T, Before>
    : Nearest<Step<T, Segment, never>, Rest, `${Before}${Segment}/`>
  : Choices<T, Before>;

type Choices<T, Before extends string> = T extends Leaf
  ? never
  : `${Before}${T extends readonly unknown[] ? number : keyof T & (string | number)}`;

/** `P` itself, if it is a path of `S`, such as `'bag/7/count'`. The empty path is the whole state. */
export type Path<S, P extends string> = P extends ''
  ? P
  : [Walk<S, P, never>] extends [never]
    ? Nearest<S, P>
    : P;

/** `P` itself, if it names what `S` can be without: a record's entry, an array's item or an optional field. */
export type RemovablePath<S, P extends string> = [Walk<S, P, never>] extends [never]
  ? never
  : undefined extends LastStep<S, P>
    ? P
    : never;

type LastStep<T, P> = P extends `${infer Segment}/${infer Rest}`
  ? LastStep<NonNullable<Step<T, Segment, never>>, Rest>
  : Step<T, P, undefined>;
