import { resolve } from "node:path";
import type { Connection } from "../client/connection.ts";
import type { Limits, Link } from "../client/link.ts";
import { linkOverStdio } from "../client/stdio-link.ts";
import { preloadValidator } from "../json-schema/validate.ts";
import { createRedactor, type Redactor } from "../record/redaction.ts";
import type { Variables } from "../record/secrets.ts";
import { DEFAULT_SETTINGS } from "../record/settings.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { fillText } from "../suite/placeholders.ts";
import { mapServerTexts } from "../suite/variables.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import { expandServer, inheritedEnvironment } from "./environment.ts";
import { logTail } from "./recording.ts";
import { createTmp, mentions, removeTmp } from "./tmp.ts";

export interface LaunchedServer {
  link: Link;
  port: number | undefined;
  /** The handshake. Whether or not it succeeds, closing the link ends the server. */
  connect(limits: Limits): Promise<Connection>;
}

/** Starts a server whose `${VAR}`s have been expanded. */
export async function launchServer(
  template: ServerSpec,
  cwd: string,
  env: Variables,
  tmp: string | undefined,
): Promise<LaunchedServer> {
  const port = mentions("port", template) ? await (await import("../client/ports.ts")).freePort() : undefined;
  const spec = mapServerTexts(template, (text) => fillText(text, { tmp, port }));
  const command = {
    command: spec.command ?? "",
    args: spec.args,
    cwd: resolve(cwd, spec.cwd ?? ""),
    env: { ...inheritedEnvironment(env), ...spec.env },
  };
  const { url, headers, transport } = spec;
  const link =
    url === undefined
      ? linkOverStdio(command)
      : await (await import("../client/http-link.ts")).linkOverHttp(
          { url, headers, transport },
          spec.command ? command : undefined,
        );

  async function connect({ timeout, signal }: Limits): Promise<Connection> {
    // Loaded only now, so that the SDK, and then the validator for outputSchemas, load while the server boots.
    const client = await import("../client/client.ts");
    setImmediate(preloadValidator);
    return client.connect(link, spec.protocol ?? "auto", { timeout: spec.startup_timeout ?? timeout, signal });
  }
  return { link, port, connect };
}

export interface StandaloneOptions {
  cwd: string;
  /** What the server inherits. */
  env: Variables;
  /** What `${VAR}` reads, where that is more than `env`. */
  variables?: Variables;
  timeout?: number;
  signal?: AbortSignal;
}

export interface StandaloneServer extends Connection {
  /** Knows the secrets that this server was given. */
  redactor: Redactor;
}

/** Starts one server outside a run. Closing the connection ends it. */
export async function openServer(written: ServerSpec, options: StandaloneOptions): Promise<StandaloneServer> {
  const { cwd, env, variables = env, timeout = DEFAULT_SETTINGS.timeout, signal } = options;
  const { spec, secrets, problems } = expandServer(written, variables);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  const redactor = createRedactor(variables, secrets);
  const tmp = mentions("tmp", spec) ? createTmp() : undefined;
  let link: Link | undefined;
  const explain = (error: unknown): never => {
    signal?.throwIfAborted();
    throw new UsageError(
      [redactor.text(messageOf(error)), logTail(link?.log() ?? "", redactor)].filter(Boolean).join("\n"),
    );
  };
  try {
    const launched = await launchServer(spec, cwd, env, tmp);
    link = launched.link;
    const connection = await launched.connect({ timeout, signal });
    return {
      ...connection,
      redactor,
      contract: (limits) => connection.contract(limits).catch(explain),
      close: () => connection.close().finally(() => removeTmp(tmp)),
    };
  } catch (error) {
    await link?.close();
    removeTmp(tmp);
    return explain(error);
  }
}
