import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "@jest/globals";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { sha256 } from "../../../src/support/hash.ts";
import { asConsumer, pack, startObedientModel } from "../../helpers/consumer.ts";
import { createProject, faulty, ROOT } from "../../helpers/project.ts";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** What a commit of the working tree would hold, in another folder. */
function copyCheckout() {
  const copy = createProject();
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), copy.path(file));
  return copy;
}

function gitUrl() {
  const repository = copyCheckout();
  repository.commit();
  return `git+${pathToFileURL(repository.dir)}`;
}

const SCENARIO = `
  test("calls the tool", async () => {
    const chat = await start({ server: "faulty", model: "openai/stand-in" });
    await chat.send('[["echo", {"word": "hello"}]]');
    expect.chat(chat).toHaveCalledToolOnce("echo", { word: expect.any(String) });
    expect(() => expect.chat(chat).toHaveCalledNoTools()).toThrow("1. echo");
  });`;

const FILES = {
  "package.json": { name: "user", private: true },
  "mcp-eval.yaml": { servers: { faulty: faulty() } },
  "evals/probe.yaml": {
    name: "probe",
    server: "faulty",
    steps: [{ id: "call", tool: "probe", expect: { output_equals: "ok" } }],
  },
  "tsconfig.json": { compilerOptions: { strict: true, module: "nodenext", types: [] }, files: ["program.mts"] },
  "program.mts": `
    import { type Outcome, renderReport, runSuite } from "mcp-eval-action";
    const outcome: Outcome = await runSuite();
    console.log(await renderReport("junit", outcome));`,
  "jest.config.json": { setupFilesAfterEnv: ["mcp-eval-action/jest"] },
  "chat.test.js": `const { start } = require("mcp-eval-action"); ${SCENARIO}`,
  "vite.config.mjs": 'import { mcpEval } from "mcp-eval-action/vite"; export default { plugins: [mcpEval()] };',
  "evals/chat.eval.ts": `import { expect, test } from "vitest"; import { start } from "mcp-eval-action"; ${SCENARIO}`,
};

describe.each([
  ["npm pack", pack],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  const project = asConsumer(createProject(FILES));

  test("it is one package, with no scripts to run and no sources", () => {
    run(project.dir, "npm", "install", "--save-dev", "--offline", "--no-audit", "--no-fund", source());
    expect(Object.keys(JSON.parse(project.read("package-lock.json")).packages)).toEqual([
      "",
      "node_modules/mcp-eval-action",
    ]);
    const { scripts } = JSON.parse(project.read("node_modules/mcp-eval-action/package.json"));
    expect(Object.keys(scripts).filter((name) => /^(build|prepare|prepack|(pre|post)?install)$/.test(name))).toEqual(
      [],
    );
    const shipped = readdirSync(project.path("node_modules/mcp-eval-action"));
    expect(shipped.filter((name) => !/\.md$|^LICENSE$/.test(name))).toEqual(["action.yml", "dist", "package.json"]);
  });

  test("the command runs", () => {
    const record = JSON.parse(run(project.dir, "npx", "--offline", "mcp-eval", "run", "--format", "json"));
    expect(record).toMatchObject({ passed: 1, gate: { passed: true } });
  });

  test("a typed program compiles and runs", async () => {
    expect(await project.tsc()).toMatchObject({ status: 0, stdout: "" });
    expect((await project.node(["program.mjs"])).stdout).toMatch(/<testcase [^>]*name="probe"/);
  });

  test("TypeScript 5.4 reads every entry point's types, with the old CommonJS resolution too", async () => {
    const entries = ["", "/jest", "/vitest", "/vite"];
    project.write({
      "old.ts": entries.map((entry, n) => `export * as e${n} from "mcp-eval-action${entry}";`).join(""),
    });
    const tsc = join(ROOT, ".ci/package/node_modules/typescript/bin/tsc");
    for (const module of ["commonjs", "node16"]) {
      const flags = ["--strict", "--noEmit", "--target", "es2020", "--module", module];
      expect(await project.node([tsc, ...flags, "old.ts"])).toMatchObject({ status: 0, stdout: "" });
    }
  });

  test("the schemas can be required", async () => {
    const keys = (name) => `Object.keys(require("mcp-eval-action/schemas/${name}.json").properties)`;
    const { stdout } = await project.node(["--print", `[${keys("fixture")}, ${keys("config")}].join()`]);
    expect(stdout.trim().split(",")).toEqual(expect.arrayContaining(["steps", "min_pass_rate"]));
  });

  test("the MCP server runs a suite", async () => {
    const client = new Client({ name: "user", version: "1" });
    const command = project.path("node_modules/.bin/mcp-eval");
    await client.connect(new StdioClientTransport({ command, args: ["serve"], cwd: project.dir, stderr: "ignore" }));
    const result = await client.callTool({ name: "run_suite", arguments: {} }).finally(() => client.close());
    expect(result).toMatchObject({ structuredContent: { passed: 1, failed: 0 } });
  });

  test.each([
    ["jest", ["node_modules/jest/bin/jest.js", "--json"]],
    ["vitest", ["node_modules/vitest/vitest.mjs", "run", "evals", "--reporter=json"]],
  ])("the matchers work in %s", async (runner, command) => {
    project.link([runner]);
    const { results } = await project.runTests(command, (await startObedientModel()).env);
    expect(results).toEqual({ "calls the tool": "passed" });
  });
});

test("Node 24 builds the same bundle, byte for byte, in another folder", () => {
  const copy = copyCheckout();
  run(ROOT, "cp", "-R", "node_modules/", copy.path("node_modules"));
  run(copy.dir, process.env.NODE24, "scripts/bundle.mjs");
  const [here, there] = [ROOT, copy.dir].map((root) => {
    const files = readdirSync(join(root, "dist"), { recursive: true }).filter((name) => name.includes("."));
    return Object.fromEntries(files.map((name) => [name, sha256(readFileSync(join(root, "dist", name)))]));
  });
  expect(there).toEqual(here);
}, 600_000);
