import { basename, extname } from "node:path";
import type { RunRecord, Shard } from "../record/run.ts";
import type { Fixture } from "../suite/fixture.ts";
import { displayPath } from "../suite/read.ts";
import { UsageError } from "../support/errors.ts";
import { didYouMean, listSome } from "../support/words.ts";

export interface Selection {
  selected: Fixture[];
  not_run: RunRecord["not_run"];
}

/** The cases to run: those that the names match (all, without names), less drafts and other shards' cases. */
export function selectCases(fixtures: Fixture[], names: string[], shard: Shard | undefined, cwd: string): Selection {
  const wanted = new Set(names.length > 0 ? names.flatMap((name) => casesNamed(name, fixtures, cwd)) : fixtures);
  const runnable = fixtures.filter((fixture) => wanted.has(fixture) && !fixture.draft);
  if (runnable.length === 0) {
    const drafts = listSome([...wanted].map(({ name }) => name));
    throw new UsageError(`Nothing to run: only drafts were selected (${drafts}). Remove "draft: true" from one.`);
  }
  const selected = new Set(runnable.filter((_, index) => !shard || index % shard.total === shard.index - 1));
  const reasonFor = (fixture: Fixture): "draft" | "filter" | "shard" => {
    if (!wanted.has(fixture)) return "filter";
    return fixture.draft ? "draft" : "shard";
  };
  const others = fixtures.filter((fixture) => !selected.has(fixture));
  return {
    selected: [...selected],
    not_run: others.map((fixture) => ({ case_name: fixture.name, reason: reasonFor(fixture) })),
  };
}

/** By the case's name; else by its file's stem, its path, or a folder above it. */
function casesNamed(name: string, fixtures: Fixture[], cwd: string): Fixture[] {
  const exact = fixtures.filter((fixture) => fixture.name === name);
  if (exact.length > 0) return exact;
  const path = displayPath(cwd, name);
  const byFile = fixtures.filter(
    ({ file }) => basename(file, extname(file)) === name || `${file}/`.startsWith(`${path}/`),
  );
  if (byFile.length > 0) return byFile;
  throw new UsageError(
    `No fixture matches "${name}".${didYouMean(
      name,
      fixtures.map((fixture) => fixture.name),
    )}`,
  );
}
