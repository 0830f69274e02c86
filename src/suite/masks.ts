import { listOf } from "../support/shapes.ts";
import { regexProblems } from "./assertions/assertion.ts";
import { report, type Source } from "./source.ts";

/** The `mask` of a fixture or config as a list, with its invalid patterns reported. */
export function readMasks(source: Source, mask: string | string[] | null | undefined): string[] {
  const patterns = listOf(mask ?? []);
  for (const [index, pattern] of patterns.entries()) {
    for (const problem of regexProblems(pattern)) report(source, ["mask", index], `The mask /${pattern}/ ${problem}`);
  }
  return patterns;
}
