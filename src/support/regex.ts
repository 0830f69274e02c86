import { type Context, createContext, Script } from "node:vm";

const REGEX_TIME_LIMIT_MS = 2000;

let guard: { script: Script; context: Context } | undefined;

/** Runs work that uses a regex we did not write, and throws if it backtracks past the time limit. */
export function withRegexLimit<T>(subject: string, work: () => T): T {
  guard ??= { script: new Script("work()"), context: createContext() };
  guard.context.work = work;
  try {
    return guard.script.runInContext(guard.context, { timeout: REGEX_TIME_LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(`${subject} ran past the regex time limit of ${REGEX_TIME_LIMIT_MS} ms`);
  } finally {
    guard.context.work = undefined;
  }
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
