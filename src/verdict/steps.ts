import type { Change, StepChange } from "../record/comparison.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import { diffText } from "../support/diff.ts";
import { messageOf } from "../support/errors.ts";
import { diffOutputs, masksOf } from "./outputs.ts";
import { pairSteps } from "./pairing.ts";
import { diffRequests } from "./requests.ts";

/** Runners vary twofold in speed, so only a difference well past that is worth a line. */
const LATENCY_FACTOR = 3;
const LATENCY_FLOOR_MS = 500;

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
    ...compareStarts(base, head),
    ...changes.filter(
      ({ change, latency }, index) => (change !== "unchanged" || latency) && !(isExplained && wasCutShort(index)),
    ),
    ...gone.map(({ step_id }): StepChange => ({ step_id, change: "removed" })),
  ];
}

/** What the servers asked of the APIs behind them while they started, such as a login. */
function compareStarts(base: CaseRecord, head: CaseRecord): StepChange[] {
  const diff = unlessUnmaskable(() => diffRequests(base.requests, head.requests, masksOf(base, head)));
  return diff ? [{ step_id: "(start)", change: "changed", diff }] : [];
}

function unlessUnmaskable(diff: () => string, unmasked = (): string => ""): string {
  try {
    return diff();
  } catch (error) {
    return `@@ not masked: ${messageOf(error)} @@\n${unmasked()}`;
  }
}

function diffOfStep(before: StepRecord, after: StepRecord, base: CaseRecord, head: CaseRecord): string | undefined {
  // In a known failure, this is all that shows a wrong answer turning into a crash.
  if (before.status === "fail" && after.status === "error") return diffText(before.output, after.error ?? "");
  if (!hasOutput(before) || !hasOutput(after)) return undefined;
  const masks = masksOf(base, head);
  // The requests come first: they are few, and a long diff is cut at its end.
  const diffs = [
    unlessUnmaskable(() => diffRequests(before.requests, after.requests, masks)),
    unlessUnmaskable(
      () => diffOutputs(before, after, masks),
      () => diffText(before.output, after.output),
    ),
  ];
  return diffs.filter(Boolean).join("\n@@ output @@\n") || undefined;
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

function latencyChange(base: StepRecord, head: StepRecord): StepChange["latency"] {
  if (base.status !== "pass" || head.status !== "pass" || head.kind === "say") return undefined;
  const [fast, slow] = [Math.min(base.duration_ms, head.duration_ms), Math.max(base.duration_ms, head.duration_ms)];
  const isLarge = slow >= fast * LATENCY_FACTOR && slow - fast >= LATENCY_FLOOR_MS;
  return isLarge ? { base_ms: base.duration_ms, head_ms: head.duration_ms } : undefined;
}
