import { sanitizeForLog } from "../report/sanitize.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import { Interrupted } from "../support/signals.ts";

/** Prints why a command stopped, with a stack only for a fault of our own. Returns a signal's exit status. */
export function explain(error: unknown): number | undefined {
  const { syscall, stack } = error as NodeJS.ErrnoException;
  const isExpected = error instanceof UsageError || error instanceof Interrupted || syscall !== undefined;
  process.stderr.write(`${sanitizeForLog((!isExpected && stack) || messageOf(error))}\n`);
  return error instanceof Interrupted ? error.exitCode : undefined;
}
