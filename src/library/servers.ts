import type { ClientOptions } from "../client/connection.ts";
import { openServer, type StandaloneServer } from "../project/open-server.ts";
import type { Project } from "../project/project.ts";
import { serverShape } from "../suite/definition.ts";
import { findServer } from "../suite/find-server.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { serverProblems, toServerSpec } from "../suite/server-spec.ts";
import { UsageError } from "../support/errors.ts";
import { openAll } from "../support/pool.ts";
import { checked } from "./checked.ts";
import type { ServerOptions } from "./options.ts";

/** Starts all the servers side by side, or leaves none running. */
export async function openServers(
  servers: (string | ServerOptions)[],
  project: Project,
  signal: AbortSignal,
  client: ClientOptions | undefined,
): Promise<StandaloneServer[]> {
  if (servers.length === 0) throw new UsageError("`server` must not be an empty list.");
  const specs = await Promise.all(servers.map((server) => specOf(server, project)));
  return openAll(
    specs.map((spec) => openServer(project, spec, signal, client)),
    (server) => server.close(),
  );
}

async function specOf(server: string | ServerOptions, { cwd, config }: Project): Promise<ServerSpec> {
  if (typeof server === "string") return findServer(server, cwd, config);
  const spec = toServerSpec(checked("`server`", server, serverShape));
  const problems = serverProblems(spec);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return spec;
}
