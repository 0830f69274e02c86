import { resolve } from "node:path";
import type { Connection } from "../client/connection.ts";
import type { Limits, Link } from "../client/link.ts";
import { linkOverStdio } from "../client/stdio-link.ts";
import { preloadValidator } from "../json-schema/validate.ts";
import type { Variables } from "../record/secrets.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { fillText } from "../suite/placeholders.ts";
import { mapServerTexts } from "../suite/variables.ts";
import { inheritedEnvironment } from "./environment.ts";
import { mentions } from "./workspace.ts";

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
