import { Behaviour, type PointerMessage } from '../engine/behaviour';
import { EventSystem, hasSlid, PointerEventData } from '../engine/event-system';
import { noteFinger, noteMove } from '../engine/input';
import type { GameObject } from '../engine/objects';
import { Vector2 } from '../engine/structs';
import { RaycastResult } from '../engine/ui/raycast-result';
import type { Pair } from '../layout/sizes';
import type { Player } from '../player';
import { world } from '../world';

export function lineageOf(node: GameObject): GameObject[] {
  return node.transform.$lineage().map(({ gameObject }) => gameObject);
}

function listenersOn(node: GameObject, message: PointerMessage): Behaviour[] {
  const parts = node.$isDestroyed ? [] : node.$components;
  return parts.filter((part): part is Behaviour => part instanceof Behaviour && part[message] !== undefined);
}

/** The object that would get `message`: the nearest, from `node` up, with an enabled component that takes it. */
export function handlerOf(
  node: GameObject | undefined,
  ...messages: readonly PointerMessage[]
): GameObject | undefined {
  if (!node || node.$isDestroyed) return undefined;
  const takes = (above: GameObject, message: PointerMessage): boolean =>
    listenersOn(above, message).some((listener) => listener.enabled);
  return lineageOf(node).find((above) => messages.some((message) => takes(above, message)));
}

/** One finger, from landing to lifting. It sends what Unity's input module would. */
export class Touch {
  private readonly pointer = new PointerEventData();
  private readonly clickable: GameObject | undefined;
  private readonly landedIn = world().time.frame;
  private hasMoved = false;
  /** The object that it is over, and then each one above that. */
  private entered: readonly GameObject[] = [];
  /** What got its click, once it has lifted. */
  clicked: GameObject | undefined;

  constructor(
    private readonly player: Player,
    /** What it lands on, which a caller that aimed knows already. */
    private readonly node: GameObject | undefined,
    { x, y }: Pair,
    /** What lies under a point. */
    private hitAt: (point: Pair) => GameObject | undefined,
  ) {
    const { pointer } = this;
    this.clickable = handlerOf(node, '$onPointerClick');
    pointer.position = pointer.pressPosition = new Vector2(x, y);
    pointer.pointerId = 0;
    pointer.pointerCurrentRaycast = pointer.pointerPressRaycast = RaycastResult.$of(node, { x, y });
    pointer.eligibleForClick = true;
    pointer.pointerPress = handlerOf(node, '$onPointerDown') ?? this.clickable ?? null;
    pointer.pointerDrag = handlerOf(node, '$onDrag') ?? null;
  }

  /** What it holds down. */
  get pressed(): GameObject | undefined {
    return this.pointer.pointerPress ?? undefined;
  }

  async land(): Promise<void> {
    const { pointer } = this;
    await this.player.dispatch(() => {
      noteFinger(pointer, true);
      EventSystem.current?.$pressOn(this.pressed);
    });
    await this.moveOver(this.node);
    await this.send('$onPointerDown', pointer.pointerPress);
    // The input module has new event data for each touch, so it counts no double tap.
    pointer.clickCount = 1;
    pointer.clickTime = world().time.realNow;
    await this.send('$onInitializePotentialDrag', pointer.pointerDrag);
  }

  /** In pixels, rightwards and upwards. A drag that another object takes ends the press, with no click. */
  async moveBy(x: number, y: number): Promise<void> {
    const { pointer } = this;
    this.hasMoved = true;
    noteMove(x, y);
    pointer.delta = new Vector2(x, y);
    pointer.position = new Vector2(pointer.position.x + x, pointer.position.y + y);
    await this.look();
    const isDrag = pointer.dragging || !pointer.useDragThreshold || hasSlid(pointer);
    if (pointer.pointerDrag && isDrag) await this.drag();
    pointer.delta = Vector2.zero;
  }

  /** Slides off the object, so that lifting is no click. */
  async leave(): Promise<void> {
    this.hitAt = () => undefined;
    this.pointer.eligibleForClick = false;
    await this.look();
  }

  /** It is a click only over what it pressed, which may have moved or been covered since. */
  async lift(): Promise<void> {
    const { pointer, clickable } = this;
    noteFinger(pointer, false);
    if (this.hasMoved || world().time.frame !== this.landedIn) await this.look();
    await this.send('$onPointerUp', pointer.pointerPress);
    const isStillOver = this.entered[0] === this.node || this.takerOf('$onPointerClick') === clickable;
    if (pointer.eligibleForClick && isStillOver) this.clicked = clickable;
    await this.send('$onPointerClick', this.clicked);
    if (pointer.dragging) {
      if (pointer.pointerDrag) await this.send('$onDrop', this.takerOf('$onDrop'));
      await this.send('$onEndDrag', pointer.pointerDrag);
    }
    pointer.dragging = pointer.eligibleForClick = false;
    pointer.pointerPress = pointer.pointerDrag = null;
    await this.moveOver(undefined);
  }

  private async drag(): Promise<void> {
    const { pointer } = this;
    if (!pointer.dragging) await this.send('$onBeginDrag', pointer.pointerDrag);
    pointer.dragging = true;
    if (pointer.pointerPress !== pointer.pointerDrag) {
      await this.send('$onPointerUp', pointer.pointerPress);
      pointer.eligibleForClick = false;
      pointer.pointerPress = null;
    }
    await this.send('$onDrag', pointer.pointerDrag);
  }

  private async look(): Promise<void> {
    const { position } = this.pointer;
    const node = this.hitAt(position);
    this.pointer.pointerCurrentRaycast = RaycastResult.$of(node, position);
    await this.moveOver(node);
  }

  private async moveOver(node: GameObject | undefined): Promise<void> {
    const [before, after] = [this.entered, node && !node.$isDestroyed ? lineageOf(node) : []];
    this.entered = after;
    await this.send('$onPointerExit', ...before.filter((each) => !after.includes(each)));
    this.pointer.pointerEnter = after[0] ?? null;
    await this.send('$onPointerEnter', ...after.filter((each) => !before.includes(each)));
  }

  private takerOf(message: PointerMessage): GameObject | undefined {
    return handlerOf(this.entered[0], message);
  }

  private async send(message: PointerMessage, ...nodes: (GameObject | null | undefined)[]): Promise<void> {
    for (const listener of nodes.flatMap((node) => (node ? listenersOn(node, message) : []))) {
      if (listener.$isDestroyed || !listener.isActiveAndEnabled) continue;
      await this.player.dispatch(() => listener[message]?.(this.pointer));
    }
  }
}
