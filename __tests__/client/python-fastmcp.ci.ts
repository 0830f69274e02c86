import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, ROOT } from "../helpers/project.ts";

const PYTHON = join(ROOT, ".ci/tools/python/bin/python");

const SERVER = `
import sys
from fastmcp import Context, FastMCP
from mcp_types import ElicitRequest, ElicitRequestFormParams, InputRequiredResult

server = FastMCP("notes")
FORM = {"type": "object", "properties": {"value": {"type": "boolean"}}, "required": ["value"]}

@server.tool
async def delete_all(ctx: Context):
    """Deletes every note, once the user agrees."""
    if ctx.request_context.protocol_version < "2026-07-28":
        answer = await ctx.elicit("Are you sure?", response_type=bool)
        agreed = answer.action == "accept" and answer.data
    elif ctx.input_responses is None:
        question = ElicitRequest(params=ElicitRequestFormParams(message="Are you sure?", requested_schema=FORM))
        return InputRequiredResult(input_requests={"sure": question})
    else:
        agreed = (ctx.input_responses["sure"].content or {}).get("value")
    await ctx.report_progress(1, 1)
    await ctx.info("Done")
    return "deleted" if agreed else "kept"

if len(sys.argv) > 1:
    server.run("http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
`;

const STEPS = [
  {
    tool: "delete_all",
    elicit: { action: "accept", content: { value: true } },
    expect: {
      output_equals: "deleted",
      elicited: { message: "Are you sure?" },
      notified: [{ method: "notifications/progress" }, { method: "notifications/message" }],
    },
  },
  { tool: "delete_all", elicit: { action: "decline" }, expect: { output_equals: "kept" } },
  { tool: "delete_all" },
];

test.each([
  ["stdio", {}],
  ["HTTP", { args: ["server.py", "{{port}}"], url: "http://127.0.0.1:{{port}}/mcp" }],
])(
  "one fixture tests a FastMCP server that elicits, in both generations, over %s",
  async (_transport, fields) => {
    const env = { FASTMCP_CHECK_FOR_UPDATES: "off", FASTMCP_TELEMETRY_MODE: "off" };
    const server = { command: PYTHON, args: ["server.py"], env, startup_timeout: 90_000, ...fields };
    const fixture = (protocol) => ({ name: protocol, server: { ...server, protocol }, steps: STEPS });
    const project = createProject({
      "server.py": SERVER,
      "evals/a.yaml": fixture("legacy"),
      "evals/b.yaml": fixture("modern"),
    });
    const { record } = await project.run();
    for (const { error, steps } of record.cases) {
      const failures = steps.map(({ assertions }) =>
        assertions.filter(({ passed }) => !passed).map(({ type }) => type),
      );
      expect([error, failures]).toEqual([undefined, [[], [], ["elicit"]]]);
    }
    for (const { looks } of record.servers) {
      expect([looks.capable.error, looks.other_generation.error, looks.second_session?.error]).toEqual(
        Array(3).fill(undefined),
      );
      expect(looks.revisions).toEqual(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"]);
    }
  },
  300_000,
);
