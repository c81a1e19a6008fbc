import type { UnityEvent } from '../engine/events';
import type { Button, ScrollRect } from '../engine/ui';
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

  private forward<T extends unknown[]>(event: UnityEvent<T>, what: string): number {
    return this.channel.acquire(what, (id) => event.$listen(() => this.channel.send(id)));
  }
}
