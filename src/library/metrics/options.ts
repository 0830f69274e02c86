import { UsageError } from "../../record/errors.ts";
import { didYouMean } from "../../text/suggest.ts";

/** A misspelt option would otherwise leave its default in force, unnoticed. */
export function rejectUnknownOptions(owner: string, options: object | undefined, known: readonly string[]): void {
  if (options === undefined) return;
  if (typeof options !== "object" || options === null) throw new UsageError(`${owner} takes an object of options`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw new UsageError(`${owner} has no option "${unknown}".${didYouMean(unknown, known)}`);
}
