import { existsSync } from "node:fs";
import { afterEach } from "@jest/globals";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CLI, faulty, NODE_FLAGS, until } from "../../helpers/project.ts";

const IDENTITY = { name: "test", version: "1.0.0" };

const SDKS = {
  "1.x": { create: () => new ClientV1(IDENTITY), Stdio: StdioV1, Http: HttpV1 },
  "2.x legacy": {
    create: () => new Client(IDENTITY),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
  "2.x modern": {
    create: () => new Client(IDENTITY, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
};

export const EVERY_CLIENT = Object.keys(SDKS).flatMap((sdk) => ["stdio", "http"].map((over) => ({ sdk, over })));

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** Starts the built command, and ends it with the test. */
export function start(project, args, env = {}) {
  const started = project.start(args, env);
  cleanups.push(() => {
    started.child.kill();
    return started.finished;
  });
  return started;
}

export async function serveHttp(project, args = [], env = {}) {
  const server = start(project, ["serve", "--http-port", "0", ...args], env);
  const port = () => /Listening on http:.*:(\d+)\/mcp/.exec(server.printed.stderr)?.[1];
  await until(() => port() || server.child.exitCode !== null);
  if (!port()) throw new Error(server.printed.stderr);
  return { ...server, port: port(), url: `http://127.0.0.1:${port()}/mcp` };
}

/** A real client of a new `mcp-eval serve` in the project, or of the one at `url`. */
export async function connect(project, { sdk = "1.x", over = "stdio", args = [], env = {}, url, headers } = {}) {
  const { create, Stdio, Http } = SDKS[sdk];
  const address = url ?? (over === "http" ? (await serveHttp(project, args, env)).url : undefined);
  const transport = address
    ? new Http(new URL(address), { requestInit: { headers } })
    : new Stdio({
        command: process.execPath,
        args: [...NODE_FLAGS, CLI, "serve", ...args],
        cwd: project.dir,
        env,
        stderr: "pipe",
      });
  const client = create();
  const seen = { errors: [], notifications: [], stderr: "" };
  transport.stderr?.on("data", (chunk) => {
    seen.stderr += chunk;
  });
  client.fallbackNotificationHandler = async (notification) => seen.notifications.push(notification);
  await client.connect(transport);
  client.onerror = (error) => seen.errors.push(error.message);
  cleanups.push(() => client.close());
  // From now on, the client checks each result against its tool's output schema.
  const { tools } = await client.listTools();

  async function call(name, input = {}, options = {}, _meta = undefined) {
    const params = { name, arguments: input, _meta };
    const result = await (sdk === "1.x"
      ? client.callTool(params, undefined, options)
      : client.callTool(params, options));
    return { text: result.content[0].text, data: result.structuredContent, isError: result.isError === true };
  }
  return { client, call, tools, seen, url: address };
}

/** A case that needs no server, and passes when its output is "ok". */
export const simulated = (name, output = "ok") => ({
  name,
  steps: [{ id: "probe", tool: "probe", expected_output: output, expect: { output_equals: "ok" } }],
});

export const live = (name, mode = "ok", extra = {}) => ({
  name,
  server: faulty(mode, extra),
  steps: [{ id: "probe", tool: "probe", expect: { output_equals: "ok" } }],
});

/** A case whose server writes its process id to `pid` and never answers. */
export const HANGING = {
  name: "hangs",
  server: {
    command: process.execPath,
    args: ["-e", "fs.writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 100_000)"],
    startup_timeout: 100_000,
  },
  steps: [{ id: "probe", tool: "probe" }],
};

export async function hangingPid(project) {
  await until(() => existsSync(project.path("pid")) && project.read("pid"));
  return Number(project.read("pid"));
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
