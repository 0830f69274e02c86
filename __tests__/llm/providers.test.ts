import { createOpenAI } from "@ai-sdk/openai";
import { expect, test } from "@jest/globals";
import { openToolbox } from "../../src/client/toolbox.ts";
import { createChat } from "../../src/llm/conversation/chat.ts";
import { withDotEnv } from "../../src/llm/environment.ts";
import { resolveModel } from "../../src/llm/providers.ts";
import { openServer } from "../../src/project/open-server.ts";
import { openProject } from "../../src/project/project.ts";
import { createProject, faulty, ROOT } from "../helpers/project.ts";
import { calling, startProvider } from "../helpers/provider.ts";

const NO_TOOLS = await openToolbox([], { timeout: 1000 });

test("OpenAI's own endpoint gets the Responses API, and any other Chat Completions", async () => {
  const apiOf = async (env) => (await resolveModel("openai/gpt-5", { OPENAI_API_KEY: "key", ...env })).provider;
  expect(await apiOf({})).toBe("openai.responses");
  expect(await apiOf({ OPENAI_BASE_URL: "http://127.0.0.1/v1" })).toBe("openai.chat");
});

test("the Responses API gets earlier turns whole, with their encrypted reasoning, and tools that are not strict", async () => {
  const refusal = { text: "No.", finish: "refusal" };
  const provider = await startProvider([
    { ...calling("probe"), text: "Wait.", signature: "encrypted" },
    "Done",
    refusal,
  ]);
  const server = await openServer(await openProject({ cwd: ROOT, env: {} }), { ...faulty(), env: {}, headers: {} });
  try {
    const model = createOpenAI({ baseURL: provider.url, apiKey: "key" }).responses("gpt-5");
    const chat = createChat({ model, toolbox: await openToolbox([server], { timeout: 30_000 }) });
    expect(await chat.send("Go")).toEqual({ text: "Wait.\nDone", reachedMaxSteps: false });
    const { body, results } = provider.requests[1];
    expect(results).toEqual(["ok"]);
    expect(body.input).toContainEqual(expect.objectContaining({ type: "reasoning", encrypted_content: "encrypted" }));
    expect(JSON.stringify(body)).not.toContain("item_reference");
    expect(body.tools.map(({ strict }) => strict)).toEqual([false, false]);
    await expect(chat.send("Again")).rejects.toThrow("openai/gpt-5");
  } finally {
    await server.close();
  }
});

test.each([
  ["ollama/m", (origin) => ({ OLLAMA_HOST: origin.replace("http://", "") }), "/v1/chat/completions"],
  ["ollama/m", (origin) => ({ OLLAMA_BASE_URL: `${origin}/api/` }), "/v1/chat/completions"],
  [
    "anthropic/m",
    (origin) => ({ ANTHROPIC_API_KEY: "k\n", ANTHROPIC_BASE_URL: `${origin}/proxy/` }),
    "/proxy/v1/messages",
  ],
])("%s takes its address as its own tools do", async (spec, envOf, path) => {
  const provider = await startProvider(["Hi"]);
  await createChat({ model: await resolveModel(spec, envOf(provider.origin)), toolbox: NO_TOOLS }).send("Hello");
  expect(provider.requests[0].path).toBe(path);
});

test.each([
  ["gpt-5", /write provider\/name/],
  ["antropic/claude", /Did you mean "anthropic"/],
  ["openai-compatible/m", /needs a base_url/],
  [{ provider: "openai-compatible", name: "m", base_url: "localhost:8080" }, /must be an http/],
])("the model %j is refused", async (spec, message) => {
  await expect(resolveModel(spec, {})).rejects.toThrow(message);
});

test("an error's body is not cut inside a secret, which could then not be redacted", async () => {
  const provider = await startProvider([
    { status: 422, body: { input: `${"word ".repeat(56)}hunter2-hunter2-hunter2` } },
  ]);
  const chat = createChat({ model: await resolveModel(provider.model, {}), toolbox: NO_TOOLS });
  await expect(chat.send("Hello")).rejects.toThrow(/HTTP 422.*word … \[shortened\]$/);
});

test("a bare model id is refused", () => {
  expect(() => createChat({ model: "openai/gpt-5", toolbox: NO_TOOLS })).toThrow("must be an AI SDK language model");
});

test("a folder named .env is passed over", () => {
  expect(withDotEnv(createProject({ ".env/pyvenv.cfg": "" }).dir, { A: "1" })).toEqual({ A: "1" });
});
