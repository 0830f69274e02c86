import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createConsumer, startObedientModel } from "../../helpers/consumer.ts";
import { ROOT } from "../../helpers/project.ts";

const NO_TELEMETRY = { SKYBRIDGE_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" };

const APP = `
  import { Skybridge } from "skybridge/server";
  import { z } from "zod";
  const issuer = "http://localhost";
  export const app = new Skybridge({
    name: "shop",
    version: "1.0.0",
    setup: async () => ({ price: 80 }),
    oauth: {
      oauthMetadata: { issuer, authorization_endpoint: issuer, token_endpoint: issuer, response_types_supported: [] },
      verifier: { verifyAccessToken: () => Promise.reject(new Error("No token is verified in process")) },
    },
    handler: (server, { price }) =>
      server
        .registerTool(
          { name: "search", inputSchema: { query: z.string() }, securitySchemes: [{ type: "noauth" }] },
          async ({ query }) => ({ content: query + " cost " + price }),
        )
        .registerTool(
          { name: "checkout", inputSchema: {}, securitySchemes: [{ type: "oauth2", scopes: ["buy"] }] },
          async (_, extra) => ({ content: "bought by " + extra.http?.authInfo?.clientId }),
        ),
  });`;

const EVALS = `
  import "mcp-eval-action/vitest";
  import { start } from "mcp-eval-action";
  import { expect, test } from "vitest";
  import { app } from "../app.js";
  const model = "openai/stand-in";
  async function checkOut(scopes?: string[]) {
    const chat = await start({ app, model, authInfo: scopes && { token: "t", clientId: "ada", scopes } });
    await chat.send('[["search", {"query": "shoes"}], ["checkout"]]');
    expect.chat(chat).toHaveCalledToolOnce("search", { query: expect.stringMatching(/shoe/) });
    return chat;
  }
  test("anonymous", async () => expect.chat(await checkOut()).toHaveFailedToolCall("checkout"));
  test("wrong scope", async () => expect.chat(await checkOut(["read"])).toHaveFailedToolCall("checkout"));
  test("signed in", async () => expect.chat(await checkOut(["buy"])).toPassJudgment("bought by ada"));
  test("stubbed", async ({ expect }) => {
    const chat = await start({ app: () => app, model, stubs: { search: ({ query }) => query.toUpperCase() } });
    await chat.send('[["search", {"query": "hats"}]]');
    expect.chat(chat).toHaveSaid(/HATS/);
    // @ts-expect-error
    expect.chat(chat).not.toHaveCalledToolWith("search", { query: 1 });
    // @ts-expect-error
    expect(() => expect.chat(chat).toNeverHaveCalledTool("pay")).toThrow("does not have");
    // @ts-expect-error
    await expect(start({ app, model, stubs: { pay: () => 1 } })).rejects.toThrow("does not have");
  });
  test("not awaited", async () => {
    expect.chat(await checkOut()).toPassJudgment("x", { judge: () => ({ pass: true }) });
  });`;

const consumer = (files, packages) => createConsumer(files, packages, join(ROOT, ".ci/package"));

test("a Skybridge app runs in process under Vitest 5, with its scopes and its types", async () => {
  const project = consumer(
    {
      "package.json": { type: "module" },
      "tsconfig.json": { compilerOptions: { strict: true, noEmit: true, module: "nodenext", skipLibCheck: true } },
      "vite.config.ts": `
        import { mcpEval } from "mcp-eval-action/vite";
        import { defineConfig } from "vite";
        export default defineConfig({ plugins: [mcpEval()] });`,
      "app.ts": APP,
      "evals/shop.eval.ts": EVALS,
    },
    ["skybridge", "vite", "vitest", "zod"],
  );
  expect(await project.tsc()).toMatchObject({ status: 0, stdout: "" });

  const env = { ...(await startObedientModel()).env, ...NO_TELEMETRY };
  const command = ["node_modules/vitest/vitest.mjs", "run", "evals", "--reporter=json"];
  expect((await project.runTests(command, env, process.env.NODE24)).results).toEqual({
    anonymous: "passed",
    "wrong scope": "passed",
    "signed in": "passed",
    stubbed: "passed",
    "not awaited": expect.stringContaining("The test ended before its judgment"),
  });
});

test("the global expect of @types/jest has the matchers", async () => {
  const project = consumer(
    {
      "tsconfig.json": { compilerOptions: { strict: true, noEmit: true, module: "nodenext", types: ["jest", "node"] } },
      "chat.ts": `
        import "mcp-eval-action/jest";
        import type { Chat } from "mcp-eval-action";
        declare const chat: Chat<{ search: { input: { query: string } } }>;
        expect.chat(chat).toHaveCalledToolWith("search", { query: expect.any(String) });
        // @ts-expect-error
        expect.chat(chat).toHaveCalledToolWith("search", { quarry: "" });`,
    },
    ["@types/jest", "@types/node"],
  );
  expect(await project.tsc()).toMatchObject({ status: 0, stdout: "" });
});
