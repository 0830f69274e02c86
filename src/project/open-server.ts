import type { ClientOptions, Connection } from "../client/connection.ts";
import type { Redactor } from "../record/redaction.ts";
import { type PlannedServer, planRun } from "../runner/plan.ts";
import { logTail } from "../runner/recording.ts";
import { specFor } from "../runner/servers.ts";
import { StartError, type StartedServer, startServer } from "../runner/start.ts";
import { openSurroundings } from "../runner/surroundings.ts";
import type { Upstream } from "../runner/upstream.ts";
import { emptyFixture, type ServerSpec } from "../suite/fixture.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import type { Project } from "./project.ts";
import { environmentFor, fixturesWithSecrets, redactorFor } from "./redactor.ts";

export interface StandaloneServer extends Connection {
  /** Knows the secrets that this server was given. */
  redactor: Redactor;
  /** There is one if the server has routes. */
  upstream: Upstream | undefined;
}

/** Starts one server outside a run, as a run would. Closing the connection ends it. */
export async function openServer(
  project: Project,
  written: ServerSpec,
  signal?: AbortSignal,
  client?: ClientOptions,
): Promise<StandaloneServer> {
  const config = { ...project.config, servers: [written] };
  const plan = planRun({ fixtures: [], selected: [], config, variables: project.variables, captureIdle: true });
  const server = plan.idle[0] as PlannedServer;
  const fixtures = await fixturesWithSecrets(project);
  const redactor = redactorFor(project, fixtures, [written]);
  const explain = (error: unknown, log: string): never => {
    signal?.throwIfAborted();
    throw new UsageError([redactor.text(messageOf(error)), logTail(log, redactor)].filter(Boolean).join("\n"));
  };

  // Someone who calls a server is told of an unset secret, even if probes do without it.
  const settings = { ...project.settings, probe: false };
  const context = { ...project, settings, env: environmentFor(project, fixtures), redactor, signal };
  const planned = { fixture: emptyFixture(server.id), servers: [server] };
  const { surroundings, close } = await openSurroundings(planned, context, { client }).catch((error: unknown) =>
    explain(error, ""),
  );
  const start = async (): Promise<StartedServer> => startServer(specFor(server, surroundings), context, surroundings);
  const { connection, log } = await start().catch(async (error: unknown) => {
    await close();
    return explain(error, error instanceof StartError ? error.log : "");
  });
  return {
    ...connection,
    redactor,
    upstream: surroundings.upstream,
    contract: (limits) => connection.contract(limits).catch((error: unknown) => explain(error, log())),
    close: () => connection.close().finally(close),
  };
}
