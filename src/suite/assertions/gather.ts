import { ModelUnavailableError } from "../../support/errors.ts";

/**
 * Waits for every verdict, and throws the first error. A missing key can make the case a skip, which must not swallow
 * a failure that is already known, so it is thrown only while all the others pass.
 */
export async function gatherVerdicts<T extends { passed: boolean }>(pending: (T | Promise<T>)[]): Promise<T[]> {
  const results = await Promise.allSettled(pending);
  const verdicts = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const hasFailure = verdicts.some(({ passed }) => !passed);
  const fault = results
    .filter((result) => result.status === "rejected")
    .find(({ reason }) => !(hasFailure && reason instanceof ModelUnavailableError));
  if (fault) throw fault.reason;
  return verdicts;
}
