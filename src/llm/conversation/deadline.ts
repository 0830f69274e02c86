/** Runs work that ends, by throwing, when the time is up or the run is cancelled. */
export async function withDeadline<T>(
  subject: string,
  timeout: number,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController();
  const expired = new Promise<never>((_, reject) =>
    deadline.signal.addEventListener("abort", () => reject(deadline.signal.reason)),
  );
  const timer = setTimeout(() => deadline.abort(new Error(`${subject} timed out after ${timeout} ms`)), timeout);
  try {
    // The race is for a tool call in flight, which has a limit of its own.
    return await Promise.race([expired, work(AbortSignal.any([cancelled, deadline.signal]))]);
  } finally {
    clearTimeout(timer);
  }
}
