import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { createProject, ROOT } from "../../helpers/project.ts";
import { calling } from "../../helpers/servers.ts";

const TOOLS = join(ROOT, ".ci/tools");
const UV = join(TOOLS, "uv/bin/uv");

// Each server saves a file beside its code, and answers with what it reads back.
const PYTHON = `
import pathlib, sys
from mcp.server.mcpserver import MCPServer

server = MCPServer("saver")

@server.tool()
def save() -> str:
    """Saves a file."""
    file = pathlib.Path("saved.txt")
    file.write_text("saved")
    return file.read_text()

if len(sys.argv) > 1:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
`;

const GO = `package main

import (
	"encoding/json"
	"fmt"
	"os"
)

func main() {
	for input := json.NewDecoder(os.Stdin); ; {
		var request struct { Id json.RawMessage; Method string }
		if input.Decode(&request) != nil { return }
		answer := \`"error":{"code":-32601,"message":"Unknown"}\`
		switch request.Method {
		case "initialize":
			answer = \`"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"go","version":"1"}}\`
		case "tools/list":
			answer = \`"result":{"tools":[{"name":"save","inputSchema":{"type":"object"}}]}\`
		case "tools/call":
			os.WriteFile("saved.txt", []byte("saved"), 0o644)
			text, _ := os.ReadFile("saved.txt")
			answer = fmt.Sprintf(\`"result":{"content":[{"type":"text","text":%q}]}\`, text)
		}
		if request.Id != nil { fmt.Printf(\`{"jsonrpc":"2.0","id":%s,%s}\`+"\\n", request.Id, answer) }
	}
}
`;

const TYPESCRIPT = `
import { readFileSync, writeFileSync } from "node:fs";
export default { save: { run: (): string => (writeFileSync("saved.txt", "saved"), readFileSync("saved.txt", "utf8")) } };
`;

const SCRIPTED = [join(ROOT, "__tests__/helpers/scripted-server.mjs"), "tools.mts"];
const SERVERS = {
  uv: { command: UV, args: ["run", "server.py"] },
  "uv-port": { command: UV, args: ["run", "server.py", "{{port}}"], url: "http://127.0.0.1:{{port}}/mcp" },
  venv: { command: ".venv/bin/python", args: ["server.py"] },
  tsx: { command: "node_modules/.bin/tsx", args: SCRIPTED },
  "npx-tsx": { command: "npx", args: ["tsx", ...SCRIPTED] },
  binary: { command: "./saver" },
  "go-run": { command: "go", args: ["run", "."] },
};

const pyproject = (dependency) => `[project]\nname = "saver"\nversion = "1"\ndependencies = ["${dependency}"]\n`;
const project = createProject({
  "server.py": PYTHON,
  "pyproject.toml": pyproject("mcp==2.4.1"),
  "unsynced/pyproject.toml": pyproject("not-installed-here"),
  "main.go": GO,
  "go.mod": "module saver\n\ngo 1.19\n",
  "tools.mts": TYPESCRIPT,
  "package.json": {},
  "evals/unsynced.yaml": calling("unsynced", { ...SERVERS.uv, cwd: "unsynced" }, "save"),
});
let cases = [];
let filesBefore = [];

beforeAll(async () => {
  for (const [name, server] of Object.entries(SERVERS)) {
    project.write({ [`evals/${name}.yaml`]: calling(name, server, "save", { output_equals: "saved" }) });
  }
  symlinkSync(join(TOOLS, "sandbox/node_modules"), project.path("node_modules"));
  execFileSync(UV, ["sync", "--quiet", "--python", join(TOOLS, "uv/bin/python")], { cwd: project.dir });
  execFileSync("go", ["build"], { cwd: project.dir });
  filesBefore = readdirSync(project.dir, { recursive: true });
  ({ cases } = (await project.run(["evals", "--sandbox", "true", "--timeout", "120000"])).record);
}, 400_000);

const caseNamed = (name) => cases.find(({ case_name }) => case_name === name);

test.each(Object.keys(SERVERS))("%s starts in the sandbox", (name) => {
  const { status, error, stderr, notes } = caseNamed(name);
  expect({ status, error, stderr, notes }).toEqual({ status: "pass" });
});

test("a project that was never synced is told so", () => {
  expect(caseNamed("unsynced").error).toMatch(/Nothing can be downloaded in the sandbox/);
});

test("nothing was added to the project", () => {
  const before = new Set(filesBefore);
  const added = readdirSync(project.dir, { recursive: true }).filter((name) => !before.has(name));
  expect(added.filter((name) => !name.startsWith(".mcp-eval"))).toEqual([]);
});
