import { UnityEvent } from '../engine/events';
import type { ComponentClass, GameObject } from '../engine/objects';
import { Button } from '../engine/ui';
import { UnityObject } from '../engine/unity-object';
import { instanceOf } from '../interop/values';
import type { Channel } from './channel';
import { DragRelay, type GestureRelay, LongPressRelay, PressRelay } from './gestures';

/** A UnityEvent's argument as a signal's `x`, `y` and `text`. */
function signalOf(argument: unknown): [x?: number, y?: number, text?: string] {
  if (typeof argument === 'boolean') return [Number(argument), 1];
  if (typeof argument === 'number') return [argument, 2];
  return typeof argument === 'string' ? [0, 3, argument] : [];
}

/** `ControlBridge.cs`. */
export class ControlBridge {
  constructor(private readonly channel: Channel) {}

  OnClick(button: Button): number {
    const { name, onClick } = instanceOf(Button, button, 'onClick');
    return this.channel.acquire(`the click listener of '${name}'`, (id) =>
      onClick.$listen(() => this.channel.send(id)),
    );
  }

  OnEvent(source: UnityEvent<unknown[]>): number {
    const event = instanceOf<UnityEvent<unknown[]>>(UnityEvent, source, 'onEvent');
    return this.channel.acquire('a listener of a UnityEvent', (id) =>
      event.$listen((argument) => this.channel.send(id, ...signalOf(argument))),
    );
  }

  OnPress(target: GameObject): number {
    return this.relay(target, PressRelay);
  }

  OnLongPress(target: GameObject, seconds: number): number {
    return this.relay(target, LongPressRelay, seconds);
  }

  OnDrag(target: GameObject): number {
    return this.relay(target, DragRelay);
  }

  private relay(target: GameObject, type: ComponentClass<GestureRelay>, seconds = 0): number {
    return this.channel.acquire(`a pointer listener of '${target.name}'`, (id) => {
      const relay = target.$add(type);
      relay.$seconds = seconds;
      relay.$forward = (phase, { x, y }) => this.channel.send(id, x, y, phase);
      return () => {
        if (!relay.$isDestroyed) UnityObject.DestroyImmediate(relay);
      };
    });
  }
}
