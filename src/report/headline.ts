import type { Outcome } from "../record/comparison.ts";
import type { Reason, RunRecord, Verdict } from "../record/run.ts";
import { clip, count, percent } from "../support/words.ts";
import { sanitizeForLog } from "./sanitize.ts";

const REASONS_SHOWN = 6;
const REASON_LENGTH = 240;

/** A reason's later lines, such as a server's stderr, are left to the report's body. */
function brief({ message }: Reason): string {
  const [firstLine = ""] = message.trim().split("\n", 1);
  return clip(firstLine.trimEnd(), REASON_LENGTH).replace(/[.:]$/, "");
}

function listReasons(reasons: Reason[]): string {
  const shown = reasons.slice(0, REASONS_SHOWN).map(brief);
  if (reasons.length > REASONS_SHOWN) shown.push(count(reasons.length - REASONS_SHOWN, "more reason"));
  return shown.join("; ");
}

function tally({ passed, total_cases }: RunRecord): string {
  return total_cases === 0 ? "no case was judged" : `${passed} of ${count(total_cases, "case")} passed`;
}

/** The first line in two parts, for formats that stress the verdict. */
export function headlineParts({ verdict, record }: Outcome): { verdict: string; why: string } {
  const isTested = record.cases.some(({ mode, status }) => mode === "live" && status !== "skip");
  const caveat = isTested ? "" : `, ${verdict.passed ? "but" : "and"} no server was tested`;
  const sentences = [listReasons(verdict.reasons) || tally(record)];
  if (verdict.waived?.reasons.length) {
    sentences.push(`Waived by ${clip(verdict.waived.by, REASON_LENGTH)}: ${listReasons(verdict.waived.reasons)}`);
  }
  return { verdict: `MCP evals ${verdict.passed ? "passed" : "failed"}${caveat}`, why: `${sentences.join(". ")}.` };
}

/** The verdict and its reasons as one plain line. */
export function headline(outcome: Outcome): string {
  const { verdict, why } = headlineParts(outcome);
  return sanitizeForLog(`${verdict}: ${why}`.replace(/\s+/g, " "));
}

/** The verdict on stored history, where there is no one run to show. */
export function gateSentence({ passed, reasons, pass_rate, min_pass_rate, runs }: Verdict): string {
  const verdict = passed ? "The gate passed." : `The gate failed: ${reasons.map(({ message }) => message).join("; ")}.`;
  if (pass_rate === null) return verdict;
  return `${verdict} The pass rate over ${count(runs, "run")} is ${percent(pass_rate)}; the minimum is ${percent(min_pass_rate)}.`;
}
