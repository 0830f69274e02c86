import { resolve } from "node:path";
import type { Connection } from "../client/connection.ts";
import type { Link } from "../client/link.ts";
import { linkOverStdio } from "../client/stdio-link.ts";
import { preloadValidator } from "../json-schema/validate.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { fillText } from "../suite/placeholders.ts";
import { mapServerTexts } from "../suite/variables.ts";
import type { RunContext } from "./context.ts";
import { mentions } from "./tmp.ts";

/** What starting a server needs of a run, or of a command that starts one outside a run. */
export type StartContext = Pick<RunContext, "cwd" | "env" | "settings"> & { signal?: AbortSignal | undefined };

/** What a case gives its servers. */
export interface Surroundings {
  tmp?: string | undefined;
}

export interface StartedServer extends Pick<Link, "log" | "crash" | "noise"> {
  connection: Connection;
  port: number | undefined;
}

/** A server that did not start, with what it printed. */
export class StartError extends Error {
  readonly log: string;
  readonly noise: string[];

  constructor(cause: Error, server: Pick<Link, "log" | "noise"> | undefined) {
    super(cause.message, { cause });
    this.log = server?.log() ?? "";
    this.noise = server?.noise ?? [];
  }
}

/** The one way to start a server, whose `${VAR}`s have been expanded. Closing its connection ends it. */
export async function startServer(
  template: ServerSpec,
  context: StartContext,
  { tmp }: Surroundings,
): Promise<StartedServer> {
  const { settings, signal } = context;
  let link: Link | undefined;
  try {
    const port = mentions("port", template) ? await (await import("../client/ports.ts")).freePort() : undefined;
    const spec = mapServerTexts(template, (text) => fillText(text, { tmp, port }));
    link = await openLink(spec, context);
    // Loaded only now, so that the SDK, and then the validator for outputSchemas, load while the server boots.
    const { connect } = await import("../client/client.ts");
    setImmediate(preloadValidator);
    const connection = await connect(link, spec.protocol ?? "auto", {
      timeout: spec.startup_timeout ?? settings.timeout,
      signal,
    });
    return { connection, port, log: link.log, crash: link.crash, noise: link.noise };
  } catch (cause) {
    await link?.close();
    throw new StartError(cause as Error, link);
  }
}

async function openLink(spec: ServerSpec, { cwd, env }: StartContext): Promise<Link> {
  const { url, headers, transport } = spec;
  const command = {
    command: spec.command ?? "",
    args: spec.args,
    cwd: resolve(cwd, spec.cwd ?? ""),
    env: { ...env, ...spec.env },
  };
  if (url === undefined) return linkOverStdio(command);
  const { linkOverHttp } = await import("../client/http-link.ts");
  return linkOverHttp({ url, headers, transport }, spec.command ? command : undefined);
}
