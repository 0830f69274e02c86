import { existsSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject, faulty, packaged } from "../helpers/project.ts";

test("one invalid fixture stops a small suite before any server starts", async () => {
  const project = createProject({
    "evals/good.yaml": {
      name: "good",
      server: { command: process.execPath, args: ["-e", "fs.writeFileSync('started', '')"] },
      steps: [{ id: "s", tool: "t" }],
    },
    "evals/typo.yaml": "name: typo\nsteps:\n  - id: s\n    tool: t\n    expect: { schema_match: { typ: object } }",
    "evals/z.json": '{ "name": }',
  });
  const { status, stderr } = await project.cli(["run"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/evals\/typo\.yaml:5: .*Did you mean "type"\?\n.*evals\/z\.json:1: Invalid JSON/);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(project.path("started"))).toBe(false);
}, 60_000);

test("typed values go from one step's result into the next one's input and expect", async () => {
  const id = "{{steps.first.json.rows[0].id}}";
  const { status, record } = await createProject({
    ".mcp.json": `{ "mcpServers": { "echo": ${JSON.stringify(faulty())}, /* never started */ "prod": {}, } }`,
    "evals/a.yaml": {
      name: "piping",
      server: "echo",
      steps: [
        { id: "first", tool: "echo", input: { rows: [{ id: 7 }] } },
        { id: "next", tool: "echo", input: { id }, expect: { output_contains: id, json_path: { "$.id": id } } },
      ],
    },
  }).run();
  expect(record.cases[0].steps[1]).toMatchObject({ status: "pass", output: '{"id":7}' });
  expect(status).toBe(0);
}, 60_000);

test("a snapshot of a real server is missing in CI, then written, then compared", async () => {
  const fixture = (text) => ({
    "evals/a.yaml": {
      name: "read",
      server: packaged("@modelcontextprotocol/server-filesystem", "{{tmp}}"),
      files: { "a b/é.txt": text },
      steps: [{ id: "read", tool: "read_text_file", input: { path: "{{tmp}}/a b/é.txt" }, expect: { snapshot: true } }],
    },
  });
  const project = createProject(fixture("one in {{tmp}}"));
  const inCi = (...flags) => project.cli(["run", ...flags], { CI: "true" });
  expect(await inCi()).toMatchObject({ status: 1, stdout: expect.stringContaining("is missing") });
  expect((await inCi("--update-snapshots")).status).toBe(0);
  expect(project.read("evals/__snapshots__/a.yaml.read.txt")).toMatch(/^one in <tmp>\n/);
  expect((await inCi()).status).toBe(0);
  project.write(fixture("two in {{tmp}}"));
  expect(await inCi()).toMatchObject({ status: 1, stdout: expect.stringMatching(/-one in <tmp>\n\s*\+two in <tmp>/) });
}, 120_000);
