import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createConsumer, startObedientModel } from "../helpers/consumer.ts";
import { faulty, ROOT } from "../helpers/project.ts";

const JEST = ["node_modules/jest/bin/jest.js", "--json", "--testTimeout=60000"];
const VITEST = ["node_modules/vitest/vitest.mjs", "run", "--reporter=json"];
const APP_PACKAGES = ["@ai-sdk/anthropic", "@modelcontextprotocol/sdk", "@modelcontextprotocol/server", "zod"];

const copy = (name) => ({ [name]: readFileSync(join(ROOT, "__tests__/library/project", name), "utf8") });
const FILES = {
  ...copy("apps.cjs"),
  ...copy("scenarios.cjs"),
  "stdio.cjs": 'require("@modelcontextprotocol/server/stdio").serveStdio(require("./apps.cjs").shop);',
  "mcp-eval.yaml": { servers: { configured: { command: process.execPath, args: ["stdio.cjs"] } } },
};
const importing = (runner) => `
  import { beforeAll, describe, expect, test } from "${runner}";
  import { start } from "mcp-eval-action";
  import scenarios from "./scenarios.cjs";
  scenarios({ start, expect, test, describe, beforeAll });`;

test.each([
  [
    "Jest in CommonJS, with no flags",
    JEST,
    {
      "package.json": { jest: { setupFilesAfterEnv: ["mcp-eval-action/jest"], resetModules: true } },
      "shop.test.js": `
        jest.resetModules();
        require("./scenarios.cjs")({ ...require("mcp-eval-action"), expect, test, describe, beforeAll });`,
    },
  ],
  [
    "Jest in ESM",
    ["--experimental-vm-modules", ...JEST],
    {
      "package.json": { type: "module", jest: { transform: {}, injectGlobals: false } },
      "shop.test.js": `import "mcp-eval-action/jest"; ${importing("@jest/globals")}`,
    },
  ],
  [
    "Vitest",
    [...VITEST, "--testTimeout=60000"],
    {
      "package.json": { type: "module" },
      "vitest.config.js": "export default { test: { server: { deps: { external: [/\\.cjs$/] } } } };",
      "shop.test.js": `import "mcp-eval-action/vitest"; ${importing("vitest")}`,
    },
  ],
])("a project's scenarios run under %s", async (_, command, files) => {
  const { env } = await startObedientModel();
  const project = createConsumer({ ...FILES, ...files }, [...APP_PACKAGES, "jest", "vitest"]);
  const { results, status } = await project.runTests(command, { ...env, FAULTY_SERVER: faulty().args[0] });

  const {
    "fails: the wrong arguments": wrong,
    "fails: a judgment that nobody awaits": forgotten,
    "fails: a judge's no": refused,
    ...others
  } = results;
  expect(Object.entries(others).filter(([, result]) => result !== "passed")).toEqual([]);
  expect(Object.keys(others)).toHaveLength(21);
  expect(wrong).toContain('Expected the model to call "search" with {"query":"Any<Number>"}.');
  expect(wrong).toContain("2. checkout {} (failed: sign in first)");
  expect(forgotten).toContain("The test ended before its judgment");
  expect(refused).toContain("judge: FAIL\nI looked for the words.");
  for (const failure of [wrong, forgotten, refused]) expect(/\n +at .*/.exec(failure)[0]).toContain("scenarios.cjs");
  expect(status).toBe(1);
});

const evalFile = (title) => `
  import { expect, test } from "vitest";
  import { start } from "mcp-eval-action";
  import apps from "../../apps.cjs";
  test("${title}", async ({ expect: ownExpect, task }) => {
    const chat = await start({ app: apps.shop, model: "openai/stand-in", temperature: 0.25, systemPrompt: undefined });
    await chat.send('[["search", {"query": "a"}], ["checkout"]]');
    expect(chat.toolCalls.map(({ name }) => name)).toEqual(["search"]);
    expect(() => expect.chat(chat).toNeverHaveCalledTool("checkout")).toThrow("maxSteps (1)");
    ownExpect.chat(chat).toHaveCalledToolOnce("search");
    expect([task.timeout, process.env.FROM_FILE, process.env.FROM_BOTH]).toEqual([120000, "file", "environment"]);
  });
  test("${title} forgets to await", async () => {
    expect.chat(await start({ app: apps.shop, model: "openai/stand-in" })).toPassJudgment("x", { judge: () => ({ pass: true }) });
  });`;

test("the Vite plugin collects evals, and gives them matchers, a timeout, its defaults and .env", async () => {
  const { url, requests } = await startObedientModel();
  const project = createConsumer(
    {
      ...FILES,
      "package.json": { type: "module" },
      ".env": `OPENAI_BASE_URL=${url}\nOPENAI_API_KEY=key-from-file\nFROM_FILE=file\nFROM_BOTH=file\n`,
      "vite.config.ts": `
        import { mcpEval } from "mcp-eval-action/vite";
        export default { plugins: [mcpEval({ systemPrompt: "Be brief.", temperature: 1, maxSteps: 1 })] };`,
      "evals/shop/first.eval.ts": evalFile("first"),
      "evals/shop/second.eval.ts": evalFile("second"),
      "unit.test.ts": 'import { test } from "vitest"; test("unit", () => {});',
    },
    [...APP_PACKAGES, "vitest"],
  );
  const sharingOneWorker = ["--no-isolate", "--maxWorkers=1"];
  const { results } = await project.runTests([...VITEST, ...sharingOneWorker], { FROM_BOTH: "environment" });

  const forgotten = expect.stringContaining("The test ended before its judgment");
  expect(results).toEqual({
    unit: "passed",
    first: "passed",
    second: "passed",
    "first forgets to await": forgotten,
    "second forgets to await": forgotten,
  });
  expect(requests).toHaveLength(2);
  expect(requests[0]).toMatchObject({ key: "key-from-file", body: { temperature: 0.25 } });
  expect(requests[0].body.messages[0].content).toBe("Be brief.");
});

test("a CommonJS setup file can require the Vitest entry", async () => {
  const project = createConsumer(
    {
      "vitest.config.mjs": 'export default { test: { globals: true, setupFiles: ["./setup.cjs"] } };',
      "setup.cjs": 'require("mcp-eval-action/vitest");',
      "a.test.js": 'test("has it", () => expect(() => expect.chat({}).toHaveCalledNoTools()).toThrow("await start"));',
    },
    ["vitest"],
  );
  expect((await project.runTests(VITEST)).results).toEqual({ "has it": "passed" });
});
