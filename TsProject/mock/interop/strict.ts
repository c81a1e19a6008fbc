import { closest, distance } from 'fastest-levenshtein/mod.js';

export type AnyClass<T = unknown> = abstract new (...parameters: never[]) => T;

/** What promises, JSON, consoles and test runners look for on any object that they are given. */
const PROBES = new Set(
  'then toJSON inspect href nodeType tagName hasAttribute asymmetricMatch _isMockFunction __esModule'.split(
    ' ',
  ),
);

/** Names that start with `$` are the mock's own: no C# member has one. */
export function isCsName(key: string | symbol): boolean {
  return typeof key === 'string' && !key.startsWith('$') && !key.startsWith('@@') && !PROBES.has(key);
}

const fullNames = new WeakMap<object, string>();

export function nameClass(type: { prototype: object }, fullName: string): void {
  fullNames.set(type.prototype, fullName);
}

/** The C# name of a class, or of an instance's class. */
export function fullNameOf(subject: object): string {
  const type = typeof subject === 'function' ? subject : subject.constructor;
  return fullNames.get(type.prototype as object) ?? type.name;
}

/** The C# members that a class or an instance has, inherited ones too. */
export function membersOf(subject: object): string[] {
  const builtIn = typeof subject === 'function' ? ['length', 'name', 'prototype'] : ['constructor'];
  const names = new Set<string>();
  let holder: object | null = subject;
  for (; holder && holder !== Object.prototype && holder !== Function.prototype;) {
    for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
    holder = Reflect.getPrototypeOf(holder);
  }
  return [...names].filter((name) => isCsName(name) && !builtIn.includes(name));
}

function suggestion(name: string, known: string[]): string {
  if (known.length === 0) return '';
  const nearest = closest(name, known);
  return distance(name.toLowerCase(), nearest.toLowerCase()) <= 2 ? ` Did you mean '${nearest}'?` : '';
}

function missingMember(subject: object, name: string, consequence = ''): Error {
  const { call, type } =
    subject instanceof CsObject ? subject.$wayToMock : { call: 'mockClass', type: fullNameOf(subject) };
  if (/^\d+$/.test(name)) {
    return new TypeError(`PuerTS does not index a ${type} with [${name}]. Use get_Item and set_Item.`);
  }
  if (typeof Reflect.get(subject, `$generic${name}`) === 'function') {
    return new TypeError(
      `${type}.${name} is generic, so PuerTS does not have it. Use puer.$genericMethod(CS.${type}, '${name}', type).`,
    );
  }
  const part = typeof subject === 'function' ? 'statics' : 'members';
  return new TypeError(
    `The mocked ${type} has no '${name}'.${consequence}${suggestion(name, membersOf(subject))} ` +
      `If C# has it, add it with unity.${call}('${type}', { ${part}: { ${name}: … } }).`,
  );
}

/** A member that no class declares, such as a saved field or an extension method. */
export interface DynamicMember {
  get(): unknown;
  set?(value: unknown): void;
}

function dynamicMember(subject: object, name: string): DynamicMember | undefined {
  return subject instanceof CsObject ? subject.$dynamicMember?.(name) : undefined;
}

/** The end of a prototype chain. Only a lookup that found nothing gets here, so real members cost no more. */
function backstop(base: object, holder: object): object {
  // With one of the mock's own names on the prototype, its next use stops short of these traps.
  const admit = (key: string | symbol): void => {
    if (typeof key === 'string' && key.startsWith('$'))
      Reflect.defineProperty(holder, key, { writable: true, configurable: true });
  };
  return new Proxy(Object.create(base) as object, {
    get(target, key, receiver: object): unknown {
      admit(key);
      if (key in target || !isCsName(key)) return Reflect.get(target, key, receiver);
      const member = dynamicMember(receiver, String(key));
      if (member) return member.get();
      throw missingMember(receiver, String(key));
    },
    set(_, key, value: unknown, receiver: object) {
      if (isCsName(key)) {
        const member = dynamicMember(receiver, String(key));
        if (!member?.set)
          throw missingMember(receiver, String(key), ' PuerTS would keep the value from C#, silently.');
        member.set(value);
        return true;
      }
      admit(key);
      return Reflect.defineProperty(receiver, key, {
        value,
        writable: true,
        configurable: true,
        enumerable: true,
      });
    },
  });
}

/** The root of every mocked class. Reading or writing a member that it lacks throws. */
export class CsObject {
  static {
    Object.setPrototypeOf(this.prototype, backstop(Object.prototype, this.prototype));
    Object.setPrototypeOf(this, backstop(Function.prototype, this));
    // Or each `instanceof` would go through the traps to find it.
    Object.defineProperty(this, Symbol.hasInstance, { value: Function.prototype[Symbol.hasInstance] });
  }

  /** For what Unity saves by value, such as a list: each component then has one of its own. */
  $copy?(copyOf: (part: unknown) => unknown): CsObject;

  $dynamicMember?(name: string): DynamicMember | undefined;

  /** For advice: the call that adds a member to it, and the name to give that call. */
  get $wayToMock(): { readonly call: string; readonly type: string } {
    return { call: 'mockClass', type: fullNameOf(this) };
  }

  Equals(other: unknown): boolean {
    return other === this;
  }

  ToString(): string {
    return fullNameOf(this);
  }
}

/** Gives `type` the members that `part` declares, as a partial class does in C#. */
export function addMembers(type: AnyClass, part: AnyClass): void {
  const copy = (to: object, from: object, builtIn: string[]): void => {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(from)))
      if (!builtIn.includes(name)) Object.defineProperty(to, name, member);
  };
  copy(type, part, ['length', 'name', 'prototype']);
  copy(type.prototype as object, part.prototype as object, ['constructor']);
}

/** A C# namespace or enum. On PuerTS an unknown name in one is a truthy object; here it throws. */
export function strictNamespace<T extends object>(
  path: string,
  members: T,
  otherwise?: (fullName: string) => object | undefined,
): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (key in target || !isCsName(key)) return Reflect.get(target, key);
      const name = path === '' ? String(key) : `${path}.${String(key)}`;
      const standIn = otherwise?.(name);
      if (standIn) return standIn;
      throw new TypeError(
        `The mock has no CS.${name}.${suggestion(String(key), Object.keys(target))} If C# has it, add it with ` +
          `unity.mockClass, unity.mockComponent or unity.mockEnum, by the full name of the type.`,
      );
    },
  });
}

/** A C# enum, which also maps each number back to its name. */
export function csEnum<T extends Record<string, number>>(name: string, values: T): Readonly<T> {
  const names = Object.fromEntries(Object.entries(values).map(([key, value]) => [value, key]));
  return strictNamespace(name, Object.freeze({ ...names, ...values }));
}
