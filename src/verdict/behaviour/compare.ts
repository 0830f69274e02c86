import {
  counterpartOf,
  hashOfScript,
  type Play,
  type ProbeCall,
  type Probed,
  SKIPPED,
  unpackProbes,
  worked,
} from "../../record/probe-script.ts";
import type { BehaviourChange, ProbedServer } from "../../record/probes.ts";
import type { RunRecord } from "../../record/run.ts";
import { canonicalJson, sameJson } from "../../support/json.ts";
import { type Compared, compareCalls } from "./confirmed.ts";
import { findingsOf } from "./findings.ts";
import { fixtureOf } from "./fixture.ts";
import { describeCall, diffOfCall } from "./shown.ts";

/** What head does otherwise than base when both are given the same generated calls. Regressions come first. */
export function compareBehaviour(base: RunRecord, head: RunRecord): BehaviourChange[] {
  const changes = pairsOf(base, head).flatMap(([before, after]) => compareServer(before, after, base, head));
  return changes.sort((a, b) => Number(b.severity === "regression") - Number(a.severity === "regression"));
}

function pairsOf(base: RunRecord, head: RunRecord): [ProbedServer, ProbedServer][] {
  const servers = head.probes?.servers ?? [];
  return servers.flatMap((after): [ProbedServer, ProbedServer][] => {
    const before = counterpartOf(
      after.server,
      servers.map(({ server }) => server),
      base.probes,
    );
    return before ? [[before, after]] : [];
  });
}

function compareServer(before: ProbedServer, after: ProbedServer, base: RunRecord, head: RunRecord): BehaviourChange[] {
  const [was, is] = [unpackProbes(before.packed), unpackProbes(after.packed)];
  if (!was || !is) return [];
  const { server } = after;
  const hasOtherFiles = was.script.copied !== is.script.copied;
  const toolsOf = ({ servers }: RunRecord, id: string) => servers.find((each) => each.id === id)?.contract?.tools ?? [];
  const [oldTools, tools] = [toolsOf(base, before.server), toolsOf(head, server)];
  const hasNewSchema = (name: string): boolean =>
    !sameJson(
      ...([oldTools, tools].map((list) => list.find((tool) => tool.name === name)?.inputSchema) as [unknown, unknown]),
    );

  const plays = is.replay?.of === hashOfScript(was.script) ? (is.replay.plays ?? is.plays) : playsOfSameCalls(was, is);
  const calls = compareCalls(was.script.calls, was.plays, plays, [...new Set([...was.mask, ...is.mask])]);
  const readOnly = new Set(
    tools.filter(({ annotations }) => annotations?.readOnlyHint === true).map(({ name }) => name),
  );
  // The contract's comparison has already said that the schema now refuses this input.
  const isToldElsewhere = ({ call, head: [seen] }: Compared): boolean =>
    seen.outcome === "skipped" || (seen.isRefused === true && hasNewSchema(call.subject));

  const fitted = is.replay?.plays
    ? is.script.calls.filter(({ isEdge }, index) => !isEdge && worked(is.plays[0]?.seen[index] ?? SKIPPED))
    : [];

  return findingsOf({ calls, readOnly, fitted }, isToldElsewhere).map(
    ({ severity, subject, message, shown, evidence, others }) => ({
      severity: hasOtherFiles ? "changed" : severity,
      server,
      subject,
      message: hasOtherFiles ? `${message} (the files that probes start from changed too)` : message,
      call: describeCall(shown.call),
      diff: diffOfCall(shown),
      fixture: fixtureOf({ subject, shown, evidence, others, calls, script: was.script, server: is.server }),
    }),
  );
}

/**
 * For a head that was run without this baseline, and so made calls of its own. Most are base's, since generation is
 * seeded. Once the two have written different things, only calls that go upstream can be compared.
 */
function playsOfSameCalls(base: Probed, head: Probed): Play[] {
  const keyOf = ({ kind, target, input, sources = [], exchanges }: ProbeCall): string =>
    sources.reduce(
      (key, { value }) => key.replaceAll(String(value), ""),
      canonicalJson([kind, target, input, exchanges.map(({ status, body }) => [status, body])]),
    );
  const writesBefore = (calls: ProbeCall[]): string[] => {
    let written = 0;
    return calls.map((call) => {
      const key = call.exchanges.length > 0 ? keyOf(call) : `${written} ${keyOf(call)}`;
      if (call.writes && call.exchanges.length === 0) written++;
      return key;
    });
  };
  const [keys = [], ownKeys = []] = [base, head].map(({ script }) => writesBefore(script.calls));
  const indexOf = new Map(ownKeys.map((key, index) => [key, index]));
  let hasParted = !sameJson(base.script.files, head.script.files);
  const indexes = base.script.calls.map((call, index) => {
    const own = ownKeys[index] === keys[index] ? index : indexOf.get(keys[index] ?? "");
    if (call.exchanges.length > 0) return own;
    hasParted ||= call.writes === true && own === undefined;
    return hasParted ? undefined : own;
  });
  return head.plays.map(({ seen, ...play }) => ({
    ...play,
    seen: indexes.map((index) => seen[index ?? -1] ?? SKIPPED),
  }));
}
