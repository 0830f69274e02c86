import { beforeAll, describe, expect, test } from "@jest/globals";
import { createProject } from "../../helpers/project.ts";
import { calling, isJudging, startProvider } from "../../helpers/provider.ts";
import { filesOf, type Project, type Provider, type Run, runCases, runProject, saying } from "./cases.ts";

const NEGATIVE = { never_called_tool: "probe", not: { said: "anything" } };
const FAULTS = {
  down: [{ status: 500, error: "overloaded" }, /HTTP 500 \(3 attempts\): overloaded/],
  unauthorized: [{ status: 401, error: "bad key" }, /HTTP 401: bad key/],
  refusal: [{ text: "I will not.", finish: "refusal" }, /refused to answer/],
  "cut-off": [{ text: "Let me", finish: "length" }, /cut off/],
  empty: [{ text: " " }, /empty reply/],
  garbage: [{ body: "<html>" }, /Invalid JSON response/],
};

describe.each([
  ["anthropic/claude-sonnet-4-6", "/v1/messages", "anthropic-test-key"],
  ["openai/gpt-4.1", "/v1/chat/completions", "openai-test-key"],
  ["google/gemini-2.5-flash", "/v1beta/models/gemini-2.5-flash:generateContent", "google-test-key"],
  ["ollama/llama3.2", "/v1/chat/completions", undefined],
])("%s", (model, path, key) => {
  let provider: Provider;
  let project: Project;
  let run: Run;
  const requestsOf = (name) => provider.requests.filter((request) => request.users[0] === name);
  const hasSignatures = !model.startsWith("openai/");

  beforeAll(async () => {
    provider = await startProvider((request) => {
      const [name] = request.users;
      if (isJudging(request)) return { json: { reasoning: "It did.", pass: true } };
      if (name in FAULTS) return FAULTS[name][0];
      if (name === "silent" && request.results.length > 0) return request.users.length > 1 ? "Yes" : {};
      if (name === "busy" && requestsOf(name).length === 1) return { status: 429 };
      const call = { ...calling("echo", { word: "héllo" }), signature: "opaque-signature" };
      return request.results.length > 0 ? `It said ${request.results[0]}` : call;
    });
    const expected = { called_tool_once: { tool: "echo", args: { word: "héllo" } }, said: "héllo" };
    const cases = {
      ...Object.fromEntries(Object.keys(FAULTS).map((name) => [name, saying(name, NEGATIVE)])),
      works: { ...saying("works", { ...expected, judgment: "It echoes" }), system_prompt: "Be brief." },
      busy: saying("busy", expected),
      silent: { steps: [...saying("silent", { called_tool_once: "echo" }).steps, { id: "more", say: "Done?" }] },
    };
    project = createProject(filesOf(cases, { model }));
    run = await runProject(project, ["--report", "json=base.json"], provider.env);
  });

  test("holds a conversation, is judged, and counts its tokens", () => {
    expect(run.cases.works).toMatchObject({
      status: "pass",
      models: { model, live_calls: 3, reused_calls: 0, input_tokens: 30, output_tokens: 15 },
    });
    const [first] = requestsOf("works");
    expect(first.tools).toEqual(["echo", "probe"]);
    expect(JSON.stringify(first.body)).toContain("Be brief.");
    expect(JSON.stringify(first.body)).toContain('"temperature":0');
  });

  test("gets its own key and no other", () => {
    expect(new Set(provider.requests.map((request) => `${request.path} ${request.key}`))).toEqual(
      new Set([`${path} ${key}`]),
    );
  });

  test("constrains the judge's reply by a schema", () => {
    const { messages, contents, ...settings } = provider.requests.find(isJudging).body;
    expect(JSON.stringify(settings)).toContain('"required":["reasoning","pass"]');
  });

  test("is asked again after a 429", () => {
    expect(run.cases.busy.status).toBe("pass");
    expect(requestsOf("busy")).toHaveLength(3);
  });

  test("may end its turn without a word after a tool's result, and that is reused", async () => {
    expect(run.cases.silent.steps.map(({ status, output }) => [status, output])).toEqual([
      ["pass", ""],
      ["pass", "Yes"],
    ]);
    const { messages, contents } = requestsOf("silent").at(-1).body;
    expect((messages ?? contents).filter(({ role }) => role === "assistant" || role === "model")).toHaveLength(1);
    const head = await runProject(project, ["silent", "--baseline", "base.json", "--model-calls", "none"]);
    expect(head.cases.silent).toMatchObject({ status: "pass", reused: true });
  });

  test.each(Object.keys(FAULTS))("%s is an error under negative matchers", (name) => {
    expect(run.cases[name]).toMatchObject({ status: "error", error: expect.stringMatching(FAULTS[name][1]) });
  });

  if (hasSignatures) {
    test("gets its opaque field back, from a reused answer too unless it is bound to the earlier run", async () => {
      expect(JSON.stringify(requestsOf("works")[1].body)).toContain("opaque-signature");
      const steps = [...saying("works").steps, { id: "more", say: "And again" }];
      project.write(filesOf({ works: { steps, system_prompt: "Be brief." } }, { model }));
      const head = await runProject(project, ["works", "--baseline", "base.json"], provider.env);
      expect(head.cases.works.models).toMatchObject({ reused_calls: 2, live_calls: 1 });
      expect(JSON.stringify(provider.requests.at(-1).body).includes("opaque-signature")).toBe(
        !model.startsWith("anthropic/"),
      );
    });
  }
});

