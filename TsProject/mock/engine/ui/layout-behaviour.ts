import { markForRebuild } from '../../layout/rebuild';
import { UIBehaviour } from '../behaviour';
import { defineProperties, type Property, valueOf } from '../properties';
import { RectTransform } from '../rect-transform';

/** A component whose coming, going and settings change a layout. */
export abstract class LayoutBehaviour extends UIBehaviour {
  get $rect(): RectTransform {
    return this.transform as RectTransform;
  }

  override $onEnable(): void {
    this.$onChange();
  }

  override $onDisable(): void {
    this.$mark();
  }

  /** One of its watched properties has another value. */
  $onChange(): void {
    if (this.isActiveAndEnabled) this.$mark();
  }

  protected $mark(): void {
    const { transform } = this;
    if (transform instanceof RectTransform) markForRebuild(transform);
  }
}

type Watched = UIBehaviour & { $onChange(): void };

/** As `defineProperties`, and each change is reported to `$onChange`. */
export function defineWatched<Owner extends Watched>(
  ...[type, properties]: Parameters<typeof defineProperties<Owner>>
): void {
  const watch = ([name, property]: [string, Property<Owner>]): [string, Property<Owner>] => {
    const set = (owner: Owner, value: unknown): void => {
      const before = valueOf(owner, name, property);
      if (property.set) property.set(owner, value);
      else owner.$state[name] = value;
      if (valueOf(owner, name, property) !== before) owner.$onChange();
    };
    return [name, { ...property, set }];
  };
  const entries = Object.entries(properties) as [string, Property<Owner>][];
  defineProperties(type, Object.fromEntries(entries.map(watch)) as typeof properties);
}
