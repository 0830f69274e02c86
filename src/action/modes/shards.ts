import { mergeShards } from "../../project/merge.ts";
import { loadFixtures, type Project } from "../../project/project.ts";
import { parseRecord } from "../../record/format.ts";
import type { RunRecord, Shard } from "../../record/run.ts";
import { InvalidFilesError, messageOf, UsageError } from "../../support/errors.ts";
import { count } from "../../support/words.ts";
import { type Artifact, listRunArtifacts, openArtifact, uploadFolder, writeFolder } from "../github/artifacts.ts";
import type { Job } from "../job.ts";
import { logInfo } from "../log.ts";
import { BUILT_BASE_FILE, RECORD_FILE, shardName, shardOf } from "../names.ts";

interface Shards {
  record: RunRecord;
  /** The run of the base that a shard built, so that it need not be built again. */
  base?: RunRecord | undefined;
}

export async function uploadShard(job: Job, shard: Shard, record: RunRecord, base?: RunRecord): Promise<void> {
  const folder = await writeFolder({
    [RECORD_FILE]: JSON.stringify(record),
    ...(base && { [BUILT_BASE_FILE]: JSON.stringify(base) }),
  });
  await uploadFolder(job, shardName(job.inputs.key, shard), folder);
  logInfo(
    `Shard ${shard.index}/${shard.total}: ${record.passed} of ${count(record.total_cases, "case")} passed. ` +
      "The job with `mode: merge` gives the verdict, so that is the check to require.",
  );
}

/** The newest artifact of each shard. Earlier attempts may have left others, even for another number of shards. */
async function listShards({ api, run, inputs }: Job): Promise<Artifact[]> {
  const newest = new Map<number, Artifact>();
  let total: number | undefined;
  for (const artifact of await listRunArtifacts(api, run.id)) {
    const shard = shardOf(inputs.key, artifact.name);
    total ??= shard?.total;
    if (shard && shard.total === total && !newest.has(shard.index)) newest.set(shard.index, artifact);
  }
  return [...newest.values()];
}

async function readShard({ api }: Job, artifact: Artifact): Promise<Shards> {
  try {
    const read = await openArtifact(api, artifact);
    const base = read(BUILT_BASE_FILE, "");
    return { record: parseRecord(read(RECORD_FILE)), base: base ? parseRecord(base) : undefined };
  } catch (error) {
    throw new UsageError(`${artifact.name} could not be read: ${messageOf(error)}`);
  }
}

async function joinShards(job: Job): Promise<Shards> {
  const { shardResult = "success" } = job.inputs;
  // A shard that fails in a re-run leaves its earlier attempt's artifact behind. Only the job's result shows that.
  if (shardResult !== "success")
    throw new UsageError(`The build or a shard's job did not succeed: its result is "${shardResult}".`);
  const artifacts = await listShards(job);
  if (artifacts.length === 0) {
    throw new UsageError(
      "This workflow run has no shard to merge. The shard jobs must finish first, with the same `key`.",
    );
  }
  const shards = await Promise.all(artifacts.map((artifact) => readShard(job, artifact)));
  return { record: mergeShards(shards.map(({ record }) => record)), base: shards.find(({ base }) => base)?.base };
}

export async function downloadShards(job: Job, project: Project): Promise<Shards> {
  try {
    return await joinShards(job);
  } catch (error) {
    // Invalid fixtures stop every shard, and are a more useful thing to report.
    const invalid = await loadFixtures(project).catch((problem: unknown) => problem);
    throw invalid instanceof InvalidFilesError ? invalid : error;
  }
}
