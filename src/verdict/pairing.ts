import type { CaseRecord, StepRecord } from "../record/run.ts";
import { groupBy } from "../support/collections.ts";
import { canonicalJson } from "../support/json.ts";

export interface Pairing<T> {
  /** For each head item that has one, its counterpart on base. */
  baseOf: Map<T, T>;
  /** Base items with no counterpart. */
  gone: T[];
}

/** Pairs items by the first key on which they agree, trying the keys in order. A key of undefined never agrees. */
export function pairBy<T>(base: T[], head: T[], keys: ((item: T) => string | undefined)[]): Pairing<T> {
  const baseOf = new Map<T, T>();
  const unpaired = new Set(base);
  for (const keyOf of keys) {
    if (unpaired.size === 0) break;
    const waiting = groupBy([...unpaired].reverse(), keyOf);
    waiting.delete(undefined);
    for (const item of head) {
      const partner = baseOf.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (partner === undefined) continue;
      baseOf.set(item, partner);
      unpaired.delete(partner);
    }
  }
  return { baseOf, gone: [...unpaired] };
}

export function requestOf({ kind, tool, input, client }: StepRecord): string {
  return canonicalJson([kind, tool, input, client]);
}

/** By the ids that the fixture gave, then by ever less of what the steps do. */
export function pairSteps(base: CaseRecord, head: CaseRecord): Pairing<StepRecord> {
  const previous = new Map(
    [base, head].flatMap(({ steps }) => steps.map((step, index) => [step, steps[index - 1]] as const)),
  );
  const whole = (step: StepRecord | undefined): string => (step ? requestOf(step) + canonicalJson(step.expect) : "");
  // Where every step has its id, two different ids with two different inputs are two different steps.
  const hasUnnamed = [...previous.keys()].some(({ unnamed }) => unnamed);
  return pairBy(base.steps, head.steps, [
    ({ step_id, unnamed }) => (unnamed ? undefined : step_id),
    (step) => whole(step) + whole(previous.get(step)),
    whole,
    requestOf,
    ({ kind, tool, expect }) => (hasUnnamed ? canonicalJson([kind, tool, expect]) : undefined),
    ({ kind, tool, unnamed }) => (unnamed ? `${kind} ${tool}` : undefined),
  ]);
}
