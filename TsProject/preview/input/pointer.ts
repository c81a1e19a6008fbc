import type { Touch } from '../../mock/driver/touch';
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
      void unity.inTurn(() => this.land(event));
    };
    screen.onpointermove = (event) => void (event.isPrimary && unity.inTurn(() => this.move(event)));
    screen.onpointerup = screen.onpointercancel = (event) =>
      void (event.isPrimary && unity.inTurn(() => this.lift(event)));
    screen.addEventListener('wheel', (event) => this.scroll(event), { passive: false });
  }

  private async land(event: MouseEvent): Promise<void> {
    const { display, unity } = this;
    const { focused } = display;
    const touch = unity.touchAt(pixelOf(event, unity));
    if (focused && focused.gameObject !== touch.pressed) unity.act(() => focused.DeactivateInputField());
    this.press = { touch, last: event, isDragging: false };
    display.pressed = touch.pressed;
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
    await press.touch.moveBy(to.x - from.x, to.y - from.y);
    this.display.pressed = press.touch.pressed;
  }

  private async lift(event: MouseEvent): Promise<void> {
    const touch = this.press?.touch;
    this.press = this.display.pressed = undefined;
    if (event.type === 'pointercancel') await touch?.leave();
    await touch?.lift();
    const dropdown = touch?.clicked?.$isLive ? enabledOn(touch.clicked, Chooser) : undefined;
    if (dropdown?.IsInteractable())
      openDropdown(dropdown, this.display.boundsOf(dropdown.gameObject), this.unity);
  }

  private scroll(event: WheelEvent): void {
    const hit = hitAt(pixelOf(event, this.unity));
    const scrollRect = hit && scrollRectAround(hit);
    if (!scrollRect) return;
    event.preventDefault();
    const across = scrollRect.vertical ? event.deltaX : event.deltaX + event.deltaY;
    const scale = zoomOf(this.unity) / (scrollRect.transform.lossyScale.x || 1);
    const distance = { x: -across * scale, y: event.deltaY * scale };
    this.unity.act(() => scrollRect.$isDestroyed || scrollRect.$scrollBy(distance));
  }
}
