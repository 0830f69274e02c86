import pLimit from "p-limit";

/** Like `Promise.all`, except that it lets all work end, servers stopped, before it throws. */
export async function allEnded<T>(work: T[]): Promise<Awaited<T>[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

export function inPool<T, R>(items: T[], size: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const limit = pLimit(size);
  return allEnded(items.map((item) => limit(work, item)));
}

/** Opens everything side by side, or closes what did open and throws the first failure. */
export async function openAll<T>(openings: Promise<T>[], close: (opened: T) => Promise<void>): Promise<T[]> {
  const results = await Promise.allSettled(openings);
  const opened = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const failure = results.find((result) => result.status === "rejected");
  if (!failure) return opened;
  await Promise.all(opened.map(close));
  throw failure.reason;
}
