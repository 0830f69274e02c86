import { openProject, type Project } from "../project/project.ts";
import { parseSettings } from "../record/settings.ts";
import { findServer } from "../suite/find-server.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { UsageError } from "../support/errors.ts";
import { type Flags, typedFor } from "./flags.ts";

export function openProjectWith(flags: Flags): Promise<Project> {
  const overrides = parseSettings((option, setting) => typedFor(flags, option, setting));
  return openProject({ cwd: process.cwd(), env: process.env, config: flags.config, overrides });
}

/** The server that `-- COMMAND…`, `--url` or `--server` names; with none of them, the config's `server`, or its only one. */
export async function chooseServer(
  [command, ...args]: string[],
  { url, server, header = [] }: Flags,
  { cwd, config }: Project,
): Promise<ServerSpec> {
  const isSpeltOut = command !== undefined || url !== undefined;
  if (isSpeltOut && server !== undefined)
    throw new UsageError("Give either --server, or a command or --url, not both.");
  if (header.length > 0 && url === undefined) throw new UsageError("--header needs --url.");
  if (isSpeltOut) return { command, args, url, env: {}, headers: Object.fromEntries(header.map(parseHeader)) };
  if (server !== undefined) return findServer(server, cwd, config);
  if (typeof config.server === "object") return config.server;
  const [only, ...others] = config.servers;
  if (only && others.length === 0) return only;
  throw new UsageError("Say which server: -- COMMAND [ARGS…], --url URL or --server NAME.");
}

function parseHeader(typed: string): [string, string] {
  const [, name, value] = /^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(typed) ?? [];
  // What was typed is not repeated: it is likely to hold a secret.
  if (name === undefined || value === undefined) throw new UsageError('--header must be "Name: value", in quotes.');
  return [name, value];
}
