import { isolate } from '../../core/errors';
import { copyData } from '../../core/plain-data';
import { Arrival } from '../arrival';
import type { Backstage } from '../backstage';
import type { Command } from '../command-queue';
import { type Context, rootOf } from '../context';
import type { LiveScreen } from '../live-screen';
import type { OpenOptions, Outcome } from '../navigation';
import type { Data, Layer } from '../routes';
import { type Passage, SceneManager } from '../scene-manager';

export interface LoadLayersOptions extends OpenOptions {
  /** The screen that asked. Without one the layer opens on the current scene. */
  readonly opener?: LiveScreen;
  /** The fields that were passed, which a copy that is already open takes. */
  readonly given?: Data;
  /** Treats the route as `single` for this request. */
  readonly single?: boolean;
  readonly animate?: boolean;
  /** Called at the commit. */
  readonly onOpen?: (screen: LiveScreen) => void;
}

/** Opens a layer, with the layers in its context, or leaves everything as it was. */
export class LoadLayersCommand implements Command {
  private readonly arrival: Arrival;

  constructor(
    private readonly backstage: Backstage,
    readonly layer: Layer,
    private readonly context: Context,
    private readonly options: LoadLayersOptions = {},
  ) {
    this.arrival = new Arrival(backstage.screens, context, { group: layer.group ?? options.opener?.group });
  }

  cancelLoad(): boolean {
    return this.arrival.cancel();
  }

  async execute(): Promise<Outcome> {
    const { backstage, layer, context, options, arrival } = this;
    const { screens, registry, services } = backstage;
    const parent = this.findParent();
    if (!parent) return 'cancelled';

    const slotOf = (child: Context): string | undefined => registry.layerOf(child)?.slot;
    const inSlots =
      layer.slot === undefined ? [] : parent.children.filter((child) => slotOf(child) !== undefined);
    const occupant = inSlots.find((child) => slotOf(child) === layer.slot);
    const rivals = layer.single || options.single ? screens.within(rootOf(parent)) : [screens.find(occupant)];
    const twin = rivals.find((screen) => screen?.route.name === layer.name);
    if (twin) return this.reuse(twin);

    const from = occupant ? screens.within(occupant) : [];
    const transition = options.transition ?? layer.transition;
    const passage: Passage = {
      backwards: false,
      transition,
      animate: options.animate ?? true,
      progress: (fraction) => isolate(services.onError, () => options.onProgress?.(fraction)),
      commit() {
        // Slots are part of the parent's own picture, so they lie beneath the layers that float over it.
        if (occupant) parent.addChild(context, parent.children.indexOf(occupant)).removeChild(occupant);
        else parent.addChild(context, layer.slot === undefined ? undefined : inSlots.length);
        const [screen] = arrival.screens;
        if (!screen) return;
        screen.transition = transition;
        options.onOpen?.(screen);
      },
    };
    if (occupant) await SceneManager.transCross(from, arrival, passage, screens.find(parent));
    else await SceneManager.overlay(screens.find(parent), arrival, passage);
    return 'done';
  }

  /** The opener may have gone since it asked; then the nearest screen beneath it stands in. */
  private findParent(): Context | undefined {
    const { contexts, groups, screens } = this.backstage;
    const { group, slot } = this.layer;
    const { opener } = this.options;
    if (group !== undefined) return groups.get(group)?.root;
    if (!opener) return contexts.current;
    if (opener.phase === 'loading' && !opener.isClosing) return undefined;

    const lineage = opener.lineage();
    const survivors = lineage.flatMap(({ context }) => screens.find(context) ?? []);
    if (slot !== undefined) {
      const owner = survivors.find(({ presenter }) => presenter.view.hasSlot(slot));
      // With no owner, the opener's own view is the one to say that it has no such slot.
      return (owner ?? screens.find(opener.context))?.context;
    }
    // A tab is confined to its slot, so what it opens goes over the screen that holds the slot.
    const floor = survivors.find(({ layer }) => layer?.slot === undefined);
    if (floor) return floor.context;
    if (lineage.some(({ layer }) => !layer)) return undefined;
    return opener.group === undefined ? contexts.current : groups.get(opener.group)?.root;
  }

  private reuse(twin: LiveScreen): Outcome {
    const { awaited } = this.backstage;
    const { context, presenter } = twin;
    // A question is never changed under its asker, and its answer is never shared.
    if (awaited.has(context) || awaited.has(this.context)) return 'blocked';
    context.extendData(copyData(this.options.given ?? {}, context.name));
    for (const screen of twin.lineage()) {
      const { parent } = screen.context;
      if (!parent || screen.layer?.slot !== undefined) continue;
      parent.removeChild(screen.context);
      parent.addChild(screen.context);
      screen.presenter.view.raise();
    }
    presenter.notifyOfData();
    return 'done';
  }
}
