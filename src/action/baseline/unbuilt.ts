import { basename, isAbsolute } from "node:path";
import { isInside } from "../../project/base/relocate.ts";
import { loadFixtures, type Project } from "../../project/project.ts";
import type { RunRecord } from "../../record/run.ts";
import { expandServer } from "../../runner/environment.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { checkoutRoot } from "../../support/git.ts";
import { listSome } from "../../support/words.ts";
import { compareRuns } from "../../verdict/outcome.ts";
import type { Job } from "../job.ts";
import { changesAround } from "./base-commit.ts";

// With no `setup`, an ancestor's stored run may be all that there is. It lacks what the base has gained since, and has
// what the base has dropped, so it is trusted only where a run of the base or the changed files bear it out.

const RUNS_SOURCE =
  /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|uv|poetry|go|cargo|ruby|php|npx (?:tsx|ts-node)|(?:npm|pnpm|yarn) (?:run|start))(?: |$)/;
const LOCAL_ADDRESS = /\b(?:https?|wss?):\/\/(?:localhost|127\.|0\.0\.0\.0|\[::1\])/;

/** Prose, the repository's housekeeping and unit tests. Prose that lies among the source may be served. */
const NOT_OF_A_SERVER = [
  /^(?:docs\/.*|[^/]*)\.(?:md|mdx|rst|png|jpg|gif|svg)$/i,
  /^(?!requirements|constraints|CMakeLists)[^/]*\.txt$/,
  /(?:^|\/)(?:README|CHANGELOG|CONTRIBUTING|LICENSE|NOTICE|CODEOWNERS)(?:\.(?:md|rst|txt))?$/,
  /^\.(?:github|vscode|changeset)\/|(?:^|\/)\.(?:gitignore|editorconfig)$/,
  /\.(?:test|spec)\.[cm]?[jt]sx?$|_test\.(?:go|py)$|(?:^|\/)test_[^/]*\.py$/,
];

/** False if a server may be an image, an installed build or a proxy, which would be the head's in both checkouts. */
export async function runsFromCheckout(project: Project): Promise<boolean> {
  const { fixtures } = await loadFixtures(project);
  const root = checkoutRoot(project.cwd) ?? project.cwd;
  const isOwn = ({ command = "", args, cwd = "" }: ServerSpec): boolean => {
    const words = args.filter((word) => !word.startsWith("-"));
    const code = [cwd, ...words.filter((word, index) => index === 0 || /\.(?:[cm]?[jt]s|py|rb|php)$/.test(word))];
    return (
      (RUNS_SOURCE.test([basename(command), ...words].join(" ")) || /^(?:\.\/)?\.?venv\//.test(command)) &&
      code.every((path) => !/^https?:/.test(path) && (!isAbsolute(path) || isInside(root, path))) &&
      !args.some((word) => LOCAL_ADDRESS.test(word))
    );
  };
  return [project.config, ...fixtures]
    .flatMap(({ servers }) => servers)
    .every((server) => isOwn(expandServer(server, project.variables).spec));
}

export const mayAffectAServer = (file: string): boolean => !NOT_OF_A_SERVER.some((pattern) => pattern.test(file));

/** Why the ancestor's run cannot stand for a base that was not run, as the end of a sentence. Undefined if it can. */
export async function whyOutOfDate(
  job: Job,
  project: Project,
  ancestor: string,
  commit: string,
): Promise<string | undefined> {
  const changes = await changesAround(job, project, ancestor, commit);
  if (!changes) return "git could not tell what has changed since";
  const since = changes.sinceAncestor.filter(mayAffectAServer);
  // A change that leaves the servers and the suite alone has nothing to hide.
  return since.length > 0 && changes.inHead.some(mayAffectAServer) ? `${listSome(since)} changed since` : undefined;
}

/** Whether either run would judge a change as the other does. */
export function isAlike(a: RunRecord, b: RunRecord): boolean {
  return [compareRuns(a, b), compareRuns(b, a)].every(
    ({ cases, contract, edits, new_lint, behaviour = [] }) =>
      [...contract, ...edits, ...new_lint, ...behaviour].length === 0 &&
      cases.every(({ change }) => change === "unchanged"),
  );
}
