import type { ErrorHandler } from './errors';
import { defineMessage, MessageRegistry } from './messages';
import type { Scope } from './scope';

const Frame = defineMessage('frame');

/** Frame time, in seconds. The engine drives it, so tests can too. */
export class Clock {
  private readonly listeners: MessageRegistry;
  private elapsed = 0;
  private realElapsed = 0;
  private frames = 0;

  constructor(options: { onError: ErrorHandler }) {
    this.listeners = new MessageRegistry(options);
  }

  /** How many frames have begun. */
  get frame(): number {
    return this.frames;
  }

  /** Calls `handler` each frame with its scaled and its real length. */
  onFrame(scope: Scope, handler: (elapsed: number, realElapsed: number) => unknown): () => void {
    return this.listeners.on(Frame, scope, () => handler(this.elapsed, this.realElapsed));
  }

  /** Waits `seconds` of real time. */
  delay(seconds: number, scope: Scope): Promise<void> {
    let left = seconds;
    return scope.wait(
      new Promise<void>((resolve) => {
        const stop = this.onFrame(scope, (_, realElapsed) => {
          left -= realElapsed;
          if (left > 0) return;
          stop();
          resolve();
        });
      }),
    );
  }

  tick(elapsed: number, realElapsed: number): void {
    this.frames++;
    this.elapsed = elapsed;
    this.realElapsed = realElapsed;
    this.listeners.send(Frame);
  }
}
