import type { Fields, PrefabComponent } from '../../prefabs/model';
import type { Resolve } from '../interop/values';

interface Owner {
  readonly $isAsset: boolean;
  $read?(fields: Fields): void;
}

const leadsNowhere: Resolve = () => null;

/** One component's values. Those of its prefab are read when they are first wanted: most of a screen's never are. */
export class ComponentValues {
  serialized: PrefabComponent | undefined;
  /** Follows a reference in `serialized`. In a copy of a tree, one into the tree leads to the copy. */
  resolve = leadsNowhere;
  private known: Record<string, unknown> | undefined;

  constructor(private readonly owner: Owner) {}

  get state(): Record<string, unknown> {
    if (!this.known) {
      this.known = {};
      this.readPrefab();
    }
    return this.known;
  }

  /** Every component is asked this, and most are asked nothing else, so it leaves the rest unread. */
  get isEnabled(): boolean {
    return this.known ? this.known.enabled !== false : this.serialized?.fields.m_Enabled !== '0';
  }

  fillFrom(serialized: PrefabComponent | undefined, resolve: Resolve): void {
    this.serialized = serialized;
    this.resolve = resolve;
    if (this.known) this.readPrefab();
  }

  copyFrom(original: ComponentValues, copyOf: (value: unknown) => unknown): void {
    const { resolve, serialized, known, owner } = original;
    this.fillFrom(serialized, (reference, type) => copyOf(resolve(reference, type)));
    if (owner.$isAsset && !known) return;
    const [from, to] = [original.state, (this.known ??= {})];
    for (const name in from) to[name] = copyOf(from[name]);
  }

  private readPrefab(): void {
    if (this.serialized) this.owner.$read?.(this.serialized.fields);
  }
}
