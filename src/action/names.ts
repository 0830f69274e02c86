import type { Shard } from "../record/run.ts";
import { sha256 } from "../support/hash.ts";

// Names of artifacts and cache entries. Changing one orphans every run that is stored under it.

export const shortHash = (...parts: string[]): string => sha256(JSON.stringify(parts)).slice(0, 12);

/** A readable name that every store accepts. The hash tells apart keys that differ only in what is replaced or cut. */
function name(kind: string, key: string, ...scope: string[]): string {
  const readable = key.replace(/[^\w.]+/g, "-").slice(0, 60);
  const id = key || scope.length > 0 ? shortHash(key, ...scope) : "";
  return ["mcp-eval", kind, readable, id].filter(Boolean).join("-");
}

/** Pull requests, other branches and other workflows use other names, so they never crowd a listing of this one. */
export const historyName = (key: string, workflow: string, branch: string): string =>
  name("history", key, workflow, branch);

export const resultsName = (key: string): string => name("results", key);

export const acceptanceName = (key: string, workflow: string, pull: number): string =>
  name("accepted", key, workflow, String(pull));

export const shardName = (key: string, { index, total }: Shard): string => `${name("shard", key)}-${index}-of-${total}`;

/** The shard that an artifact holds, if it is one of this key's. */
export function shardOf(key: string, artifactName: string): Shard | undefined {
  const [, index, total] = /-(\d+)-of-(\d+)$/.exec(artifactName) ?? [];
  const shard = { index: Number(index), total: Number(total) };
  return index && shardName(key, shard) === artifactName ? shard : undefined;
}

export const RECORD_FILE = "record.json";
export const BASELINE_FILE = "baseline.json";
export const BUILT_BASE_FILE = "base.json";
