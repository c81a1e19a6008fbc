/** Settles as `work` does, or rejects once `seconds` have passed. */
export function withinSeconds<T>(seconds: number, work: Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`It did not finish within ${seconds} s.`)),
      seconds * 1000,
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
