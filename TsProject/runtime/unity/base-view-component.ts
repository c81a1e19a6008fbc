import type { Clock } from '../core/clock';
import type { MediatorClass, Motion, Move, Placement, Progress, View, ViewClass } from '../scenes/view';
import type { ViewEvent } from '../scenes/view-events';
import { ViewControls } from './controls/view-controls';
import { Assets } from './engine';
import type { Nested, Prefab } from './prefab';
import { ViewNode } from './view-node';

type GameObject = CS.UnityEngine.GameObject;
type RectTransform = CS.UnityEngine.RectTransform;

/** The half of a screen, or a widget, that knows its prefab and nothing of the game. */
export class BaseViewComponent<Ui = unknown> extends ViewControls implements View {
  /** Without one, the view is an empty node that fills its parent. */
  declare readonly prefab?: Prefab<Ui>;

  private loaded: { readonly asset: GameObject | undefined } | undefined;
  private attached: { readonly node: ViewNode; readonly ui: Ui } | undefined;
  private hasEntered = false;

  /** The objects exist: the place to wire up controls. */
  protected init?(): unknown;
  /** Nodes that layers can open into, by name. */
  protected slots?(): Readonly<Record<string, RectTransform>>;
  protected onEnter?(): unknown;
  protected onExit?(): unknown;

  /** Plays the way in. The default plays the transition of the call or the route. */
  protected playEnter(move: Move): void | Promise<void> {
    return move.transition?.enter(this, move);
  }

  protected playExit(move: Move): void | Promise<void> {
    return move.transition?.exit(this, move);
  }

  get isLoaded(): boolean {
    return this.loaded !== undefined;
  }

  /** The parts of the prefab. */
  get ui(): Ui {
    return this.requireAttached().ui;
  }

  get gameObject(): GameObject {
    return this.requireAttached().node.gameObject;
  }

  get transform(): RectTransform {
    return this.requireAttached().node.transform;
  }

  get clock(): Clock {
    return this.host.services.clock;
  }

  /** Tells the mediator. A widget that has none tells its owner's. */
  emit(event: ViewEvent): void;
  emit<T>(event: ViewEvent<T>, payload: NoInfer<T>): void;
  emit<T>(event: ViewEvent<T>, payload?: T): void {
    this.host.events.emit(event, payload as T);
  }

  /** Puts a widget in charge of a nested prefab, or of any other node, until this view ends. */
  mount<V extends BaseViewComponent>(
    Widget: ViewClass<V>,
    node: Nested<NoInfer<V['ui']>> | RectTransform,
    Mediator?: MediatorClass<NoInfer<V>>,
  ): V {
    const widget = this.host.createWidget(Widget, Mediator);
    widget.view.loaded = { asset: undefined };
    widget.view.bindTo(new ViewNode(node.gameObject, false));
    widget.open({});
    return widget.view;
  }

  /** Loads a widget's own prefab and puts it under `parent`, until this view ends. */
  async mountPrefab<V extends BaseViewComponent>(
    Widget: ViewClass<V>,
    parent: RectTransform,
    Mediator?: MediatorClass<NoInfer<V>>,
  ): Promise<V> {
    const widget = this.host.createWidget(Widget, Mediator);
    await widget.view.scope.wait(widget.load(() => undefined));
    widget.view.createUnder(parent);
    widget.open({});
    return widget.view;
  }

  /** Keeps `node`, whose parent fills the screen, clear of notches and home bars. */
  fitSafeArea(node: RectTransform): void {
    this.engine.safeArea.fit(node, this.scope);
  }

  async load(progress: Progress): Promise<void> {
    const assets = this.host.services.get(Assets);
    const asset =
      this.prefab && (await assets.load(this.prefab.key, CS.UnityEngine.GameObject, this.scope, progress));
    this.loaded = { asset };
  }

  attach(placement: Placement): void {
    const { steps } = this.host;
    if (!this.attached) {
      steps.require('attach', () =>
        this.createUnder(this.parentFor(placement)).arrange(this.engine, placement, this.scope),
      );
    }
    steps.require('init', () => this.init?.());
  }

  hasSlot(name: string): boolean {
    return this.slots?.()[name] !== undefined;
  }

  raise(): void {
    this.attached?.node.raise();
  }

  async enter(motion?: Motion): Promise<void> {
    const { steps } = this.host;
    if (motion) await steps.animate('playEnter', motion, (move) => this.playEnter(move));
    if (this.scope.isEnded) return;
    this.hasEntered = true;
    steps.observe('onEnter', () => this.onEnter?.());
  }

  async exit(motion?: Motion): Promise<void> {
    if (!this.hasEntered) return;
    const { steps } = this.host;
    this.hasEntered = false;
    steps.observe('onExit', () => this.onExit?.());
    if (motion) await steps.animate('playExit', motion, (move) => this.playExit(move));
  }

  detach(): void {
    // The scope ends first, so that widgets and disposers still find their objects.
    const { attached } = this;
    this.scope.dispose();
    attached?.node.remove();
  }

  private parentFor({ parent, slot, group }: Placement): RectTransform {
    const view = parent as BaseViewComponent | undefined;
    if (slot === undefined) return view?.transform ?? this.engine.hierarchy.floorOf(group);
    const node = view?.slots?.()[slot];
    if (node) return node;
    throw new Error(
      `no screen beneath it has the slot '${slot}'. Name that node in the slots() of its view.`,
    );
  }

  private createUnder(parent: RectTransform): ViewNode {
    return this.bindTo(ViewNode.create(this.engine, this.host.name, this.loaded?.asset, parent));
  }

  private bindTo(node: ViewNode): ViewNode {
    this.attached = { node, ui: this.prefab?.bind(node.transform) as Ui };
    return node;
  }

  private requireAttached(): { readonly node: ViewNode; readonly ui: Ui } {
    if (this.attached) return this.attached;
    throw new Error(`The view of '${this.host.name}' has no objects yet. Use them from init() on.`);
  }
}
