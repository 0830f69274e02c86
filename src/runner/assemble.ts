import { randomUUID } from "node:crypto";
import { coverageOf } from "../contract/coverage.ts";
import { lintRun } from "../contract/lint.ts";
import type { RunRecord } from "../record/run.ts";
import { gateSettingsOf } from "../record/settings.ts";
import { FORMAT_VERSION, isFailing } from "../record/totals.ts";

export type RecordParts = Pick<RunRecord, "suite_name" | "fixtures" | "started_at" | "cases" | "settings"> &
  Partial<
    Pick<
      RunRecord,
      "partial" | "commit" | "dirty" | "shard" | "isolation" | "not_run" | "servers" | "probes" | "ended_at"
    >
  >;

/** Completes a record with all that follows from its cases and servers. */
export function assembleRecord(parts: RecordParts): RunRecord {
  const { cases, servers = [] } = parts;
  const passed = cases.filter(({ status }) => status === "pass").length;
  const failed = cases.filter(isFailing).length;
  return {
    format_version: FORMAT_VERSION,
    run_id: randomUUID(),
    suite_name: parts.suite_name,
    fixtures: parts.fixtures,
    partial: parts.partial ?? false,
    shard: parts.shard,
    isolation: parts.isolation,
    commit: parts.commit ?? null,
    dirty: parts.dirty ?? false,
    started_at: parts.started_at,
    ended_at: parts.ended_at ?? Date.now(),
    total_cases: passed + failed,
    passed,
    failed,
    cases,
    not_run: parts.not_run ?? [],
    servers,
    probes: parts.probes,
    lint: lintRun({ servers, probes: parts.probes }, parts.settings.lint),
    coverage: coverageOf(servers, cases),
    settings: gateSettingsOf(parts.settings),
  };
}
