import type { Verdict } from "../record/run.ts";
import { count, percent } from "../support/words.ts";

/** The verdict on stored history, where there is no one run to show. */
export function gateSentence({ passed, reasons, pass_rate, min_pass_rate, runs }: Verdict): string {
  const verdict = passed ? "The gate passed." : `The gate failed: ${reasons.map(({ message }) => message).join("; ")}.`;
  if (pass_rate === null) return verdict;
  return `${verdict} The pass rate over ${count(runs, "run")} is ${percent(pass_rate)}; the minimum is ${percent(min_pass_rate)}.`;
}
