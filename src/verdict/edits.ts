import type { CaseChange, TestEdit } from "../record/comparison.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import { describeLoosening } from "../suite/assertions/loosening.ts";
import { sameJson } from "../support/json.ts";
import { type Pairing, pairSteps, requestOf } from "./pairing.ts";

const weakening = (message: string): TestEdit => ({ weakened: true, message });
const edit = (message: string): TestEdit => ({ weakened: false, message });

/** How the tests themselves were edited. `sharedMasks` are new in the config, and told once elsewhere. */
export function caseEdits({ baseOf }: Pairing<CaseRecord>, changes: CaseChange[], sharedMasks: string[]): TestEdit[] {
  const dropped = changes
    .filter(({ change, head_status }) => change === "removed" && head_status !== "known_failure")
    .map(({ case_name, detail = "was removed" }) => ({ case_name, ...weakening(detail) }));
  const edited = [...baseOf].flatMap(([head, base]) =>
    [...optionEdits(base, head, sharedMasks), ...stepEdits(base, head), ...metricEdits(base, head)].map((found) => ({
      case_name: head.case_name,
      ...found,
    })),
  );
  return [...dropped, ...edited];
}

function optionEdits(base: CaseRecord, head: CaseRecord, sharedMasks: string[]): TestEdit[] {
  const share = ({ trials }: CaseRecord): number => (trials ? trials.required / trials.total : 1);
  const newMasks = head.volatile.patterns.filter(
    (pattern) => ![...base.volatile.patterns, ...sharedMasks].includes(pattern),
  );
  const hasSnapshot = head.steps.some(({ expect }) => expect.snapshot);
  return [
    head.known_failure !== undefined &&
      base.known_failure === undefined &&
      weakening(`is now a known failure: ${head.known_failure}`),
    share(head) < share(base) &&
      weakening(`now needs only ${head.trials?.required} of ${head.trials?.total} trials to pass`),
    ...newMasks.map((pattern) => ({ weakened: hasSnapshot, message: `now masks \`${pattern}\`` })),
  ].filter((found) => found !== false);
}

function stepEdits(base: CaseRecord, head: CaseRecord): TestEdit[] {
  const { baseOf, gone } = pairSteps(base, head);
  return [
    ...gone.map(({ step_id }) => weakening(`step \`${step_id}\` was removed`)),
    ...[...baseOf].flatMap(([after, before]) => editsOfStep(before, after)),
  ];
}

function editsOfStep(base: StepRecord, head: StepRecord): TestEdit[] {
  const step = `step \`${head.step_id}\``;
  const loosened = sameJson(base.expect, head.expect) ? [] : describeLoosening(base.expect, head.expect);
  const edits = loosened.map((phrase) => weakening(`${step}: ${phrase}`));
  if (base.tool !== head.tool) return [edit(`${step} now uses \`${head.tool}\` instead of \`${base.tool}\``), ...edits];
  return requestOf(base) === requestOf(head) ? edits : [edit(`${step} has a different input`), ...edits];
}

function metricEdits(base: CaseRecord, head: CaseRecord): TestEdit[] {
  // A case that errored or was skipped has no scores, whatever its fixture asks for.
  if (!head.metrics && head.error !== undefined) return [];
  return (base.metrics ?? []).flatMap(({ name, threshold }) => {
    const now = head.metrics?.find((metric) => metric.name === name)?.threshold ?? null;
    if (threshold === null || (now !== null && now >= threshold)) return [];
    return [
      weakening(
        now === null
          ? `\`${name}\` no longer has a threshold`
          : `the threshold of \`${name}\` went from ${threshold} to ${now}`,
      ),
    ];
  });
}
