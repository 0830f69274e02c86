// The words for statuses, cases and amounts, which every format shares.
import type { CaseRecord } from "../../record/run.ts";
import type { Text, Tone } from "./document.ts";

export const STATUSES: Record<CaseRecord["status"], { word: string; mark: string; tone: Tone }> = {
  pass: { word: "passed", mark: "✓", tone: "good" },
  fail: { word: "failed", mark: "✗", tone: "bad" },
  error: { word: "error", mark: "✗", tone: "bad" },
  known_failure: { word: "known failure", mark: "!", tone: "warn" },
  skip: { word: "skipped", mark: "-", tone: "quiet" },
};

/** What qualifies a case's status wherever the case is named. */
export function labelsOf({ mode, reused, trials }: CaseRecord): string[] {
  const labels: string[] = [];
  if (mode === "simulation") labels.push("simulated");
  if (mode === "transcript") labels.push("recorded transcript");
  if (reused) labels.push("reused answers");
  if (trials && trials.total > 1) {
    labels.push(`${trials.passed} of ${trials.total} trials passed, ${trials.required} required`);
  }
  return labels;
}

export function caseTitle(result: CaseRecord, ...remarks: string[]): Text {
  const labels = [...remarks, ...labelsOf(result)];
  return [{ name: result.case_name }, labels.length > 0 ? ` (${labels.join(", ")})` : ""];
}

export function stepTitle(case_name: string, step_id: string): Text {
  return [{ name: case_name }, " › ", { name: step_id }];
}

function round(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

export function duration(milliseconds: number): string {
  return milliseconds < 999.5 ? `${Math.round(milliseconds)} ms` : `${round(milliseconds / 1000, 1)} s`;
}

export function size(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${round(bytes / 1000, 1)} kB`;
}

export function score(value: number): string {
  return String(round(value, 3));
}

export function points(rate: number): string {
  return `${round(rate * 100, 1)} points`;
}

/** "+2", "−300 B", or nothing for no change. */
export function signed(change: number, unit: (amount: number) => string = String): string {
  return change === 0 ? "" : `${change > 0 ? "+" : "−"}${unit(Math.abs(change))}`;
}
