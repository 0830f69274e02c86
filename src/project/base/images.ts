import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { ServerSpec } from "../../suite/fixture.ts";
import type { Project } from "../project.ts";

// A machine has one store of container images, so the base's `docker build -t shop .` takes the name from the head's
// image. The base runs under that name, and the head then gets it back.

const LISTING = ["image", "ls", "--no-trunc", "--format", "{{.Repository}}:{{.Tag}} {{.ID}}"];

export interface Images {
  /** Whether a server or the build uses a container engine. */
  isShared: boolean;
  /** What the base would run of the head's, with nothing to build its own. */
  borrowed: string[];
  /** Gives each name its earlier image. Resolves with one for which that failed. */
  restore(): Promise<string | undefined>;
}

export async function keepImages(
  servers: ServerSpec[],
  { head, cwd, setup }: { head: Project; cwd: string; setup: string },
): Promise<Images> {
  const commands = servers.flatMap(({ command = "", args }) => [command, ...args]).join(" ");
  const [ofServers, ofSetup] = [commands, setup].map((text) => /\b(?:docker|podman)(?=(?:-compose)? )/.exec(text)?.[0]);
  const engine = ofServers ?? ofSetup;
  if (!engine) return { isShared: false, borrowed: [], restore: async () => undefined };

  const ask = async (args: string[]): Promise<string> =>
    (await promisify(execFile)(engine, args, { cwd: head.cwd, env: head.env })).stdout;
  // Where the engine cannot be reached, neither the build nor the servers can change an image.
  const list = async (): Promise<string[]> =>
    (await ask(LISTING).catch(() => "")).split("\n").filter((line) => line && !line.includes("<none>"));
  const before = await list();
  const buildsAnImage = ["Dockerfile", "Containerfile"].some((name) => existsSync(join(cwd, name)));
  return {
    isShared: true,
    borrowed: ofServers && ["", "true"].includes(setup) && buildsAnImage ? ["image"] : [],
    async restore() {
      const after = await list();
      let lost: string | undefined;
      for (const [name = "", id = ""] of before.filter((line) => !after.includes(line)).map((line) => line.split(" ")))
        await ask(["tag", id, name]).catch(() => (lost ??= `the image ${name}`));
      return lost;
    },
  };
}
