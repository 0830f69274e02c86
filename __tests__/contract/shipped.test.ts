import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { createProject, faulty, packaged, ROOT, serverScript } from "../helpers/project.ts";
import { aTool, lines, object } from "./support.ts";

// Regressions that real servers shipped, each through the built command.

const STRING = { type: "string" };
const LISTING = {
  command: process.execPath,
  args: [join(ROOT, "__tests__/contract/listing-server.mjs"), "tools.json"],
};
const calling = (server, tool, input = {}) => ({
  "evals/call.yaml": { name: "call", server, steps: [{ id: "call", tool, input }] },
});
const listing = (...tools) => ({ ...calling(LISTING, "ping"), "tools.json": [aTool("ping"), ...tools] });
const taking = (inputSchema) => listing(aTool("t", { inputSchema }));

/** Runs the base files, then the head files over them, and compares the two runs. */
async function compare(base, head) {
  const project = createProject();
  for (const [name, files] of Object.entries({ base, head })) {
    project.write(files);
    project.write({ [`${name}.json`]: (await project.run()).stdout });
  }
  const { status, stdout } = await project.cli(["compare", "base.json", "head.json", "--format", "json"]);
  return { project, status, ...JSON.parse(stdout) };
}

describe("contract changes", () => {
  test("server-everything 2025.11.25 to 2026.8.31 is a short list of renames and breaks", async () => {
    const [base, head] = ["server-everything-2025-11", "@modelcontextprotocol/server-everything"].map((name) =>
      calling(packaged(name), "echo", { message: "hi" }),
    );
    const { status, contract } = await compare(base, head);
    const breaking = contract
      .filter(({ severity }) => severity === "breaking")
      .map(({ message }) => message.split(";")[0]);
    expect(status).toBe(1);
    expect(breaking).toEqual(
      expect.arrayContaining([
        "`add` was renamed to `get-sum`",
        "`printEnv` was renamed to `get-env`",
        "`longRunningOperation` was renamed to `trigger-long-running-operation`",
        "`getTinyImage` was renamed to `get-tiny-image`",
        "`zip` was removed",
        "Prompt `resource-prompt` now requires `resourceType`",
      ]),
    );
    expect(breaking.length).toBeLessThan(20);
    expect(contract.length).toBeLessThan(60);
    expect(lines(contract).filter((line) => line.includes("test://static/resource/1"))).toEqual([
      expect.stringMatching(/^compatible: The server no longer lists 100 resources/),
    ]);
  });

  test("chrome-devtools-mcp 1.8.0: an argument became required", async () => {
    const { status, contract } = await compare(
      taking(object({ pageId: STRING })),
      taking(object({ pageId: STRING }, { required: ["pageId"] })),
    );
    expect([status, ...lines(contract)]).toEqual([1, "breaking: `t` now requires `pageId`; no fixture calls it"]);
  });

  test("servers#4661: a dependency upgrade emptied the schemas", async () => {
    const $schema = "http://json-schema.org/draft-07/schema#";
    const { reasons, contract } = await compare(taking(object({ path: STRING }, { $schema })), taking({ $schema }));
    expect(lines(contract)).toEqual(["breaking: `t` no longer accepts `path`; no fixture calls it"]);
    expect(reasons.map(({ rule }) => rule).sort()).toEqual(["breaking", "lint"]);
  });

  test("firecrawl-mcp-server#418: argument descriptions vanished", async () => {
    const { status, contract } = await compare(
      taking(object({ url: { ...STRING, description: "The page" } })),
      taking(object({ url: STRING })),
    );
    expect(status).toBe(0);
    expect(contract).toMatchObject([{ severity: "routing", before: "The page", after: "" }]);
  });

  test("typescript-sdk#2636: a Zod upgrade changed $schema and opened the inputs", async () => {
    const { status, contract } = await compare(
      taking(
        object({ q: STRING }, { $schema: "http://json-schema.org/draft-07/schema#", additionalProperties: false }),
      ),
      taking(object({ q: STRING }, { $schema: "https://json-schema.org/draft/2020-12/schema" })),
    );
    expect([status, ...contract.map(({ severity }) => severity)]).toEqual([0, "compatible"]);
  });

  test("an app that hides its tool, loses its view and serves another MIME type, with no assertion", async () => {
    const server = { command: process.execPath, args: [serverScript("__tests__/contract/app-server.mjs"), "app.json"] };
    const files = (app) => ({
      "evals/read.yaml": { name: "read", server, steps: [{ id: "read", resource: "note://1" }] },
      "app.json": app,
    });
    const { project, status, contract } = await compare(
      files({ ui: { resourceUri: "ui://card" }, noteType: "application/json" }),
      files({ ui: { resourceUri: "ui://gone", visibility: ["app"] }, noteType: "text/plain" }),
    );
    expect(JSON.parse(project.read("base.json")).lint).toEqual([]);
    expect([status, ...lines(contract)]).toEqual([
      1,
      "breaking: Resource `note://1` changed its MIME type from `application/json` to `text/plain`",
      "breaking: `show` is now hidden from the model; no fixture calls it",
      expect.stringMatching(/^breaking: `show` points at the view `ui:\/\/gone`, which cannot be read/),
    ]);
  });

  test("blender-mcp#347: the tool list grew 27%, which is shown and can be given a budget", async () => {
    const described = (length) => listing(aTool("t", { description: "x".repeat(length) }));
    const { project, status } = await compare(described(10_000), described(12_740));
    expect(status).toBe(0);
    expect((await project.cli(["compare", "base.json", "head.json", "--format", "markdown"])).stdout).toMatch(
      /Tool-list size .*\+2\.7 kB/,
    );
    project.write({ "mcp-eval.yaml": { tool_list_budget: 12_000 } });
    expect((await project.run()).record.gate.reasons).toMatchObject([{ rule: "budget" }]);
  });
});

