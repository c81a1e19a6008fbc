/** Node runs a timer that is longer than this at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function afterSeconds(seconds: number, callback: () => void): NodeJS.Timeout {
  return setTimeout(callback, Math.min(seconds * 1000, LONGEST_TIMER_MS));
}

/** Settles as `work` does, or rejects once `seconds` have passed. */
export function withinSeconds<T>(seconds: number, what: string, work: Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    const timer = afterSeconds(seconds, () =>
      reject(new Error(`${what} did not finish within ${seconds} s.`)),
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
