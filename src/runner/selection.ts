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

export interface Filter {
  /** Case names, file stems or paths. None means the whole suite. */
  names?: string[] | undefined;
  /** Only the cases that have one of these tags. */
  tags?: string[] | undefined;
  skipTags?: string[] | undefined;
  shard?: Shard | undefined;
}

/** The filter as a run's `suite_name`, so that only runs of the same cases are pooled. Empty for the whole suite. */
export function describeFilter({ names = [], tags, skipTags }: Filter): string {
  return [
    ...names,
    ...wordsIn(tags).map((tag) => `tag ${tag}`),
    ...wordsIn(skipTags).map((tag) => `not tag ${tag}`),
  ].join(", ");
}

function wordsIn(tags: string[] = []): string[] {
  return [...new Set(tags.join().match(/[^\s,]+/g))].sort();
}

function hasTagsOf(filter: Filter): (fixture: Fixture) => boolean {
  const [tags, skipTags] = [wordsIn(filter.tags), wordsIn(filter.skipTags)];
  const hasAny = (fixture: Fixture, words: string[]): boolean => fixture.tags.some((tag) => words.includes(tag));
  return (fixture) => (tags.length === 0 || hasAny(fixture, tags)) && !hasAny(fixture, skipTags);
}

function withTags(fixtures: Fixture[], all: Fixture[], filter: Filter): Fixture[] {
  const tags = wordsIn(filter.tags);
  const known = [...new Set(all.flatMap((fixture) => fixture.tags))];
  const unknown = tags.find((tag) => !known.includes(tag));
  if (unknown) throw new UsageError(`No case has the tag "${unknown}".${didYouMean(unknown, known)}`);
  if (filter.tags?.length && tags.length === 0) throw new UsageError("The tag to run is empty.");
  const kept = fixtures.filter(hasTagsOf(filter));
  if (kept.length === 0 && fixtures.length > 0) throw new UsageError(`No case is left by: ${describeFilter(filter)}.`);
  return kept;
}

/** The cases that the filter lets through, less drafts. `mayBeEmpty`: the run has other work, such as probes. */
export function selectCases(fixtures: Fixture[], filter: Filter, cwd: string, mayBeEmpty = false): Selection {
  const { names = [], shard } = filter;
  const named = names.length > 0 ? names.flatMap((name) => casesNamed(name, fixtures, cwd)) : fixtures;
  const wanted = new Set(withTags(named, fixtures, filter));
  const runnable = fixtures.filter((fixture) => wanted.has(fixture) && !fixture.draft);
  if (runnable.length === 0 && !mayBeEmpty) {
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

/** A guess, from one case alone, at whether the filter lets it through. A shard is never guessed at. */
export function seemsSelected(filter: Filter, cwd: string): (fixture: Fixture) => boolean {
  const names = (filter.names ?? []).map((name) => ({ name, isInFile: isInFileNamed(name, cwd) }));
  const isNamed = (fixture: Fixture): boolean =>
    names.length === 0 || names.some(({ name, isInFile }) => fixture.name === name || isInFile(fixture));
  const isTagged = hasTagsOf(filter);
  return (fixture) => !filter.shard && !fixture.draft && isNamed(fixture) && isTagged(fixture);
}

function isInFileNamed(name: string, cwd: string): (fixture: Fixture) => boolean {
  const path = displayPath(cwd, name);
  return ({ file }) => basename(file, extname(file)) === name || `${file}/`.startsWith(`${path}/`);
}

/** By the case's name; else by its file's stem, its path, or a folder above it. */
function casesNamed(name: string, fixtures: Fixture[], cwd: string): Fixture[] {
  const exact = fixtures.filter((fixture) => fixture.name === name);
  if (exact.length > 0) return exact;
  const byFile = fixtures.filter(isInFileNamed(name, cwd));
  if (byFile.length > 0) return byFile;
  throw new UsageError(
    `No fixture matches "${name}".${didYouMean(
      name,
      fixtures.map((fixture) => fixture.name),
    )}`,
  );
}
