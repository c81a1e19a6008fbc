/** The ids that both sides know beforehand. `Signal.cs` has the same list; C# hands out all others. */
export const Signal = {
  /** `x` is the frame's scaled length and `y` its real length, in seconds. */
  Frame: 1,
  /** The answer is whether the game used the key. */
  Back: 2,
  /** `x` is 1 on pausing and 0 on resuming. */
  Pause: 3,
  LowMemory: 4,
  /** `text` is the link. */
  DeepLink: 5,
  SafeAreaChanged: 6,
  Shutdown: 7,
} as const;

/** The `y` of an asset load's signal. Its `x` is the progress, and its `text` the reason for a failure. */
export const LoadState = { Loading: 0, Done: 1, Failed: 2 } as const;

/** The shape of the one delegate through which C# calls a script. */
export type Receive = (id: number, x: number, y: number, text: string | null) => boolean;

/** Where that delegate forwards to. The host makes it once for each env, outside any bundle. */
export interface Slot {
  receive: Receive | null;
}

export const SLOT_NAME = 'puerStageSlot';
