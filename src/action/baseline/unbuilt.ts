import { isAbsolute } from "node:path";
import { loadFixtures, type Project } from "../../project/project.ts";
import type { RunRecord } from "../../record/run.ts";
import { expandServer } from "../../runner/environment.ts";
import { compareRuns } from "../../verdict/outcome.ts";

// With no `setup`, nobody has said that a bare checkout of the base runs the base's code. Where that is plain from
// the servers' commands, its run can show that an ancestor's is out of date.

const RUNS_SOURCE = /^(?:node|tsx|bun|deno|python[\d.]*|uv|poetry|go|cargo|ruby|php)$/;

/** False if a server may be an image, an installed build or a proxy, which would be the head's in both checkouts. */
export async function runsFromCheckout(project: Project): Promise<boolean> {
  const { fixtures } = await loadFixtures(project);
  return [project.config, ...fixtures]
    .flatMap(({ servers }) => servers)
    .map((server) => expandServer(server, project.variables).spec)
    .every(
      ({ command = "", args, cwd = "" }) =>
        RUNS_SOURCE.test(command) && ![cwd, ...args].some((word) => isAbsolute(word) || word.includes("://")),
    );
}

/** Whether either run would judge a change as the other does. */
export function isAlike(a: RunRecord, b: RunRecord): boolean {
  return [compareRuns(a, b), compareRuns(b, a)].every(
    ({ cases, contract, edits, new_lint, behaviour = [] }) =>
      [...contract, ...edits, ...new_lint, ...behaviour].length === 0 &&
      cases.every(({ change }) => change === "unchanged"),
  );
}
