import { mkdtemp, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { messageOf, UsageError } from "../../support/errors.ts";
import { sha256 } from "../../support/hash.ts";
import type { Job } from "../job.ts";
import { type Api, undefinedIfGone } from "./api.ts";

export interface Artifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
  digest?: string | null;
  created_at?: string | null;
}

const SIZE_LIMIT_MB = 256;
const SIZE_LIMIT = SIZE_LIMIT_MB * 2 ** 20;

/** A run's artifacts, newest first: a re-run can leave several of one name. */
export async function listRunArtifacts(api: Api, runId: number, name?: string): Promise<Artifact[]> {
  const artifacts = await api("actions: read", (octokit, repo) =>
    octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, name, per_page: 100 }),
  );
  return newestFirst(artifacts);
}

/** Ids are not given in order, so they only break ties. */
export function newestFirst<T extends Artifact>(artifacts: T[]): T[] {
  const timeOf = ({ created_at }: T): number => Date.parse(created_at ?? "") || 0;
  return artifacts.toSorted((a, b) => timeOf(b) - timeOf(a) || b.id - a.id);
}

async function download(api: Api, { id, expired, size_in_bytes, digest }: Artifact): Promise<Uint8Array> {
  if (size_in_bytes > SIZE_LIMIT) throw new UsageError(`The artifact is over the limit of ${SIZE_LIMIT_MB} MB.`);
  // Octokit would decode a zip as text if the storage gave it no content type.
  const request = { parseSuccessResponseBody: false };
  const reply = expired
    ? undefined
    : await api("actions: read", (octokit, repo) =>
        octokit.rest.actions.downloadArtifact({ ...repo, artifact_id: id, archive_format: "zip", request }),
      ).catch(undefinedIfGone);
  if (!reply) throw new UsageError("The artifact has expired.");
  const zip = await buffer(reply.data as AsyncIterable<Uint8Array>);
  if (digest && digest !== `sha256:${sha256(zip)}`)
    throw new UsageError("The artifact is damaged: its digest differs.");
  return zip;
}

/**
 * Downloads an artifact and gives a reader of its files. Nothing is written to disk, since a fork may have made it.
 * An artifact that is of no use gives a UsageError; one that could not be fetched, an ApiError.
 */
export async function openArtifact(api: Api, artifact: Artifact): Promise<(file: string, ifAbsent?: string) => string> {
  const [zip, { unzipSync }] = await Promise.all([download(api, artifact), import("fflate")]);
  return (file, ifAbsent) => {
    let isFound = false;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (isFound || name !== file) return false;
      if (originalSize > SIZE_LIMIT) throw new Error(`${file} is over the limit of ${SIZE_LIMIT_MB} MB`);
      isFound = true;
      return true;
    };
    try {
      const bytes = unzipSync(zip, { filter })[file];
      if (!bytes && ifAbsent !== undefined) return ifAbsent;
      if (!bytes) throw new Error(`it has no ${file}`);
      return new TextDecoder().decode(bytes);
    } catch (error) {
      throw new UsageError(`The artifact is damaged: ${messageOf(error)}.`);
    }
  };
}

/** Writes the files into a new folder that the runner removes after the job. */
export async function writeFolder(files: Record<string, string>): Promise<string> {
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "mcp-eval-"));
  await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(folder, name), text)));
  return folder;
}

/** Uploads the folder's files as one artifact. A name that another job has taken gives a UsageError. */
export async function uploadFolder({ run }: Job, name: string, folder: string): Promise<void> {
  const { default: client } = await import("@actions/artifact");
  const files = (await readdir(folder)).map((file) => join(folder, file));
  try {
    await client.uploadArtifact(name, files, folder);
  } catch (error) {
    if ((error as Error).name === "GHESNotSupportedError") {
      throw new Error(
        "GitHub Enterprise Server does not have this artifact service: use `history: cache`, without shards",
      );
    }
    if (!messageOf(error).includes("(409)")) throw error;
    if (run.attempt === 1) {
      throw new UsageError(
        `This workflow run already has an artifact named ${name}. Give each matrix leg or step its own \`key\`.`,
      );
    }
    await client.deleteArtifact(name);
    await client.uploadArtifact(name, files, folder);
  }
}
