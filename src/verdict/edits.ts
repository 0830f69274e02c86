import type { CaseChange, TestEdit } from "../record/comparison.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import type { GateSettings } from "../record/settings.ts";
import { describeLoosening } from "../suite/assertions/loosening.ts";
import { sameJson } from "../support/json.ts";
import type { Pairing } from "./pairing.ts";
import { pairSteps, requestOf } from "./steps.ts";

const weakening = (message: string): TestEdit => ({ weakened: true, message });
const edit = (message: string): TestEdit => ({ weakened: false, message });

/** How the tests themselves were edited. */
export function caseEdits({ baseOf }: Pairing<CaseRecord>, changes: CaseChange[]): TestEdit[] {
  const dropped = changes
    .filter(({ change, head_status }) => change === "removed" && head_status !== "known_failure")
    .map(({ case_name, head_status }) => ({ case_name, ...weakening(head_status ? "is now a draft" : "was removed") }));
  const edited = [...baseOf].flatMap(([head, base]) =>
    [...settingEdits(base, head), ...stepEdits(base, head), ...metricEdits(base, head)].map((found) => ({
      case_name: head.case_name,
      ...found,
    })),
  );
  return [...dropped, ...edited];
}

function settingEdits(base: CaseRecord, head: CaseRecord): TestEdit[] {
  const share = ({ trials }: CaseRecord): number => (trials ? trials.required / trials.total : 1);
  const newMasks = head.volatile.patterns.filter((pattern) => !base.volatile.patterns.includes(pattern));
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

export function gateEdits(base: GateSettings, head: GateSettings): TestEdit[] {
  const strictness = (level: string | undefined): number => ["off", "warning", undefined, "error"].indexOf(level);
  const lintRules = new Set([...Object.keys(base.lint), ...Object.keys(head.lint)]);
  const moved = (setting: "min_pass_rate" | "lookback_runs" | "tool_list_budget"): string =>
    `\`${setting}\` went from ${base[setting]} to ${head[setting] ?? "none"}`;
  const budgetOf = ({ tool_list_budget }: GateSettings): number => tool_list_budget ?? Number.POSITIVE_INFINITY;
  return [
    head.min_pass_rate < base.min_pass_rate && moved("min_pass_rate"),
    head.lookback_runs < base.lookback_runs && moved("lookback_runs"),
    budgetOf(head) > budgetOf(base) && moved("tool_list_budget"),
    ...base.fail_on.map((rule) => !head.fail_on.includes(rule) && `\`fail_on\` no longer has \`${rule}\``),
    ...[...lintRules].map(
      (rule) =>
        strictness(head.lint[rule]) < strictness(base.lint[rule]) &&
        `the lint rule \`${rule}\` is now ${head.lint[rule] ?? "at its usual level"}`,
    ),
  ].flatMap((message) => (message ? [weakening(message)] : []));
}
