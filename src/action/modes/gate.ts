import { existsSync } from "node:fs";
import { prepareHeadStart } from "../../project/base/head-start.ts";
import { configuredIn, withProbesOf } from "../../project/configured.ts";
import { hasProbes, openProject, type Project } from "../../project/project.ts";
import { type RunOptions, runSuite } from "../../project/run.ts";
import type { RunRecord, Shard } from "../../record/run.ts";
import type { Settings } from "../../record/settings.ts";
import { UsageError } from "../../support/errors.ts";
import { decideOutcome } from "../../verdict/outcome.ts";
import { readWaiver } from "../acceptance.ts";
import { type BaselineSearch, findExactRun, searchBaseline } from "../baseline/search.ts";
import { readPullRequest } from "../github/pull-request.ts";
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

const optionsOf = ({ inputs, signal }: Job): RunOptions => ({ ...inputs.filter, signal, onEvent: logEvent });

async function run(job: Job, project: Project, baseline: RunRecord | undefined, shard?: Shard): Promise<RunRecord> {
  const held = withProbesOf(baseline, project);
  // Schedules and manual runs ask the models afresh: they exist to notice what changed outside the repository.
  const asksAfresh = !["pull_request", "merge_group"].includes(job.trigger.kind) && job.event !== "push";
  const settings: Settings =
    asksAfresh && held.settings.model_calls === "changed" ? { ...held.settings, model_calls: "live" } : held.settings;
  return runSuite({ ...held, settings }, { ...optionsOf(job), shard, baseline });
}

async function gateAndPublish(job: Job, project: Project, record: RunRecord, search: BaselineSearch): Promise<void> {
  const { trigger } = job;
  const { baseline, history } = await search.conclude();
  const pull = "number" in trigger && trigger.number ? await readPullRequest(job.api, trigger.number) : undefined;
  const waiver = await readWaiver(job, pull);
  job.signal.throwIfAborted();
  const outcome = decideOutcome({
    record: { ...record, history, configured: configuredIn(project) },
    baseline,
    history,
    settings: project.settings,
    isCi: true,
    waivedBy: trigger.kind === "push" ? "the push, which is already merged" : waiver.waivedBy,
    covered: waiver.covered,
  });
  const acceptance = await waiver.remember(outcome.verdict.waived?.findings ?? []);
  await publishOutcome(job, project, outcome, pull, acceptance);
}

export async function runWhole(job: Job): Promise<void> {
  const project = await open(job);
  const headStart = prepareHeadStart(project, optionsOf(job));
  const search = await searchBaseline(job, project, { meanwhile: headStart.begin });
  const record = (await headStart.finish(search.provisional)) ?? (await run(job, project, search.provisional));
  await gateAndPublish(job, project, record, search);
}

/** A shard gives no verdict: whether its failures fail the gate depends on the whole suite. */
export async function runShard(job: Job, shard: Shard): Promise<void> {
  const project = await open(job);
  // The first shard plays the probes, which replay the base's.
  const search = shard.index === 1 && hasProbes(project) ? await searchBaseline(job, project) : undefined;
  const baseline = search ? search.provisional : await findExactRun(job);
  await uploadShard(job, shard, await run(job, project, baseline, shard), search?.isBuilt ? baseline : undefined);
}

export async function runMerge(job: Job): Promise<void> {
  const project = await open(job);
  const { record, base } = await downloadShards(job, project);
  await gateAndPublish(job, project, record, await searchBaseline(job, project, { prebuilt: base }));
}
