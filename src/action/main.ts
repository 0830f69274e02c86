import { isMainThread } from "node:worker_threads";
import { setOutput } from "@actions/core";
import { messageOf } from "../support/errors.ts";
import { abortOnSignals } from "../support/signals.ts";
import { answerLookup } from "./baseline/cache-restore.ts";
import { recogniseTopic } from "./baseline/topic.ts";
import { type Job, readJob } from "./job.ts";
import { logWarning } from "./log.ts";
import { runMerge, runShard, runWhole } from "./modes/gate.ts";
import { relayComment } from "./modes/relay.ts";
import { failJob, publishFailure } from "./publish/publish.ts";

async function work(started: Job): Promise<void> {
  const { mode, shard, invalid } = started.inputs;
  if (invalid) throw invalid;
  if (mode === "comment") return relayComment(started);
  const job = { ...started, trigger: await recogniseTopic(started) };
  if (mode === "merge") return runMerge(job);
  return shard ? runShard(job, shard) : runWhole(job);
}

export async function main(): Promise<void> {
  if (!isMainThread) return answerLookup();
  const signal = abortOnSignals();
  const failUnfinished = (): void => failJob("The Action stopped before it had a verdict.");
  // Node exits with 0 when the event loop runs dry, which would be a green check.
  process.once("beforeExit", failUnfinished);
  let job: Job | undefined;
  try {
    job = readJob(signal);
    await work(job);
  } catch (error) {
    const isCancelled = signal.aborted;
    if (job && !isCancelled) await publishFailure(job, error).catch((another) => logWarning(messageOf(another)));
    failJob(isCancelled ? "The run was cancelled." : messageOf(error));
    setOutput("passed", false);
  }
  process.off("beforeExit", failUnfinished);
}
