import { CsObject } from '../interop/strict';
import { Bool, Str } from '../interop/values';
import { world } from '../world';

/** It fills in `{0}` and the like, and applies no format such as `{0:F2}`. */
function filledIn(format: string, values: readonly unknown[]): string {
  return Str.take(format, 'Debug.LogFormat').replace(/\{(\d+)[^{}]*\}/g, (_, index: string) =>
    String(values[Number(index)]),
  );
}

/** Nothing is measured. */
export class Profiler extends CsObject {
  static BeginSample(name: string): void {
    if (Str.take(name, 'Profiler.BeginSample') === '')
      throw new Error('ArgumentException: a sample needs a name.');
  }

  static EndSample(): void {
    // It has nothing to check.
  }
}

export class Debug extends CsObject {
  static get isDebugBuild(): boolean {
    return true;
  }

  static Log(message: unknown): void {
    world().device.logs.push(String(message));
  }

  static LogWarning(message: unknown): void {
    Debug.Log(message);
  }

  static Assert(condition: boolean, message: unknown = 'Assertion failed'): void {
    if (!Bool.take(condition, 'Debug.Assert')) Debug.LogError(message);
  }

  static LogFormat(format: string, ...args: unknown[]): void {
    Debug.Log(filledIn(format, args));
  }

  static LogWarningFormat(format: string, ...args: unknown[]): void {
    Debug.LogWarning(filledIn(format, args));
  }

  static LogErrorFormat(format: string, ...args: unknown[]): void {
    Debug.LogError(filledIn(format, args));
  }

  static LogException(exception: unknown): void {
    Debug.LogError(exception);
  }

  static LogError(message: unknown): void {
    world().device.errors.push(String(message));
  }
}
