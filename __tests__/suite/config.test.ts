import { describe, expect, test } from "@jest/globals";
import { loadConfig } from "../../src/suite/config.ts";
import { findServer } from "../../src/suite/find-server.ts";
import { expandText, expandVariables } from "../../src/suite/variables.ts";
import { createProject } from "../helpers/project.ts";
import { problemsIn, STEPS } from "./load.ts";

const configOf = (files, path = undefined) => loadConfig(createProject(files).dir, path);
const NO_PARTS = { args: [], env: {}, headers: {} };

describe("mcp-eval.yaml", () => {
  test("holds servers and only the settings that it names", async () => {
    const text =
      "x-a: 1\nservers:\n  app: { command: node, args: [1.0] }\nconcurrency: auto\nlint: { a: off }\nfail_on: []";
    expect(await configOf({ "mcp-eval.yml": text })).toEqual({
      file: "mcp-eval.yml",
      servers: [{ ...NO_PARTS, name: "app", command: "node", args: ["1.0"] }],
      settings: { concurrency: "auto", lint: { a: "off" }, fail_on: [] },
      mask: [],
    });
  });

  test.each([
    ["95%", 0.95],
    ["99.5 %", 0.995],
    ["100%", 1],
    ["0.9", 0.9],
  ])("takes the rate %s", async (rate, value) => {
    expect((await configOf({ "mcp-eval.yaml": `min_pass_rate: ${rate}` })).settings).toEqual({ min_pass_rate: value });
  });

  test("may be absent or empty", async () => {
    expect(await configOf({})).toEqual({ settings: {}, servers: [], mask: [] });
    expect((await configOf({ "ci/x.yaml": "# later" }, "ci/x.yaml")).file).toBe("ci/x.yaml");
  });

  test.each([
    ["min-pass-rate: 1", 'Did you mean "min_pass_rate"?'],
    ["min_pass_rate: 90", "at most 1"],
    ["min_pass_rate: 101%", "a percentage such as 95%"],
    ["concurrency: many", "a whole number or auto"],
    ["fail_on: [regresion]", 'Did you mean "regression"?'],
    ["servers: { a: {} }", 'needs "command" or "url"'],
    ["- a", "The file must be a mapping"],
    ["timeout: 1\n---\ntimeout: 2", "several YAML documents"],
  ])("refuses %s", async (text, message) => {
    await expect(configOf({ "mcp-eval.yaml": text })).rejects.toThrow(message);
  });

  test("must exist when named, and exist once", async () => {
    await expect(configOf({}, "x.yaml")).rejects.toThrow("x.yaml does not exist");
    await expect(configOf({ "mcp-eval.yaml": "", "mcp-eval.yml": "" })).rejects.toThrow("Keep one");
  });
});

describe("client configs", () => {
  async function find(files) {
    const { dir } = createProject(files);
    const spec = await findServer("app", dir, await loadConfig(dir));
    return JSON.parse(JSON.stringify(spec).replaceAll(JSON.stringify(dir).slice(1, -1), "<cwd>"));
  }
  const app = { command: "node", args: ["a.js"] };

  test.each([
    [".mcp.json", { mcpServers: { app, broken: { type: "carrier-pigeon" }, worse: 5 } }],
    [".mcp.json", { app: { ...app, type: "stdio", autoApprove: ["x"] } }],
    [".vscode/mcp.json", `\ufeff{ // ours\r\n "servers": { "app": ${JSON.stringify(app)}, /* more */ },\r\n}`],
  ])("%s: %j", async (file, content) => {
    expect(await find({ [file]: content })).toEqual({ ...NO_PARTS, name: "app", ...app });
  });

  test.each([
    ["streamable-http", "http"],
    ["streamableHttp", "http"],
    ["http", "http"],
    ["sse", "sse"],
    [undefined, undefined],
  ])("type %s", async (type, transport) => {
    const remote = { url: "http://localhost/mcp", headers: { A: "b" } };
    expect(await find({ ".mcp.json": { app: { type, ...remote } } })).toEqual({
      ...NO_PARTS,
      name: "app",
      ...remote,
      transport,
    });
  });

  test("editor variables, inputs and envFile", async () => {
    const spec = await find({
      ".env": "FROM_FILE=a${b}\nPORT=1",
      ".vscode/mcp.json": {
        inputs: [{ id: "region", default: "eu" }],
        servers: {
          app: {
            command: "node",
            args: ["${workspaceFolder}/a.js", "${input:region}"],
            env: { KEY: "${input:api-key}", HOST: "${env:HOST}", PORT: 80, UNSET: null },
            envFile: "${workspaceFolder}/.env",
          },
        },
      },
    });
    expect(expandVariables(spec, { HOST: "h" })).toMatchObject({ unset: ["MCP_INPUT_API_KEY"] });
    const { args, env } = expandVariables(spec, { HOST: "h", MCP_INPUT_API_KEY: "k" }).spec;
    expect({ args, env }).toEqual({
      args: ["<cwd>/a.js", "eu"],
      env: { KEY: "k", HOST: "h", PORT: "80", FROM_FILE: "a${b}" },
    });
  });

  test("are not read when mcp-eval.yaml has the name", async () => {
    expect(await find({ "mcp-eval.yaml": { servers: { app } }, ".mcp.json": "{" })).toMatchObject(app);
  });

  test.each([
    [{ apps: app }, 'No server is named "app" in mcp-eval.yaml, .mcp.json or .vscode/mcp.json. Did you mean "apps"?'],
    [{ app: { type: "ws", url: "ws://x" } }, '.mcp.json: Server "app": The type "ws" is not'],
    [{ app: { command: "x", args: "a b" } }, '"args" must be a list'],
    [{ app: { command: "${command:pick}" } }, "${command:pick} is not a variable"],
    ['{\n"app": }', ".mcp.json:2: Invalid JSON"],
  ])("refuses %j", async (content, message) => {
    await expect(find({ ".mcp.json": content })).rejects.toThrow(message);
  });

  test("a broken server is reported once, however many cases name it", async () => {
    const cases = Object.fromEntries(
      ["a", "b"].map((name) => [`evals/${name}.yaml`, `name: ${name}\nserver: app\n${STEPS}`]),
    );
    expect(await problemsIn({ ...cases, ".mcp.json": { app: {} } })).toHaveLength(1);
  });
});

test.each([
  ["${A}/${env:A}", "a/a", { A: "a" }, []],
  ["${EMPTY}|${EMPTY:-x}|${NONE:-}", "|x|", { EMPTY: "" }, []],
  ["${NONE:-${A}}|${NONE:-{{tmp}}/x}", "a|{{tmp}}/x", { A: "a" }, []],
  ["${NONE}${NONE}${constructor}", "${NONE}${NONE}${constructor}", {}, ["NONE", "constructor"]],
  ["$${A} $A", "${A} $A", {}, []],
  ["${TRICKY}", "$& ${A}", { TRICKY: "$& ${A}" }, []],
])("variables in %s", (written, text, passed, unset) => {
  expect(expandText(written, { A: "a", EMPTY: "", TRICKY: "$& ${A}" })).toEqual({ text, passed, unset });
});
