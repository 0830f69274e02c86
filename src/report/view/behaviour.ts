// The sections about probes: what they found, and what they could not reach.

import { codeList } from "../../contract/wording.ts";
import type { Outcome } from "../../record/comparison.ts";
import type { BehaviourChange } from "../../record/probes.ts";
import type { RunRecord } from "../../record/run.ts";
import { groupBy } from "../../support/collections.ts";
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
  const servers = record.probes?.servers ?? [];
  const items = servers.flatMap(({ server, unreached }) =>
    // An answer often names its tool, and is the same otherwise.
    [...groupBy(unreached, ({ name, hint }) => hint.replaceAll(name, "")).values()].map(
      (alike): Item => ({
        title: [...serverPrefix(record, server), `${codeList(alike.map(({ name }) => name))}: ${alike[0]?.hint}`],
      }),
    ),
  );
  const total = servers.reduce((sum, { unreached }) => sum + unreached.length, 0);
  return {
    regression: countedSection(
      graded("regression"),
      "bad",
      "regression found by probes",
      "regressions found by probes",
    ),
    changed: countedSection(graded("changed"), "warn", "behaviour change"),
    unreached: { title: `${total} not reached by probes`, tone: "quiet", folded: true, items },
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
