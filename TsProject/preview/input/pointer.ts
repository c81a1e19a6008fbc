import { handlerOf, type Touch } from '../../mock/driver/touch';
import type { GameObject } from '../../mock/engine/objects';
import { Chooser } from '../../mock/engine/ui';
import { hitAt } from '../../mock/engine/ui/raycast';
import type { Display } from '../draw/display';
import type { PreviewUnity } from '../preview-unity';
import { enabledOn } from '../enabled-on';
import { isDrag, pixelOf, scrollRectAround, zoomOf } from './aim';
import { openDropdown } from './dropdown';

/** A finger that is down. */
interface Press {
  readonly touch: Touch;
  readonly hit: GameObject;
  /** The last event that the game has been told of. */
  last: MouseEvent;
  isDragging: boolean;
}

/** Turns the mouse, or a real finger, into the mock's touches. */
export class Pointer {
  private press: Press | undefined;

  constructor(
    private readonly screen: HTMLElement,
    private readonly unity: PreviewUnity,
    private readonly display: Display,
  ) {}

  listen(): void {
    const { screen, unity } = this;
    screen.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      screen.setPointerCapture(event.pointerId);
      const hit = this.hitBy(event);
      void unity.inTurn(() => this.land(event, hit));
    };
    screen.onpointermove = (event) => void (event.isPrimary && unity.inTurn(() => this.move(event)));
    screen.onpointerup = screen.onpointercancel = (event) => {
      const hit = event.type === 'pointerup' ? this.hitBy(event) : undefined;
      if (event.isPrimary) void unity.inTurn(() => this.lift(hit));
    };
    screen.addEventListener('wheel', (event) => this.scroll(event), { passive: false });
  }

  private hitBy(event: MouseEvent): GameObject | undefined {
    return hitAt(pixelOf(event, this.unity));
  }

  private async land(event: MouseEvent, hit: GameObject | undefined): Promise<void> {
    const { focused } = this.display;
    const pressed = hit?.$isLive ? handlerOf(hit, '$onPointerDown') : undefined;
    if (focused && focused.gameObject !== pressed) this.unity.act(() => focused.DeactivateInputField());
    if (!hit?.$isLive) return;
    const touch = this.unity.touchAt(hit, pixelOf(event, this.unity));
    this.press = { touch, hit, last: event, isDragging: false };
    this.display.pressed = pressed;
    await touch.land();
  }

  private async move(event: MouseEvent): Promise<void> {
    const { press } = this;
    if (!press) return;
    const { last } = press;
    press.isDragging ||= isDrag(last, event);
    if (!press.isDragging) return;
    const [from, to] = [pixelOf(last, this.unity), pixelOf(event, this.unity)];
    press.last = event;
    this.display.pressed = undefined;
    await press.touch.moveBy(to.x - from.x, to.y - from.y);
  }

  private async lift(over: GameObject | undefined): Promise<void> {
    const { press } = this;
    this.press = this.display.pressed = undefined;
    if (!press) return;
    const receiverOf = (node?: GameObject) =>
      node?.$isLive ? handlerOf(node, '$onPointerClick', '$onPointerDown') : undefined;
    const receiver = receiverOf(press.hit);
    const isOver = receiver === receiverOf(over);
    const dropdown = isOver && !press.isDragging && receiver ? enabledOn(receiver, Chooser) : undefined;
    if (dropdown?.IsInteractable())
      openDropdown(dropdown, this.display.boundsOf(dropdown.gameObject), this.unity);
    if (!isOver) await press.touch.leave();
    await press.touch.lift();
  }

  private scroll(event: WheelEvent): void {
    const hit = this.hitBy(event);
    const scrollRect = hit && scrollRectAround(hit);
    if (!scrollRect) return;
    event.preventDefault();
    const across = scrollRect.vertical ? event.deltaX : event.deltaX + event.deltaY;
    const scale = zoomOf(this.unity) / (scrollRect.transform.lossyScale.x || 1);
    const distance = { x: -across * scale, y: event.deltaY * scale };
    this.unity.act(() => scrollRect.$isDestroyed || scrollRect.$scrollBy(distance));
  }
}
