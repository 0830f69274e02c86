import { UsageError } from "../../support/errors.ts";
import { atTestEnd } from "../test-run.ts";

const FORGOTTEN = "The test ended before its judgment. Write `await expect.chat(…).toPassJudgment(…)`.";

/** The same result, except that the test fails if it ends without having waited for it. */
export function mustBeAwaited(result: Promise<void>, fail: (error: Error) => never): Promise<void> {
  let wasDelivered = false;
  result.catch(() => {});
  atTestEnd(() => {
    if (!wasDelivered) fail(new UsageError(FORGOTTEN));
  });
  const delivered = (): Promise<void> =>
    result.finally(() => {
      wasDelivered = true;
    });
  return {
    // biome-ignore lint/suspicious/noThenProperty: `await` on a real promise calls nothing that we could notice.
    then: (onPass, onFail) => delivered().then(onPass, onFail),
    catch: (onFail) => delivered().catch(onFail),
    finally: (onEither) => delivered().finally(onEither),
    [Symbol.toStringTag]: "Promise",
  };
}
