import { nameClass, strictNamespace } from './strict';

type Namespace = Record<string, unknown>;

/** The types of one process by their full C# names, and `CS`, which shows them as namespaces. */
export class TypeTable {
  readonly types = new Map<string, unknown>();
  private readonly namespaces = new Map<string, Namespace>();
  private readonly undos: (() => void)[] = [];
  readonly CS = strictNamespace('', this.namespaceAt(''));

  /** A name may have dots of its own. */
  addAll(namespace: string, types: Readonly<Namespace>): void {
    for (const [name, type] of Object.entries(types)) this.add(`${namespace}.${name}`, type);
  }

  add(fullName: string, type: unknown): void {
    this.types.set(fullName, type);
    if (typeof type === 'function') nameClass(type, fullName);
    // Its nested types may have come first.
    Object.entries(this.namespaces.get(fullName) ?? {}).forEach(([name, value]) =>
      this.patch(type as object, name, { value }),
    );
    this.place(fullName, type);
  }

  /** Changes a member of a class, which other processes share, until `restore`. */
  patch(holder: object, name: string, member: PropertyDescriptor): void {
    const before = Object.getOwnPropertyDescriptor(holder, name);
    Object.defineProperty(holder, name, { ...member, configurable: true });
    this.undos.push(() => {
      Reflect.deleteProperty(holder, name);
      if (before) Object.defineProperty(holder, name, before);
    });
  }

  restore(): void {
    for (const undo of this.undos.splice(0).reverse()) undo();
  }

  private place(fullName: string, value: unknown): void {
    const dot = fullName.lastIndexOf('.');
    const path = fullName.slice(0, Math.max(dot, 0));
    // A type that is nested in a class hangs from that class.
    const [outer, name] = [this.types.get(path) as object | undefined, fullName.slice(dot + 1)];
    if (outer) this.patch(outer, name, { value, enumerable: true });
    else this.namespaceAt(path)[name] = value;
  }

  private namespaceAt(path: string): Namespace {
    const known = this.namespaces.get(path);
    if (known) return known;
    const members = {};
    this.namespaces.set(path, members);
    if (path !== '') this.place(path, strictNamespace(path, members));
    return members;
  }
}
