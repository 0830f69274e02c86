import { UsageError } from "../support/errors.ts";
import { didYouMean, listSome } from "../support/words.ts";
import type { Config, ServerSpec } from "./fixture.ts";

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
