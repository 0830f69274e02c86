import { firstNoise } from "../client/link.ts";
import type { RunRecord, ServerRecord } from "../record/run.ts";
import { assembleRecord } from "../runner/assemble.ts";
import { uniteContracts } from "../runner/recorded-contract.ts";
import { UsageError } from "../support/errors.ts";
import { listSome } from "../support/words.ts";
import { WHOLE_SUITE } from "./run.ts";

/** Joins the shards of one run. Throws unless every case of the suite ran in exactly one of them. */
export function mergeShards(records: RunRecord[]): RunRecord {
  const shards = inOrder(records);
  const [first] = shards as [RunRecord];
  const stranger = shards.find(
    (shard) =>
      shard.commit !== first.commit || shard.suite_name !== first.suite_name || casesOf(shard) !== casesOf(first),
  );
  if (stranger)
    throw new UsageError(`Shard ${stranger.shard?.index} ran another commit or other fixtures than shard 1.`);

  // Shards deal the cases out in turn, so taking them back in turn restores the suite's order.
  const cases = first.cases.flatMap((_, turn) => shards.flatMap((shard) => shard.cases[turn] ?? []));
  const ran = new Set(cases.map(({ case_name }) => case_name));
  const missing = shards
    .flatMap(({ not_run }) => not_run)
    .filter(({ case_name, reason }) => reason === "shard" && !ran.has(case_name));
  if (missing.length > 0 || ran.size !== cases.length)
    throw new UsageError("The shards did not run every case exactly once.");

  const copies = shards.map(({ servers }) => new Map(servers.map((server) => [server.id, server])));
  return assembleRecord({
    ...first,
    shard: undefined,
    partial: first.suite_name !== WHOLE_SUITE || first.not_run.some(({ reason }) => reason === "filter"),
    dirty: shards.some(({ dirty }) => dirty),
    started_at: Math.min(...shards.map(({ started_at }) => started_at)),
    ended_at: Math.max(...shards.map(({ ended_at }) => ended_at)),
    cases,
    not_run: first.not_run.filter(({ reason }) => reason !== "shard"),
    servers: first.servers.map((server) =>
      mergeServer(
        server,
        copies.flatMap((byId) => byId.get(server.id) ?? []),
      ),
    ),
  });
}

function inOrder(records: RunRecord[]): RunRecord[] {
  const total = records[0]?.shard?.total;
  if (total === undefined || records.some(({ shard }) => shard?.total !== total)) {
    throw new UsageError("Only the shards of one run, made with --shard i/n and the same n, can be merged.");
  }
  const byIndex = new Map(records.map((record) => [record.shard?.index, record]));
  if (byIndex.size < records.length) throw new UsageError("The same shard was given twice.");
  const indexes = Array.from({ length: total }, (_, index) => index + 1);
  const missing = indexes.filter((index) => !byIndex.has(index));
  if (missing.length > 0)
    throw new UsageError(
      `Missing shard ${listSome(
        missing.map((index) => `${index}/${total}`),
        10,
      )}.`,
    );
  return indexes.flatMap((index) => byIndex.get(index) ?? []);
}

function casesOf({ cases, not_run }: RunRecord): string {
  return JSON.stringify([...cases, ...not_run].map(({ case_name }) => case_name).sort());
}

function mergeServer(server: ServerRecord, copies: ServerRecord[]): ServerRecord {
  const [first, ...others] = copies.flatMap((copy) => copy.contract ?? []);
  const contract = first && others.reduce(uniteContracts, first);
  return {
    ...server,
    contract,
    looks: copies.find(({ looks }) => looks)?.looks,
    // `false` sorts first: one prompt exit shows that it can.
    outlives_input: copies.map(({ outlives_input }) => outlives_input).sort()[0],
    protocol_version: copies.find((copy) => copy.contract)?.protocol_version,
    error: contract ? undefined : copies.find(({ error }) => error)?.error,
    stdout_noise: firstNoise(copies.flatMap(({ stdout_noise }) => stdout_noise)),
    starts: copies.reduce((total, { starts }) => total + starts, 0),
    startup_ms: copies.reduce((total, { startup_ms }) => total + startup_ms, 0),
  };
}
