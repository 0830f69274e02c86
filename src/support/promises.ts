export function deferred<T>(): { promise: Promise<T>; resolve(value: T): void; reject(error: unknown): void } {
  let settle!: { resolve(value: T): void; reject(error: unknown): void };
  const promise = new Promise<T>((resolve, reject) => {
    settle = { resolve, reject };
  });
  return { promise, ...settle };
}

/** Whether the promise settles within that time. */
export async function settlesWithin(ms: number, promise: Promise<unknown>): Promise<boolean> {
  const { promise: timeUp, resolve } = deferred<boolean>();
  // After a turn of the event loop, so that what came while this process was busy still counts.
  const timer = setTimeout(() => setImmediate(resolve, false), ms);
  const settled = (): boolean => true;
  return Promise.race([promise.then(settled, settled), timeUp]).finally(() => clearTimeout(timer));
}
