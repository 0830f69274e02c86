import { usageOf } from "../contract/coverage.ts";
import { diffContracts } from "../contract/diff.ts";
import { lintBase } from "../contract/lint.ts";
import { isProbeRule } from "../contract/lint-probes.ts";
import type { ContractChange } from "../record/comparison.ts";
import type { LintFinding } from "../record/contract.ts";
import type { CaseRecord, RunRecord, ServerRecord } from "../record/run.ts";
import { memo } from "../support/collections.ts";
import { compareLooks } from "./looks.ts";
import type { Pairing } from "./pairing.ts";

/** For each base server, what it has become; undefined if it is gone. */
export type Successors = Map<ServerRecord, ServerRecord | undefined>;

/** By configured name, else by the cases that use them. Never by command line or reported name, which change. */
export function pairServers(base: RunRecord, head: RunRecord, cases: Pairing<CaseRecord>): Successors {
  const newName = new Map([...cases.baseOf].map(([after, before]) => [before.case_name, after.case_name]));
  const serversOfCase = new Map<string, ServerRecord[]>();
  for (const server of head.servers) {
    for (const name of server.cases) memo(serversOfCase, name, () => []).push(server);
  }
  const byName = (server: ServerRecord): ServerRecord | undefined =>
    server.name ? head.servers.find(({ name }) => name === server.name) : undefined;
  const byCases = (server: ServerRecord): ServerRecord | undefined =>
    likeliest(
      server,
      server.cases.flatMap((name) => serversOfCase.get(newName.get(name) ?? name) ?? []),
    );

  const successors: Successors = new Map(base.servers.map((server) => [server, byName(server) ?? byCases(server)]));
  // With one server left over on each side, the suite was rewritten around the same server.
  const taken = new Set(successors.values());
  const [lost, ...otherLost] = base.servers.filter((server) => !successors.get(server));
  const [found, ...otherFound] = head.servers.filter((server) => !taken.has(server));
  if (lost && found && otherLost.length + otherFound.length === 0) successors.set(lost, found);
  return successors;
}

/** The candidate that most cases point to. A tie, as when a case has two servers, goes to the one with more of its tools. */
function likeliest(server: ServerRecord, votes: ServerRecord[]): ServerRecord | undefined {
  const tools = new Set(server.contract?.tools.map(({ name }) => name));
  const tally = new Map<ServerRecord, number>();
  for (const vote of votes) tally.set(vote, (tally.get(vote) ?? 0) + 1);
  const sharedTools = ({ contract }: ServerRecord): number =>
    contract?.tools.filter(({ name }) => tools.has(name)).length ?? 0;
  return [...tally].sort(([a, forA], [b, forB]) => forB - forA || sharedTools(b) - sharedTools(a))[0]?.[0];
}

export function compareContracts(successors: Successors, base: RunRecord, head: RunRecord): ContractChange[] {
  const changes = [...successors].flatMap(([before, after]): ContractChange[] => {
    if (!before.contract) return [];
    if (!after) return before.name ? [serverGone(before.name)] : [];
    if (!after.contract) return [];
    const usage = { server: after.id, used: usageOf(after, head.cases), baseUsed: usageOf(before, base.cases) };
    const told = diffContracts(before.contract, after.contract, usage);
    return [...told, ...compareLooks(before, after, usage, told)];
  });
  // Fixtures often start one server in several ways, and a change to it should be told once.
  const named = new Set(head.servers.flatMap(({ name }) => name ?? []));
  const keyOf = ({ server, message }: ContractChange): string => `${named.has(server) ? server : ""}\n${message}`;
  const distinct = [...new Map(changes.map((change) => [keyOf(change), change])).values()];
  return (["breaking", "routing", "compatible"] as const).flatMap((grade) =>
    distinct.filter(({ severity }) => severity === grade),
  );
}

function serverGone(name: string): ContractChange {
  const message = `The server \`${name}\` is no longer in the suite, so its clients may have lost all that it offered`;
  return { severity: "breaking", server: name, subject: name, message };
}

/** Head's findings that base does not have for the same server. */
export function newLint(successors: Successors, base: RunRecord, head: RunRecord): LintFinding[] {
  const keyOf = ({ rule, level, subject }: LintFinding): string => `${rule}\n${level}\n${subject}`;
  const successorId = new Map([...successors].map(([before, after]) => [before.id, after?.id]));
  const stored = new Set(base.lint.map((finding) => `${successorId.get(finding.server)}\n${keyOf(finding)}`));
  const candidates = head.lint.filter((finding) => !stored.has(`${finding.server}\n${keyOf(finding)}`));
  if (candidates.length === 0) return [];
  const baseLint = [
    ...base.lint,
    ...[...successors].flatMap(([before, after]) => [
      ...lintBase(before, after ?? before, base.settings.lint),
      ...unprobed(
        before,
        base,
        candidates.filter(({ server }) => server === after?.id),
      ),
    ]),
  ];
  const onSameServer = new Set(baseLint.map((finding) => `${successorId.get(finding.server)}\n${keyOf(finding)}`));
  const onAnyServer = new Set(baseLint.map(keyOf));
  const hasPredecessor = new Set(successorId.values());
  // A new fixture that starts a known server in a new way brings no new fault.
  const isOld = (finding: LintFinding): boolean =>
    hasPredecessor.has(finding.server)
      ? onSameServer.has(`${finding.server}\n${keyOf(finding)}`)
      : onAnyServer.has(keyOf(finding));
  // Where base would not start, it is not known to have been free of the fault, and its fix must be able to merge.
  const unknownOnBase = new Set([...successors].flatMap(([before, after]) => (before.contract ? [] : [after?.id])));
  return candidates.filter((finding) => !isOld(finding) && !unknownOnBase.has(finding.server));
}

/** Of head's findings, those that probes made in what base offered too, and did not probe. */
function unprobed(server: ServerRecord, base: RunRecord, findings: LintFinding[]): LintFinding[] {
  if (base.probes?.servers.some((entry) => entry.server === server.id && entry.left_out === undefined)) return [];
  const { tools = [], prompts = [], resources = [], resource_templates = [] } = server.contract ?? {};
  const names = new Set([
    ...[...tools, ...prompts].map(({ name }) => name),
    ...resources.map(({ uri }) => uri),
    ...resource_templates.map(({ uriTemplate }) => uriTemplate),
  ]);
  return findings
    .filter(({ rule, subject }) => isProbeRule(rule) && names.has(subject))
    .map((finding) => ({ ...finding, server: server.id }));
}