describe("what clients refuse", () => {
  const withArgument = (name, x) => aTool(name, { inputSchema: object({ x }) });

  test.each([
    [
      "gitlab-mcp#550",
      ["anyOf", "oneOf", "allOf"].map((keyword) =>
        aTool(keyword, { inputSchema: object({}, { [keyword]: [{ required: ["a"] }] }) }),
      ),
      ["error root-union anyOf", "error root-union oneOf", "error root-union allOf"],
    ],
    ["ruflo#1404", [withArgument("t", { type: "array" })], ["error array-items t.x"]],
    ["claude-in-mobile#55", [withArgument("t", { type: "array", items: [STRING] })], ["error tuple-items t.x"]],
    [
      "vantage-mcp-server#43",
      [aTool("t", { inputSchema: object({ "tags[]": STRING }) })],
      ["error argument-name t.tags[]"],
    ],
    [
      "claude-mem#360",
      [aTool("a.b"), aTool("a b"), aTool("b".repeat(60))],
      ["error tool-name a b", "warning tool-name-dot a.b", `warning tool-name-length ${"b".repeat(60)}`],
    ],
    [
      "inspector#987, #1005, #414; stitch-sdk#367",
      [
        aTool("a", { annotations: null, description: 5 }),
        aTool("b", { inputSchema: { type: "object", properties: [] }, annotations: { readOnlyHint: "true" } }),
        withArgument("c", { type: "Date" }),
        aTool("d", { outputSchema: object({ x: { $ref: "#/$defs/Gone" } }) }),
      ],
      [
        "error list-field a.description",
        "error list-field a.annotations",
        "error list-field b.inputSchema.properties",
        "error list-field b.annotations.readOnlyHint",
        "error invalid-schema c.inputSchema.x.type",
        "error invalid-schema d.outputSchema.x.$ref",
      ],
    ],
    [
      "mcp-server-excel#607",
      [
        withArgument("a", { ...STRING, enum: [] }),
        withArgument("b", { enum: ["x"] }),
        withArgument("c", { type: "integer", enum: [1] }),
      ],
      ["warning enum-values a.x", "warning enum-values b.x", "warning enum-values c.x"],
    ],
  ])("%s", async (_source, tools, expected) => {
    const { record } = await createProject(listing(...tools)).run();
    expect(record.lint.map(({ level, rule, subject }) => `${level} ${rule} ${subject}`)).toEqual(expected);
  });

  test("mcp-automem#54: a banner on stdout gates when it is new, unless the rule is off", async () => {
    const [quiet, noisy] = ["ok", "noise-on-stdout"].map((mode) => calling(faulty(mode), "probe"));
    const { project, reasons } = await compare(quiet, noisy);
    expect(reasons).toMatchObject([{ rule: "lint" }]);
    expect(JSON.parse(project.read("head.json")).lint[0].message).toContain("`Server listening on stdio`");
    expect((await project.run(["--baseline", "head.json"])).status).toBe(0);
    project.write({ "mcp-eval.yaml": "lint: { stdout-noise: off }" });
    expect((await project.run()).record.lint.filter(({ level }) => level === "error")).toEqual([]);
    // The change that turns it off is still held to the base's level.
    const { gate } = (await project.run(["--baseline", "base.json"])).record;
    expect(gate.reasons.map(({ rule }) => rule)).toEqual(["lint", "weakened"]);
  });
});

test.each([
  ["@modelcontextprotocol/server-everything", [], "echo", { message: "hi" }],
  ["@modelcontextprotocol/server-memory", [], "search_nodes", { query: "none" }],
  ["@modelcontextprotocol/server-filesystem", ["{{tmp}}"], "list_allowed_directories", {}],
])("%s against itself, ten times, is no change", async (name, args, tool, input) => {
  const project = createProject(calling(packaged(name, ...args), tool, input));
  const { run_id } = (await project.run()).record;
  for (let round = 0; round < 10; round++) {
    // A named case is run without the looks, which start the server again.
    const { record } = await project.run([...(round < 2 ? [] : ["call"]), "--baseline", run_id]);
    expect(record).toMatchObject({
      gate: { passed: true },
      comparison: { contract: [], cases: [{ change: "unchanged" }] },
    });
  }
});
