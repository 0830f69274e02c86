import { mkdtemp, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, UsageError } from "../../support/errors.ts";
import type { Job } from "../job.ts";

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
