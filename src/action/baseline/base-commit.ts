import { type BaseOptions, type Changes, judgeAbsence, listChanges, runBase } from "../../project/base/base.ts";
import type { Project } from "../../project/project.ts";
import type { Baseline } from "../../record/comparison.ts";
import { git } from "../../support/git.ts";
import { findMergeBase } from "../github/commits.ts";
import type { Job } from "../job.ts";
import { logEvent } from "../log.ts";

async function baseOfPullRequest(job: Job, headSha: string, baseSha: string): Promise<string> {
  // A shallow clone cannot resolve HEAD^1, but the commit object still lists its parents.
  const object = await git(job.cwd, ["cat-file", "commit", "HEAD"]).catch(() => "");
  const [header = ""] = object.split("\n\n");
  const [first, second] = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, parent]) => parent);
  if (first && second === headSha) return first;

  // The workflow checked out the branch itself, which lacks what the base has gained since they parted.
  const checkedOut = await git(job.cwd, ["rev-parse", "HEAD"]).catch(() => "");
  if (checkedOut !== headSha) return baseSha;
  const parting = await findMergeBase(job.api, baseSha, headSha).catch(() => undefined);
  return parting?.commit ?? baseSha;
}

/** The commit whose run the checkout should be compared with. */
export async function findBaseCommit(job: Job): Promise<string | undefined> {
  const { trigger } = job;
  switch (trigger.kind) {
    case "pull_request":
      return baseOfPullRequest(job, trigger.headSha, trigger.baseSha);
    case "merge_group":
    case "topic":
      return trigger.baseSha;
    case "push":
      return trigger.before;
    default:
      return job.sha;
  }
}

/** Gives `git fetch` the token, since a checkout with `persist-credentials: false` keeps none. */
function withToken({ serverUrl, inputs }: Job): NodeJS.ProcessEnv {
  const key = `http.${serverUrl}/.extraheader`;
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString("base64");
  const next = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    ...process.env,
    GIT_CONFIG_COUNT: String(next + 2),
    // An empty value drops the checkout's own header, if it kept one: GitHub refuses two.
    [`GIT_CONFIG_KEY_${next}`]: key,
    [`GIT_CONFIG_VALUE_${next}`]: "",
    [`GIT_CONFIG_KEY_${next + 1}`]: key,
    [`GIT_CONFIG_VALUE_${next + 1}`]: `AUTHORIZATION: basic ${credentials}`,
  };
}

function optionsFor(job: Job, ref: string): BaseOptions {
  const fetchEnv = job.inputs.token ? withToken(job) : undefined;
  return { ref, ...job.inputs.filter, fetchEnv, signal: job.signal, onEvent: logEvent };
}

/** Builds the commit, with `setup` if there is one, and runs its suite. */
export function buildBase(
  job: Job,
  project: Project,
  commit: string,
  meanwhile?: BaseOptions["meanwhile"],
): Promise<Baseline> {
  return runBase(project, { ...optionsFor(job, commit), borrows: true, meanwhile });
}

export function changesAround(
  job: Job,
  project: Project,
  ancestor: string,
  commit: string,
): Promise<Changes | undefined> {
  return listChanges(project, optionsFor(job, commit), ancestor);
}

/** For a commit that has no stored run and no `setup`: `missing`, unless it has no suite. */
export function absenceOfBase(job: Job, project: Project, commit: string): Promise<Baseline> {
  const cause = `\`${commit.slice(0, 7)}\` has a suite and no stored run. Give the Action a \`setup\` that builds it, or \`setup: "true"\` if it needs no build.`;
  return judgeAbsence(project, optionsFor(job, commit), cause);
}
