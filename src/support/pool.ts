import pLimit from "p-limit";

/** Like `Promise.all` over a pool, except that it lets all work end, servers stopped, before it throws. */
export async function inPool<T, R>(items: T[], size: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const limit = pLimit(size);
  const running = items.map((item) => limit(work, item));
  await Promise.allSettled(running);
  return Promise.all(running);
}
