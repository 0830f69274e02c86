import type { Outcome } from "../record/comparison.ts";
import type { Reason, RunRecord, Verdict } from "../record/run.ts";
import { clip, count, percent } from "../support/words.ts";
import { BEHAVIOUR_NOUNS } from "../verdict/findings.ts";
import { hasTestedAServer } from "../verdict/gate.ts";
import { sanitizeForLog } from "./sanitize.ts";

const REASONS_SHOWN = 6;
const REASON_LENGTH = 300;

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

function tally({ passed, total_cases, probes }: RunRecord): string {
  const parts = [
    total_cases > 0 && `${passed} of ${count(total_cases, "case")} passed`,
    probes?.tools && `probes reached ${probes.reached} of ${count(probes.tools, "tool")}`,
  ];
  return parts.filter(Boolean).join("; ") || "no case was judged";
}

/** What the reasons leave out and a reader must not miss. */
function asides({ record, comparison, verdict }: Outcome): string[] {
  const told = [...verdict.reasons, ...(verdict.waived?.reasons ?? [])].map(({ rule }): string => rule);
  const behaviour = Object.entries(BEHAVIOUR_NOUNS).flatMap(([severity, noun]) => {
    const found = comparison?.behaviour?.filter((change) => change.severity === severity).length;
    return found && !told.includes(severity) ? [count(found, noun)] : [];
  });
  const skips = record.cases.filter(({ status }) => status === "skip").length;
  return [...behaviour, ...(skips > 0 ? [`${skips} skipped`] : [])];
}

/** What a reader would otherwise take to have been tested. */
function caveatOf(record: RunRecord): string | undefined {
  const { tools, tools_covered } = record.coverage;
  if (!hasTestedAServer(record)) return "no server was tested";
  return tools > 0 && tools_covered === 0 && !record.shard && !record.probes?.tools
    ? `it called 0 of ${count(tools, "tool")}`
    : undefined;
}

/** The first line in two parts, for formats that stress the verdict. */
export function headlineParts(outcome: Outcome): { verdict: string; why: string } {
  const { verdict, record } = outcome;
  const untested = caveatOf(record);
  const caveat = untested ? `, ${verdict.passed ? "but" : "and"} ${untested}` : "";
  const sentences = [[listReasons(verdict.reasons) || tally(record), ...asides(outcome)].join("; ")];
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
