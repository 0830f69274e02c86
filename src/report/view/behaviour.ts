// The sections about probes: what they found, and what they could not reach.
import type { Outcome } from "../../record/comparison.ts";
import type { BehaviourChange } from "../../record/probes.ts";
import type { RunRecord } from "../../record/run.ts";
import { count } from "../../support/words.ts";
import { type Block, countedSection, type Item, labelled, line, type Section, type Text } from "./document.ts";
import { serverPrefix } from "./servers.ts";

export function behaviourSections({
  record,
  comparison,
}: Outcome): Record<BehaviourChange["severity"] | "unreached", Section> {
  const graded = (severity: BehaviourChange["severity"]): Item[] =>
    (comparison?.behaviour ?? [])
      .filter((change) => change.severity === severity)
      .map((change) => ({
        title: [...serverPrefix(record, change.server), change.message],
        details: () => detailsOf(change),
      }));
  const unreached = (record.probes?.servers ?? []).flatMap(({ server, unreached }) =>
    unreached.map(({ name, hint }): Item => ({ title: [...serverPrefix(record, server), { name }, `: ${hint}`] })),
  );
  return {
    regression: countedSection(
      graded("regression"),
      "bad",
      "regression found by probes",
      "regressions found by probes",
    ),
    changed: countedSection(graded("changed"), "warn", "behaviour change"),
    unreached: { title: `${unreached.length} not reached by probes`, tone: "quiet", folded: true, items: unreached },
  };
}

function detailsOf({ call, diff, fixture }: BehaviourChange): Block[] {
  return [
    line({ place: call }),
    ...(diff ? [{ kind: "diff", from: "base", to: "head", text: diff } as const] : []),
    { kind: "file", title: "A fixture for it, to paste into evals/", text: fixture },
  ];
}

export function probeFacts({ probes }: RunRecord): Text[] {
  const calls = probes?.servers.reduce((sum, server) => sum + server.calls, 0) ?? 0;
  return probes && calls > 0
    ? [[`Probes made ${count(calls, "call")}, and reached ${probes.reached} of ${count(probes.tools, "tool")}.`]]
    : [];
}

/** What was not probed, or not compared, although a reader would take it to have been. */
export function probeWarnings({ record, baseline }: Outcome): Block[] {
  const { probes } = record;
  const base = baseline.state === "found" ? baseline.record : undefined;
  if (!probes)
    return base?.probes?.tools && !record.partial ? [line("Base was probed, but this run has probes off.")] : [];
  if (probes.unavailable) return labelled(["Probes were left out: "], probes.unavailable.reason);
  return probes.servers.flatMap(({ server, left_out }) =>
    left_out ? labelled([{ name: server }, " was not probed: "], left_out) : [],
  );
}
