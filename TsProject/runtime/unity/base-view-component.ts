import type { Clock } from '../core/clock';
import { defineMessage } from '../core/messages/registry';
import type { ClassOf, FitsView, MediatorShape } from '../scenes/routes/screens';
import type { Progress } from '../scenes/routes/transition';
import type { ScreenNews } from '../scenes/screens/announcements';
import { BUILD, HOST, NODE, type Placement } from '../scenes/screens/view';
import type { ViewEvent } from '../scenes/screens/view-events';
import { loadWidget, mountWidget } from '../scenes/screens/widgets';
import { instantiate } from './components';
import { ViewControls } from './controls/view-controls';
import { Assets, Engine, type EngineAccess } from './engine';
import { destroy } from './liveness';
import type { Nested, Prefab } from './prefab';
import { ViewNode } from './view-node';

type GameObject = CS.UnityEngine.GameObject;
type RectTransform = CS.UnityEngine.RectTransform;
type Button = CS.UnityEngine.UI.Button;

/** The view that a message is about, and its screen. Each is sent with the screen's route as the key. */
export interface ViewNews extends ScreenNews {
  readonly view: BaseViewComponent;
}

/** A view has its objects, and `init` is about to run. Widgets and the cells of lists are views too. */
export const ViewAttached = /* @__PURE__ */ defineMessage<ViewNews>('ViewAttached');

/** The player clicked a button, and the handler that `onClick` gave it is about to run. */
export const ButtonClicked = /* @__PURE__ */ defineMessage<ViewNews & { readonly button: Button }>(
  'ButtonClicked',
);

/** The half of a screen, or a widget, that knows its prefab and nothing of the game. */
export class BaseViewComponent<Ui = unknown> extends ViewControls {
  /** Without one, the view is an empty node that fills its parent. */
  declare readonly prefab?: Prefab<Ui>;

  #loaded: { readonly asset: GameObject | undefined } | undefined;
  /** An instance of the prefab that was made ahead of `attach`. */
  #built: GameObject | undefined;
  #attached: { readonly node: ViewNode; readonly ui: Ui } | undefined;
  /** The last click, and the handlers that have had it. */
  #click: { button: Button; frame: number; handlers: Set<unknown> } | undefined;

  /** The objects exist: the place to wire up controls. */
  protected init?(): unknown;
  /** Nodes that layers can open into, by name. */
  protected override slots?(): Readonly<Record<string, RectTransform>>;

  /** Whether its prefab has been fetched. */
  get isLoaded(): boolean {
    return this.#loaded !== undefined;
  }

  /** The parts of the prefab. */
  get ui(): Ui {
    return this.#requireAttached().ui;
  }

  /** The root of its objects. */
  get gameObject(): GameObject {
    return this.#requireAttached().node.gameObject;
  }

  /** That root's transform. */
  get transform(): RectTransform {
    return this.#requireAttached().node.transform;
  }

  /** The game's frames and timers. */
  get clock(): Clock {
    return this[HOST].services.clock;
  }

  /** Tells the mediator. A widget that has none tells its owner's. */
  emit(event: ViewEvent): void;
  emit<T>(event: ViewEvent<T>, payload: NoInfer<T>): void;
  emit<T>(event: ViewEvent<T>, payload?: T): void {
    this[HOST].events.emit(event, payload as T);
  }

  override onClick(button: Button, handler: () => unknown): () => void {
    const hear = (): unknown => {
      const { services, route, context } = this[HOST];
      const { frame } = services.clock;
      // A button with two handlers is still clicked once.
      if (this.#click?.button !== button || this.#click.frame !== frame || this.#click.handlers.has(hear)) {
        this.#click = { button, frame, handlers: new Set() };
        services.messages.send(ButtonClicked, { route, context, view: this, button }, route);
      }
      this.#click.handlers.add(hear);
      return handler();
    };
    return super.onClick(button, hear);
  }

