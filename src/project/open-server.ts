import type { Connection } from "../client/connection.ts";
import type { Redactor } from "../record/redaction.ts";
import { expandServer } from "../runner/environment.ts";
import { logTail } from "../runner/recording.ts";
import { StartError, startServer } from "../runner/start.ts";
import { createTmp, mentions, removeTmp } from "../runner/tmp.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import { loadFixtures, type Project } from "./project.ts";
import { environmentFor, redactorFor } from "./redactor.ts";

export interface StandaloneServer extends Connection {
  /** Knows the secrets that this server was given. */
  redactor: Redactor;
}

/** Starts one server outside a run, as a run would. Closing the connection ends it. */
export async function openServer(
  project: Project,
  written: ServerSpec,
  signal?: AbortSignal,
): Promise<StandaloneServer> {
  const { spec, problems } = expandServer(written, project.variables);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  // Only for the model keys that they name, so a project need not have any yet.
  const { fixtures } = await loadFixtures(project).catch(() => ({ fixtures: [] }));
  const redactor = redactorFor(project, fixtures, [written]);
  const explain = (error: unknown, log: string): never => {
    signal?.throwIfAborted();
    throw new UsageError([redactor.text(messageOf(error)), logTail(log, redactor)].filter(Boolean).join("\n"));
  };

  const tmp = mentions("tmp", spec) ? createTmp() : undefined;
  const context = { ...project, env: environmentFor(project, fixtures), signal };
  const { connection, log } = await startServer(spec, context, { tmp }).catch((error: unknown) => {
    removeTmp(tmp);
    return explain(error, error instanceof StartError ? error.log : "");
  });
  return {
    ...connection,
    redactor,
    contract: (limits) => connection.contract(limits).catch((error: unknown) => explain(error, log())),
    close: () => connection.close().finally(() => removeTmp(tmp)),
  };
}
