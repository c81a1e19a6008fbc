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
  /** `text` is a name, a line feed and JSON. Unless the answer is yes, C# offers it again on the next frame. */
  Message: 8,
} as const;

/** What a game reports of its start. The host keeps the highest. */
export const StartState = {
  Starting: 1,
  /** Its first screens are up. */
  Up: 2,
  /** For a cause that may pass, such as the network. */
  Failed: 3,
  /** By a fault in its own code. */
  Broken: 4,
} as const;

/** The `y` of an asset load's signal. Its `x` is the progress, and its `text` the reason for a failure. */
export const LoadState = { Loading: 0, Done: 1, Failed: 2 } as const;

/** The `y` of a wait's signal. Its `x` is the progress, and its `text` the reason for a failure. */
export const WaitState = { Running: 0, Done: 1, Failed: 2, Cancelled: 3, HasResult: 4 } as const;

/** The `x` of a watched object's signal. */
export const ObjectState = { Active: 0, Inactive: 1, Destroyed: 2 } as const;

/** A UnityEvent's argument. The signal's `y` says which kind it is. */
export function eventArgument(x: number, y: number, text: string): unknown {
  return [undefined, x === 1, x, text][y];
}

/** The `text` of a gesture's signal, whose `x` and `y` are the pointer's place. */
export type GesturePhase = 'start' | 'move' | 'end';

/** The shape of the one delegate through which C# calls a script. */
export type Receive = (id: number, x: number, y: number, text: string | null) => boolean;

/** Where that delegate forwards to. The host makes it once for each env, outside any bundle. */
export interface Slot {
  receive: Receive | null;
  /** Takes PuerTS's `unhandledRejection`. */
  rejected?: (reason: unknown, promise: object) => void;
}

export const SLOT_NAME = 'puerStageSlot';
