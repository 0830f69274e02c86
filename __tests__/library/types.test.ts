import { expect, test } from "@jest/globals";
import { createConsumer } from "../helpers/consumer.ts";
import { CLI, packaged } from "../helpers/project.ts";

// tsc reports an `@ts-expect-error` whose next line compiles, so a clean run proves both directions.

const tsconfig = (options = {}) => ({
  compilerOptions: { strict: true, noEmit: true, module: "nodenext", target: "es2023", types: [], ...options },
});
const CLEAN = { status: 0, stdout: "" };

const PROGRAM = `
  import { compareRuns, evaluateDeploymentGate, MCPUseMetric, renderReport, runSuite, start } from "mcp-eval-action";
  import type { RunRecord } from "mcp-eval-action";
  import { mcpEval } from "mcp-eval-action/vite";
  export async function main(base: RunRecord): Promise<string> {
    mcpEval({ timeout: 1000 });
    new MCPUseMetric({ threshold: 0.7 });
    const chat = await start({ server: ["shop", { command: "node" }], model: "a/b", stubs: { any: (args) => args.x } });
    chat.toolCalls[0]?.name.toUpperCase();
    // @ts-expect-error
    await start({ server: "shop", model: "a/b", authInfo: { token: "", clientId: "", scopes: [] } });
    // @ts-expect-error
    await start({ model: "a/b" });
    const { record } = await runSuite({ settings: { min_pass_rate: 0.9 } });
    evaluateDeploymentGate({ record }).passed satisfies boolean;
    // @ts-expect-error
    await renderReport("pdf", compareRuns(base, record));
    return renderReport("markdown", compareRuns(base, record));
  }`;

test("the declarations check with nothing else installed, from ESM and CommonJS", async () => {
  const project = createConsumer({ "tsconfig.json": tsconfig(), "esm.mts": PROGRAM, "commonjs.cts": PROGRAM });
  expect(await project.tsc()).toMatchObject(CLEAN);
});

const TYPED_SCENARIO = `
  import { start } from "mcp-eval-action";
  import type { Tools } from "./tools.js";
  export async function scenario(): Promise<void> {
    const chat = await start<Tools>({ server: "x", model: "a/b", stubs: { "get-sum": ({ a, b }) => a.toFixed(b) } });
    expect.chat(chat).toHaveCalledToolWith("get-sum", { a: 1, b: expect.any(Number) });
    expect.chat(chat).not.toHaveCalledToolOnce("get-structured-content", { location: "Chicago" });
    await expect.chat(chat).toPassJudgment("adds up", { judge: async ({ transcript }) => ({ pass: !!transcript }) });
    for (const call of chat.toolCalls) if (call.name === "echo") call.arguments.message satisfies string;
    // @ts-expect-error
    expect.chat(chat).toNeverHaveCalledTool("get-summ");
    // @ts-expect-error
    expect.chat(chat).not.toHaveCalledToolsInOrder("echo", "nope");
    // @ts-expect-error
    expect.chat(chat).toHaveCalledToolWith("get-sum", { a: "1" });
    // @ts-expect-error
    expect.chat(chat).toHaveCalledToolWith("get-sum", { a: 1, message: "of another tool" });
    // @ts-expect-error
    expect.chat(chat).toHaveCalledToolOnce("get-structured-content", { location: "Paris" });
    // @ts-expect-error
    await start<Tools>({ server: "x", model: "a/b", stubs: { nope: () => 1 } });
    const untyped = await start({ server: "x", model: "a/b" });
    expect.chat(untyped).toHaveCalledToolWith("anything", { goes: [1] });
  }`;

test.each([
  ["Jest", "jest", "@jest/globals", ["@jest/globals", "expect"]],
  ["Vitest", "vitest", "vitest", ["vitest"]],
])("in %s, what `mcp-eval types` writes rules out wrong tools and arguments", async (_, entry, runner, packages) => {
  const project = createConsumer(
    {
      "package.json": { type: entry === "jest" ? "commonjs" : "module" },
      "tsconfig.json": tsconfig({ types: ["node"], lib: ["esnext", "dom"] }),
      "scenario.ts": `import "mcp-eval-action/${entry}"; import { expect } from "${runner}"; ${TYPED_SCENARIO}`,
    },
    [...packages, "@types/node"],
  );
  const { command, args } = packaged("@modelcontextprotocol/server-everything");
  await project.node([CLI, "types", "--out", "tools.d.ts", "--", command, ...args]);
  expect(await project.tsc()).toMatchObject(CLEAN);
});

test("the SDKs' own servers and models, and Vite's config, fit the structural types", async () => {
  const project = createConsumer(
    {
      "tsconfig.json": tsconfig({ skipLibCheck: true }),
      "fit.mts": `
        import { anthropic } from "@ai-sdk/anthropic";
        import { Server as Low1 } from "@modelcontextprotocol/sdk/server/index.js";
        import { McpServer as High1 } from "@modelcontextprotocol/sdk/server/mcp.js";
        import { type AuthInfo, McpServer, type McpServerFactory, Server } from "@modelcontextprotocol/server";
        import type { LanguageModel } from "ai";
        import { start } from "mcp-eval-action";
        import { mcpEval } from "mcp-eval-action/vite";
        import { defineConfig } from "vitest/config";
        declare const [factory, authInfo, anyModel]: [McpServerFactory, AuthInfo, LanguageModel];
        const info = { name: "shop", version: "1" };
        for (const app of [new Low1(info), new High1(info), new Server(info), new McpServer(info), factory]) {
          const chat = await start({ app, authInfo, model: anthropic("claude-sonnet-5-5") });
          await start({ app, model: chat.model, stubs: { search: ({ query }) => query } });
        }
        await start({ app: async () => new McpServer(info), model: anyModel });
        // @ts-expect-error
        await start({ app: info, model: anyModel });
        defineConfig({ plugins: [mcpEval()] });`,
    },
    ["@ai-sdk/anthropic", "@modelcontextprotocol/sdk", "@modelcontextprotocol/server", "ai", "vitest"],
  );
  expect(await project.tsc()).toMatchObject(CLEAN);
});
