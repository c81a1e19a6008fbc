import type { Fields, PrefabComponent } from '../../prefabs/model';
import type { Resolve } from '../interop/values';

interface Owner {
  readonly $isAsset: boolean;
  $read(fields: Fields, resolve: Resolve): void;
}

/** One component's values. Those of its prefab are read when they are first wanted: most of a screen's never are. */
export class ComponentValues {
  serialized: PrefabComponent | undefined;
  private known: Record<string, unknown> | undefined;
  /** Set until the prefab's values are read. */
  private resolve: Resolve | undefined;

  constructor(private readonly owner: Owner) {}

  get state(): Record<string, unknown> {
    if (!this.known) {
      this.known = {};
      this.readPrefab();
    }
    return this.known;
  }

  fillFrom(serialized: PrefabComponent | undefined, resolve: Resolve): void {
    this.serialized = serialized;
    this.resolve = resolve;
    if (this.known) this.readPrefab();
  }

  copyFrom(original: ComponentValues, copyOf: (value: unknown) => unknown): void {
    const { resolve, serialized } = original;
    if (resolve && original.owner.$isAsset) {
      this.fillFrom(serialized, (reference, type) => copyOf(resolve(reference, type)));
      return;
    }
    const [from, to] = [original.state, this.state];
    for (const name in from) to[name] = copyOf(from[name]);
    this.serialized = serialized;
  }

  private readPrefab(): void {
    const { resolve } = this;
    this.resolve = undefined;
    if (resolve && this.serialized) this.owner.$read(this.serialized.fields, resolve);
  }
}
