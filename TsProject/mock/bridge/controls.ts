import type { Button, ScrollRect, UnityEvent } from '../engine/ui';
import type { Channel } from './channel';

/** `ControlBridge.cs`. */
export class ControlBridge {
  constructor(private readonly channel: Channel) {}

  OnClick(button: Button): number {
    return this.forward(button.onClick, `the click listener of '${button.name}'`);
  }

  OnScroll(scrollRect: ScrollRect): number {
    return this.forward(scrollRect.onValueChanged, `the scroll listener of '${scrollRect.name}'`);
  }

  private forward(event: UnityEvent, what: string): number {
    return this.channel.acquire(what, (id) => {
      const listener = (): void => void this.channel.send(id);
      event.$listeners.add(listener);
      return () => event.$listeners.delete(listener);
    });
  }
}