test("a tool whose schema has no properties is offered with empty ones", async () => {
  const provider = await startProvider(({ body }) =>
    body.tools.every((tool) => tool.function.parameters.properties) ? "Hi" : { status: 400 },
  );
  const { cases } = await runCases({ hello: saying("Hello", { said: "hi" }) }, { model: provider.model });
  expect(cases.hello.status).toBe("pass");
});

test("a refused temperature is left out from then on, and that is said once", async () => {
  const provider = await startProvider(({ body }) =>
    "temperature" in body ? { status: 400, error: "Unsupported value: 'temperature' does not support 0" } : "Hi",
  );
  const hello = saying("Hello", { said: "hi" });
  const run = await runCases({ one: hello, two: hello }, { model: provider.model }, {}, ["--concurrency", "1"]);
  expect(run.record.passed).toBe(2);
  expect(provider.requests.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined]);
  expect(run.stderr.match(/does not accept a temperature/g)).toHaveLength(1);
});

test("the SDK's warnings stay off stdout", async () => {
  const provider = await startProvider(["Hi"]);
  const run = await runCases({ hello: saying("Hello", { said: "hi" }) }, { model: "openai/o3" }, provider.env);
  expect(JSON.parse(run.stdout).passed).toBe(1);
  expect(run.stderr).toContain("openai/o3 does not accept a temperature");
});

describe("keys", () => {
  const hello = saying("Hello", { called_no_tools: true });

  test("come from .env, and the environment wins", async () => {
    const provider = await startProvider(() => "Hi");
    const project = createProject({
      ...filesOf({ a: { ...hello, model: "anthropic/claude" }, o: { ...hello, model: "openai/gpt-4.1" } }),
      ".env": `\ufeffANTHROPIC_API_KEY="key-from-file"\r\nexport OPENAI_API_KEY=loses\r\n  \r\nOPENAI_BASE_URL=${provider.url}\r\n`,
    });
    await runProject(project, [], { OPENAI_API_KEY: "key-from-environment", ANTHROPIC_BASE_URL: provider.url });
    expect(provider.requests.map(({ key }) => key).sort()).toEqual(["key-from-environment", "key-from-file"]);
  });

  test("go to a fixture's own endpoint only when the fixture passes them", async () => {
    const provider = await startProvider(() => "Hi");
    const at = (name, more) => ({ ...hello, model: { provider: name, name: "m", base_url: "${URL}", ...more } });
    const { cases } = await runCases(
      {
        compatible: at("openai-compatible"),
        openai: at("openai"),
        passed: at("anthropic", { api_key: "${MINE}" }),
        unset: at("openai-compatible", { api_key: "${NOT_SET}" }),
      },
      {},
      { ...provider.env, URL: provider.url, MINE: "my-own-key" },
    );
    expect(provider.requests.map(({ key }) => key).sort()).toEqual(["my-own-key", undefined]);
    expect(cases.openai.error).toContain("needs its own api_key");
    expect(cases.unset.error).toContain("NOT_SET is not set");
  });

  test("never reach a record when the provider quotes them", async () => {
    const provider = await startProvider(({ key }) => ({ status: 401, error: `Incorrect key ${key}` }));
    const model = { ...provider.model, api_key: "${MINE}" };
    const run = await runCases({ hello }, { model }, { MINE: "short-one" });
    expect(run.cases.hello.error).toContain("Incorrect key ***");
    expect(run.stdout + run.stderr).not.toContain("short-one");
  });

  test("do not follow a redirect", async () => {
    const elsewhere = await startProvider(["Hi"]);
    const provider = await startProvider([{ status: 307, headers: { location: `${elsewhere.url}/messages` } }]);
    const run = await runCases({ hello }, { model: "anthropic/claude" }, provider.env);
    expect(run.cases.hello.error).toContain("HTTP 307");
    expect(elsewhere.requests).toEqual([]);
  });

  test("an empty one is missing: an error, or a skip when that is asked for", async () => {
    const provider = await startProvider([]);
    const env = { ...provider.env, ANTHROPIC_API_KEY: "" };
    const project = createProject(filesOf({ hello }, { model: "anthropic/claude" }));
    const error = expect.stringContaining("No key for anthropic/claude: set ANTHROPIC_API_KEY");
    expect((await runProject(project, [], env)).cases.hello).toMatchObject({ status: "error", error });
    project.write({ "mcp-eval.yaml": { on_missing_key: "skip" } });
    expect((await runProject(project, [], env)).cases.hello).toMatchObject({ status: "skip", error });
    expect(provider.requests).toEqual([]);
  });
});
