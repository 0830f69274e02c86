import { existsSync } from "node:fs";
import { openProject, type Project } from "../../project/project.ts";
import { runSuite } from "../../project/run.ts";
import type { RunRecord, Shard } from "../../record/run.ts";
import { UsageError } from "../../support/errors.ts";
import { decideOutcome } from "../../verdict/outcome.ts";
import { type BaselineSearch, findExactRun, searchBaseline } from "../baseline/search.ts";
import { readPullRequest, waiverOf } from "../github/pull-request.ts";
import { readOverrides } from "../inputs.ts";
import type { Job } from "../job.ts";
import { logEvent } from "../log.ts";
import { publishOutcome } from "../publish/publish.ts";
import { downloadShards, uploadShard } from "./shards.ts";

function open(job: Job): Promise<Project> {
  if (job.trigger.kind === "privileged") {
    throw new UsageError(
      `Servers are not started under ${job.event}, where a pull request's code would get this repository's secrets. ` +
        "Run the suite under pull_request, and post for forks with `mode: comment` under workflow_run.",
    );
  }
  if (!existsSync(job.cwd)) {
    throw new UsageError(
      `The working-directory ${job.inputs.workingDirectory} does not exist. Is the repository checked out?`,
    );
  }
  return openProject({ cwd: job.cwd, env: process.env, config: job.inputs.config, overrides: readOverrides() });
}

/** Schedules and manual runs ask the models afresh: they exist to notice what changed outside the repository. */
const reusesAnswers = ({ trigger }: Job): boolean => trigger.kind !== "standing";

async function gateAndPublish(job: Job, project: Project, record: RunRecord, search: BaselineSearch): Promise<void> {
  const { trigger } = job;
  const { baseline, history } = await search.conclude();
  const pull = "number" in trigger && trigger.number ? await readPullRequest(job.api, trigger.number) : undefined;
  job.signal.throwIfAborted();
  const waivedBy = trigger.kind === "push" ? "the push, which is already merged" : waiverOf(pull);
  const outcome = decideOutcome({
    record: { ...record, history },
    baseline,
    history,
    settings: project.settings,
    waivedBy,
  });
  await publishOutcome(job, project, outcome, pull);
}

export async function runWhole(job: Job): Promise<void> {
  const project = await open(job);
  const search = await searchBaseline(job, project);
  const baseline = reusesAnswers(job) ? search.provisional : undefined;
  const record = await runSuite(project, { baseline, signal: job.signal, onEvent: logEvent });
  await gateAndPublish(job, project, record, search);
}

/** A shard gives no verdict: whether its failures fail the gate depends on the whole suite. */
export async function runShard(job: Job, shard: Shard): Promise<void> {
  const project = await open(job);
  const baseline = reusesAnswers(job) ? await findExactRun(job) : undefined;
  await uploadShard(job, shard, await runSuite(project, { shard, baseline, signal: job.signal, onEvent: logEvent }));
}

export async function runMerge(job: Job): Promise<void> {
  const project = await open(job);
  const record = await downloadShards(job, project);
  await gateAndPublish(job, project, record, await searchBaseline(job, project));
}
