import type { Change, StepChange } from "../record/comparison.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import { stableOutput } from "../record/volatile.ts";
import { diffText } from "../support/diff.ts";
import { messageOf } from "../support/errors.ts";
import { canonicalJson } from "../support/json.ts";
import { type Pairing, pairBy } from "./pairing.ts";

/** Runners vary twofold in speed, so only a difference well past that is worth a line. */
const LATENCY_FACTOR = 3;
const LATENCY_FLOOR_MS = 500;

export function requestOf({ kind, tool, input }: StepRecord): string {
  return canonicalJson([kind, tool, input]);
}

export function pairSteps(base: CaseRecord, head: CaseRecord): Pairing<StepRecord> {
  return pairBy(base.steps, head.steps, [({ step_id }) => step_id, requestOf]);
}

/** The steps of a case that have something to show. */
export function compareSteps(base: CaseRecord, head: CaseRecord): StepChange[] {
  const { baseOf, gone } = pairSteps(base, head);
  const changes = head.steps.map((step): StepChange => {
    const before = baseOf.get(step);
    if (!before) return { step_id: step.step_id, change: "new" };
    const diff = diffOfStep(before, step, base, head);
    return { step_id: step.step_id, change: changeOf(before, step, diff), diff, latency: latencyChange(before, step) };
  });
  // A step that an earlier error kept from running adds nothing when that error is itself a regression.
  const wasCutShort = (index: number): boolean => head.steps[index]?.status === "skip";
  const isExplained = changes.some(({ change }, index) => change === "regression" && !wasCutShort(index));
  return [
    ...changes.filter(
      ({ change, latency }, index) => (change !== "unchanged" || latency) && !(isExplained && wasCutShort(index)),
    ),
    ...gone.map(({ step_id }): StepChange => ({ step_id, change: "removed" })),
  ];
}

function diffOfStep(before: StepRecord, after: StepRecord, base: CaseRecord, head: CaseRecord): string | undefined {
  // In a known failure, this is all that shows a wrong answer turning into a crash.
  if (before.status === "fail" && after.status === "error") return diffText(before.output, after.error ?? "");
  if (!hasOutput(before) || !hasOutput(after)) return undefined;
  try {
    return diffOutputs(before, after, base, head);
  } catch (error) {
    return `@@ not masked: ${messageOf(error)} @@\n${diffText(before.output, after.output)}`;
  }
}

function hasOutput({ status, output }: StepRecord): boolean {
  return status === "pass" || status === "fail" || output !== "";
}

function changeOf(base: StepRecord, head: StepRecord, diff: string | undefined): Change {
  if (base.status === "pass" && head.status !== "pass") return "regression";
  if (isFailing(base) && head.status === "pass") return "fixed";
  // A model's wording varies from run to run; its matchers say whether it changed in a way that matters.
  return diff && head.kind !== "say" ? "changed" : "unchanged";
}

function diffOutputs(before: StepRecord, after: StepRecord, base: CaseRecord, head: CaseRecord): string | undefined {
  if (before.truncated && before.truncated.stable_sha256 === after.truncated?.stable_sha256) return undefined;
  // Both sides get both sides' masks, so that adding a mask is not itself a change.
  const patterns = [...new Set([...base.volatile.patterns, ...head.volatile.patterns])];
  const diffOf = (baseText: string, headText: string): string =>
    baseText === headText
      ? ""
      : diffText(
          stableOutput(baseText, { ...base.volatile, patterns }),
          stableOutput(headText, { ...head.volatile, patterns }),
        );
  const structuredDiff = (): string => {
    const diff = diffOf(before.structured ?? "", after.structured ?? "");
    return diff && `@@ structuredContent @@\n${diff}`;
  };
  // The start of huge JSON can no longer be put in order, so it was kept in order.
  const textOf = ({ truncated, output }: StepRecord): string => truncated?.stable_start ?? output;
  const isWhole = !before.truncated && !after.truncated;
  const diff = diffOf(textOf(before), textOf(after)) || (isWhole ? structuredDiff() : "");
  if (diff || isWhole) return diff || undefined;
  return [
    "@@ the change is past the part that the record keeps @@",
    `-${fingerprintOf(before)}`,
    `+${fingerprintOf(after)}`,
  ].join("\n");
}

function fingerprintOf({ truncated, output }: StepRecord): string {
  return truncated
    ? `${truncated.bytes} bytes, sha256 ${truncated.stable_sha256.slice(0, 16)}`
    : `${Buffer.byteLength(output)} bytes`;
}

function latencyChange(base: StepRecord, head: StepRecord): StepChange["latency"] {
  if (base.status !== "pass" || head.status !== "pass" || head.kind === "say") return undefined;
  const [fast, slow] = [Math.min(base.duration_ms, head.duration_ms), Math.max(base.duration_ms, head.duration_ms)];
  const isLarge = slow >= fast * LATENCY_FACTOR && slow - fast >= LATENCY_FLOOR_MS;
  return isLarge ? { base_ms: base.duration_ms, head_ms: head.duration_ms } : undefined;
}
