import { describeError, type ErrorHandler, explain } from '../core/errors';

export function logError(error: Error): void {
  CS.UnityEngine.Debug.LogError(describeError(error));
}

/** The game's handler, with Unity's console to fall back on when there is none or it throws. */
export function errorHandlerFor(onError: ErrorHandler | undefined): ErrorHandler {
  if (!onError) return logError;
  return (error) => {
    try {
      onError(error);
    } catch (thrown) {
      logError(error);
      logError(explain('onError threw while it handled that', thrown));
    }
  };
}
