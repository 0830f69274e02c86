import { setOutput } from "@actions/core";
import { messageOf } from "../record/errors.ts";
import { type Job, readJob } from "./job.ts";
import { warn } from "./log.ts";
import { runMerge, runShard, runWhole } from "./modes/gate.ts";
import { relayComment } from "./modes/relay.ts";
import { failJob, publishFailure } from "./publish/publish.ts";

function work(job: Job): Promise<void> {
  const { mode, shard } = job.inputs;
  if (mode === "comment") return relayComment(job);
  if (mode === "merge") return runMerge(job);
  return shard ? runShard(job, shard) : runWhole(job);
}

export async function main(): Promise<void> {
  const cancellation = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => cancellation.abort());
  let job: Job | undefined;
  try {
    job = readJob(cancellation.signal);
    await work(job);
  } catch (error) {
    const isCancelled = cancellation.signal.aborted;
    if (job && !isCancelled) await publishFailure(job, error).catch((another) => warn(messageOf(another)));
    failJob(isCancelled ? "The run was cancelled." : messageOf(error));
    setOutput("passed", false);
  }
}
