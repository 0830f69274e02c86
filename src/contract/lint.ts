import { subschemasOf } from "../json-schema/walk.ts";
import type { Contract, LintFinding, LintLevels, Refusal } from "../record/contract.ts";
import { FIRST_MODERN_REVISION, isModern, LEGACY_REVISIONS } from "../record/revisions.ts";
import type { RunRecord, ServerRecord } from "../record/run.ts";
import type { JsonObject } from "../support/json.ts";
import { valueIn } from "../support/json-paths.ts";
import { PROTOCOL_RULES } from "./lint/protocol-rules.ts";
import type { LintRule, LintTarget } from "./lint/rule.ts";
import { VENDOR_RULES } from "./lint/vendor-rules.ts";
import { lintProbes } from "./lint-probes.ts";
import { LISTS, refusalsOfPage } from "./refusals.ts";

export const LINT_RULES: readonly LintRule[] = [...PROTOCOL_RULES, ...VENDOR_RULES];

/** All of a run's findings: those in its servers' contracts, then those of its probes. */
export function lintRun({ servers, probes }: Pick<RunRecord, "servers" | "probes">, levels: LintLevels): LintFinding[] {
  return [...servers.flatMap((server) => lintServer(server, levels)), ...lintProbes(probes, levels)];
}

/** What real clients would refuse in a server, errors first, with one finding for each rule and subject. */
export function lintServer(server: ServerRecord, levels: LintLevels): LintFinding[] {
  const targets = asEachClientMeetsIt(server).map(targetOf);
  const findings = LINT_RULES.flatMap((rule): LintFinding[] => {
    const level = levels[rule.id] ?? rule.level;
    if (level === "off") return [];
    const messages = new Map(targets.flatMap(rule.check).map(({ subject, message }) => [subject, message]));
    return Array.from(messages, ([subject, message]) => ({
      rule: rule.id,
      level,
      server: server.id,
      subject,
      message,
    }));
  });
  return findings.sort((a, b) => Number(b.level === "error") - Number(a.level === "error"));
}

function asEachClientMeetsIt(server: ServerRecord): ServerRecord[] {
  const { looks, protocol_version } = server;
  const [capable, other] = [looks?.capable?.contract, looks?.other_generation?.contract];
  const otherRevision = isModern(protocol_version) ? LEGACY_REVISIONS.at(-1) : FIRST_MODERN_REVISION;
  return [
    server,
    ...(capable ? [{ ...server, contract: capable }] : []),
    ...(other ? [{ ...server, contract: other, protocol_version: otherRevision }] : []),
  ];
}

function targetOf(server: ServerRecord): LintTarget {
  const { contract } = server;
  const tools = (contract?.tools ?? []).map((tool) => ({
    ...tool,
    inputParts: subschemasOf(tool.inputSchema),
    outputParts: subschemasOf(tool.outputSchema),
  }));
  return { server, contract, tools };
}

/**
 * Base's findings under today's rules, which the version that recorded it may not have had. What its record did not
 * keep is taken to have been as it is on head, so that only a fault that base is known to be free of is new.
 */
export function lintBase(base: ServerRecord, head: ServerRecord, levels: LintLevels): LintFinding[] {
  const contract = base.contract && {
    ...base.contract,
    refusals: base.contract.refusals ?? likelyRefusals(base.contract, base.protocol_version, head.contract),
  };
  const own = lintServer({ ...base, contract, outlives_input: base.outlives_input ?? head.outlives_input }, levels);
  if (base.looks || !head.looks) return own;
  const keyOf = ({ rule, subject }: LintFinding): string => `${rule} ${subject}`;
  const unlooked = { ...head, looks: undefined, contract: head.contract && { ...head.contract, views: undefined } };
  const seenByAll = new Set(lintServer(unlooked, levels).map(keyOf));
  return [...own, ...lintServer({ ...head, id: base.id }, levels).filter((finding) => !seenByAll.has(keyOf(finding)))];
}

/** Older records kept a tool's schemas and annotations as sent, and dropped other nulls and unknown fields. */
function likelyRefusals(base: Contract, revision: string | undefined, head: Contract | undefined): Refusal[] {
  const mayHaveBeenDropped = ({ list, item, path }: Refusal): boolean => {
    if (item === undefined) return true;
    if (list === "tools" && path.length > 1 && path[0] !== "icons") return false;
    const entry = (base[list] as JsonObject[]).find((old) => old[LISTS[list].key] === item);
    return entry !== undefined && valueIn(entry, path.slice(0, path[0] === "arguments" ? 3 : 1)) === undefined;
  };
  const kept = refusalsOfPage("tools", { tools: base.tools } as JsonObject, revision);
  return [...kept.filter(({ item }) => item !== undefined), ...(head?.refusals ?? []).filter(mayHaveBeenDropped)];
}
