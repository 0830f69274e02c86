import type { Connection } from "../client/connection.ts";
import type { Link } from "../client/link.ts";
import { linkOverStdio } from "../client/stdio-link.ts";
import { preloadValidator } from "../json-schema/validate.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { fillText } from "../suite/placeholders.ts";
import { mapServerTexts } from "../suite/variables.ts";
import { withRootsAt } from "./client-options.ts";
import type { RunContext } from "./context.ts";
import { commandOf } from "./environment.ts";
import { sandboxMode } from "./sandboxing.ts";
import type { Surroundings } from "./surroundings.ts";
import { mentions } from "./tmp.ts";

/** What starting a server needs of a run, or of a command that starts one outside a run. */
export type StartContext = Pick<RunContext, "cwd" | "env" | "settings" | "redactor" | "earlyStart"> & {
  signal?: AbortSignal | undefined;
};

export interface StartedServer extends Pick<Link, "log" | "crash" | "noise"> {
  connection: Connection;
  port: number | undefined;
}

/** A server that did not start, with what it printed. */
export class StartError extends Error {
  readonly log: string;
  readonly noise: string[];

  constructor(cause: Error, server: Pick<Link, "log" | "noise"> | undefined, hints: string[] = []) {
    super([cause.message, ...hints].join("\n"), { cause });
    this.log = server?.log() ?? "";
    this.noise = server?.noise ?? [];
  }
}

/** The one way to start a server, whose `${VAR}`s have been expanded. Closing its connection ends it. */
export async function startServer(
  spec: ServerSpec,
  context: StartContext,
  surroundings: Surroundings,
): Promise<StartedServer> {
  const { cwd, settings, signal } = context;
  let launched: LaunchedServer | undefined;
  try {
    launched = await launchServer(spec, context, surroundings);
    const { link, port } = launched;
    // Loaded only now, so that the SDK, and then the validator for outputSchemas, load while the server boots.
    const { connect } = await import("../client/client.ts");
    setImmediate(preloadValidator);
    const limits = { timeout: spec.startup_timeout ?? settings.timeout, signal };
    const client = withRootsAt(surroundings.client, { tmp: surroundings.tmp, cwd });
    const connection = await connect(link, spec.protocol ?? "auto", limits, client);
    return { connection, port, log: link.log, crash: link.crash, noise: link.noise };
  } catch (cause) {
    await launched?.link.close();
    throw new StartError(cause as Error, launched?.link, await likelyCauses(surroundings, launched?.link.log()));
  }
}

/** Why a server that starts elsewhere may not start here, such as a login that no route answers. */
async function likelyCauses({ sandbox, upstream }: Surroundings, log = ""): Promise<string[]> {
  const unanswered = (await upstream?.take())?.failures ?? [];
  return [...unanswered.flatMap(({ message }) => message ?? []), ...((await sandbox?.explain(log)) ?? [])];
}

export interface LaunchedServer {
  /** Closing it ends the server. */
  link: Link;
  port: number | undefined;
}

/** All of a start but the handshake. */
export async function launchServer(
  template: ServerSpec,
  context: StartContext,
  surroundings: Surroundings,
): Promise<LaunchedServer> {
  const { tmp, upstream, secrets } = surroundings;
  const port = mentions("port", template) ? await (await import("../client/ports.ts")).freePort() : undefined;
  const spec = mapServerTexts(template, (text) => fillText(text, { tmp, port, upstream: upstream?.url }));
  const sandbox = sandboxMode(spec, context) === false ? undefined : surroundings.sandbox;
  const { env } = secrets ?? context;
  const bare = { ...commandOf(spec, context.cwd, env), ...(upstream && { env: upstream.env(env, spec) }) };
  const command = sandbox?.wrap(bare) ?? bare;
  const { url } = spec;
  const started = await context.earlyStart?.take(url === undefined ? command : undefined);
  if (url === undefined) return { link: started ?? linkOverStdio(command), port };
  const { linkOverHttp } = await import("../client/http-link.ts");
  const link = await linkOverHttp(
    { ...spec, url, learnSecret: context.redactor.learn },
    spec.command ? command : undefined,
  );
  return { link: sandbox?.letIn(new URL(url), link) ?? link, port };
}
