import { InvalidFilesError, UsageError } from "../support/errors.ts";
import type { JsonPath } from "../support/json-paths.ts";
import { didYouMean, listSome } from "../support/words.ts";
import { type Config, type ServerSpec, SIMULATED } from "./fixture.ts";
import { report, type Source } from "./source.ts";

/** The server of that name in `mcp-eval.yaml`, else in a client config. Throws UsageError. */
export async function findServer(name: string, cwd: string, config: Config): Promise<ServerSpec> {
  const configured = config.servers.find((server) => server.name === name);
  if (configured) return configured;

  const { CLIENT_CONFIGS, clientServer, readClientConfig } = await import("./client-config.ts");
  const names = config.servers.flatMap((server) => server.name ?? []);
  for (const file of CLIENT_CONFIGS) {
    const client = await readClientConfig(cwd, file);
    if (client && Object.hasOwn(client.servers, name)) return clientServer(client, name, cwd);
    names.push(...Object.keys(client?.servers ?? {}));
  }
  const places = `${config.file ?? "mcp-eval.yaml"}, ${CLIENT_CONFIGS.join(" or ")}`;
  const known = names.length > 0 ? ` There are: ${listSome(names, 10)}.` : "";
  const asCommand = /\s/.test(name) ? ' To start a command, give "server" the keys "command" and "args".' : "";
  throw new UsageError(`No server is named "${name}" in ${places}.${didYouMean(name, names) || asCommand || known}`);
}

/** Reports what `findServer` threw: at the name, or in the client config that is at fault. */
export function reportUnfound(source: Source, at: JsonPath, error: unknown): void {
  if (error instanceof InvalidFilesError) source.problems.push(...error.problems);
  else if (error instanceof UsageError) report(source, at, error.message);
  else throw error;
}

export function asksForSimulation(name: unknown, { servers }: Config): boolean {
  return name === SIMULATED && !servers.some((server) => server.name === name);
}