  /**
   * Puts a widget in charge of a nested prefab, or of any other node, until this view or the widget's own scope
   * ends. If its mediator prepares, that registers when it is done.
   */
  mount<V extends BaseViewComponent, M extends MediatorShape = MediatorShape>(
    Widget: ClassOf<V>,
    node: Nested<NoInfer<V['ui']>> | RectTransform,
    Mediator?: ClassOf<M> & NoInfer<FitsView<M, V>>,
  ): V {
    return mountWidget(this[HOST], [Widget, Mediator], (view) => {
      view.#loaded = { asset: undefined };
      view.#bindTo(new ViewNode(node.gameObject, false));
    });
  }

  /** Loads a widget's own prefab and puts it under `parent`, until this view or the widget's own scope ends. */
  mountPrefab<V extends BaseViewComponent, M extends MediatorShape = MediatorShape>(
    Widget: ClassOf<V>,
    parent: RectTransform,
    Mediator?: ClassOf<M> & NoInfer<FitsView<M, V>>,
  ): Promise<V> {
    return loadWidget(this[HOST], [Widget, Mediator], (view) => view.#createUnder(parent));
  }

  /** Keeps `node`, whose parent fills the screen, clear of notches and home bars. */
  fitSafeArea(node: RectTransform): void {
    this.#engine.safeArea.fit(node, this.scope);
  }

  async load(progress: Progress): Promise<void> {
    const assets = this[HOST].services.get(Assets);
    const { GameObject } = CS.UnityEngine;
    this.#loaded = {
      asset: this.prefab && (await assets.load(this.prefab.key, GameObject, this.scope, progress)),
    };
  }

  /** @internal */
  async [BUILD](): Promise<void> {
    const { Time } = CS.UnityEngine;
    const asset = this.#loaded?.asset;
    if (!asset || this.scope.isEnded) return;
    this.#built = instantiate(asset, this.#engine.hierarchy.waiting);
    // Input comes before the clock's tick, so the next tick may still be in this frame.
    for (const frame = Time.frameCount; Time.frameCount === frame;) await this.clock.nextFrame(this.scope);
  }

  attach(placement: Placement): void {
    const { steps, services, route, context } = this[HOST];
    if (!this.#attached) {
      steps.require('attach', () =>
        this.#createUnder(this.#parentFor(placement)).arrange(this.#engine, placement, this.scope),
      );
    }
    services.messages.send(ViewAttached, { route, context, view: this }, route);
    steps.require('init', () => this.init?.());
  }

  detach(): void {
    // The scope ends first, so that widgets and disposers still find their objects.
    this.scope.dispose();
    if (this.#attached) this.#attached.node.remove();
    else destroy(this.#built);
  }

  get #engine(): EngineAccess {
    return this[HOST].services.get(Engine);
  }

  #parentFor({ parent, slot, group }: Placement): RectTransform {
    const view = parent as BaseViewComponent | undefined;
    if (slot === undefined) return view?.transform ?? this.#engine.hierarchy.floorOf(group);
    const node = view?.slots?.()[slot];
    if (node) return node;
    throw new Error(
      `no screen beneath it has the slot '${slot}'. Name that node in the slots() of its view.`,
    );
  }

  #createUnder(parent: RectTransform): ViewNode {
    const asset = this.#loaded?.asset;
    this.#built?.transform.SetParent(parent, false);
    const instance = this.#built ?? (asset && instantiate(asset, parent));
    return this.#bindTo(ViewNode.create(this.#engine, this[HOST].name, instance, parent));
  }

  #bindTo(node: ViewNode): ViewNode {
    this.#attached = { node, ui: this.prefab?.bind(node.transform) as Ui };
    return (this[NODE] = node);
  }

  #requireAttached(): { readonly node: ViewNode; readonly ui: Ui } {
    if (this.#attached) return this.#attached;
    throw new Error(`The view of '${this[HOST].name}' has no objects yet. Use them from init() on.`);
  }
}
