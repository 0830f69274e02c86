import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, ROOT } from "../helpers/project.ts";
import { calling } from "../helpers/servers.ts";

const PYTHON = join(ROOT, ".ci/tools/python/bin/python");

test("init, then run, is green on mcp-server-time", async () => {
  const project = createProject();
  expect((await project.cli(["init", "--", PYTHON, "-m", "mcp_server_time"])).status).toBe(0);
  const { status, record } = await project.run();
  expect([status, record.coverage.tools_covered]).toEqual([0, 2]);
  expect((await project.run(["--baseline", record.run_id, "--fail-on", "changed,breaking"])).status).toBe(0);
});

const SERVER = `
import sys
from mcp.server.mcpserver import MCPServer

server = MCPServer("sums")

@server.tool()
def add(a: int, b: int) -> int:
    """Adds two numbers."""
    return a + b

if len(sys.argv) > 1:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
`;

const OVER_HTTP = { args: ["server.py", "{{port}}"], url: "http://127.0.0.1:{{port}}/mcp" };

test.each([
  ["stdio", "legacy", {}],
  ["stdio", "modern", {}],
  ["HTTP", "legacy", OVER_HTTP],
  ["HTTP", "modern", OVER_HTTP],
])("a server on the official Python package, over %s, with the %s protocol", async (_transport, protocol, fields) => {
  const server = { command: PYTHON, args: ["server.py"], protocol, ...fields };
  const project = createProject({
    "server.py": SERVER,
    "evals/a.yaml": calling("a", server, "add", { json_match: { result: 5 } }, { a: 2, b: 3 }),
  });
  const { status, record } = await project.run();
  expect([status, record.cases[0].error, record.lint]).toEqual([0, undefined, []]);
});
