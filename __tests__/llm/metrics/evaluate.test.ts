import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { createProject, faulty, ROOT, startNode } from "../../helpers/project.ts";
import { startProvider } from "../../helpers/provider.ts";
import { scored, shop } from "./cases.ts";

const PRELUDE = `
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ConversationalTestCase, evaluate, LLMTestCase, MCPServer, MCPTaskCompletionMetric, MCPToolCall, MCPUseMetric, Turn } from "mcp-eval-action";

const mcpServers = [new MCPServer(${JSON.stringify(shop)})];
const call = (text) => new MCPToolCall({ name: "search", args: {}, result: { content: [{ type: "text", text }] } });
const single = (input, fields) => new LLMTestCase({ input, actualOutput: "Done.", mcpServers, ...fields });
const chat = (...inputs) => new ConversationalTestCase({ mcpServers, turns: inputs.flatMap((content) => [
  new Turn({ role: "user", content }), new Turn({ role: "assistant", content: "Done." }),
]) });

// The judge gives the score that the case names, as in "worth 0.4".
const asked = [];
const model = (prompt) => {
  asked.push(prompt);
  const score = Number(/worth ([\\d.]+)/.exec(prompt)?.[1]);
  return JSON.stringify({ reason: "It said so.", score, satisfied: score === 1 });
};
const quiet = { displayConfig: { showIndicator: false, printResults: false } };
`;

/** A project that has the built package installed. `script` runs a function body there and gives its `value`. */
function installed(files = {}) {
  const project = createProject(files);
  mkdirSync(project.path("node_modules"));
  symlinkSync(ROOT, project.path("node_modules/mcp-eval-action"), "junction");
  symlinkSync(join(ROOT, "node_modules/@ai-sdk"), project.path("node_modules/@ai-sdk"), "junction");
  async function script(body, env = {}) {
    const main = `${PRELUDE}\nwriteFileSync("value.json", JSON.stringify(await (async () => {${body}})()));`;
    project.write({ "main.mjs": main, "value.json": "null" });
    const result = await startNode(["main.mjs"], { cwd: project.dir, env }).finished;
    if (result.status !== 0) throw new Error(result.stderr);
    return { ...result, value: JSON.parse(project.read("value.json")) };
  }
  return { ...project, script };
}

const outcomes = ({ testResults, record }) =>
  testResults.map(({ success }, index) => [success, record.cases[index].status]);

test("gives DeepEval's results, progress and a report", async () => {
  const project = installed();
  const { value, stdout, stderr } = await project.script(`
    const cases = [single("worth 0.9", { name: "good" }), single("worth 0.2"), chat("worth 1", "worth 0")];
    const metrics = [new MCPUseMetric({ model }), new MCPTaskCompletionMetric({ model, threshold: null, verboseMode: true })];
    return { ...(await evaluate(cases, metrics, { displayConfig: { fileOutputDir: "out" } })), asked: asked.length };`);
  const use = { name: "MCP Use", threshold: 0.5, reason: "It said so.", skipped: false };
  expect(value.testResults).toMatchObject([
    { name: "good", success: true, input: "worth 0.9", metricsData: [{ ...use, score: 0.9, success: true }] },
    { name: "test_case_1", success: false, metricsData: [{ ...use, score: 0.2, success: false }] },
    {
      success: true,
      conversational: true,
      metricsData: [{ name: "MCP Task Completion", score: 0.5, threshold: null }],
    },
  ]);
  expect(value).toMatchObject({
    passed: false,
    asked: 4,
    record: { total_cases: 3, failed: 1, gate: { passed: false } },
  });
  expect(stdout).toMatch(/worth 0\.2.*It said so\..*1 of 3 cases failed/s);
  expect(stderr).toContain("3/3");
  expect(stderr).toContain("Interaction 2 (0): It said so.");
  expect(project.read(`out/${value.testRunId}.md`)).toContain("1 of 3 cases failed");
});

test("stores runs that compare, gate and report work on, apart from the YAML suite", async () => {
  const project = installed({ "evals/a.yaml": { name: "a", server: faulty(), steps: [{ id: "a", tool: "probe" }] } });
  await project.run();
  const { value } = await project.script(`
    const run = async (...cases) => (await evaluate(cases.map(([input, worth]) => single(input, { actualOutput: "worth " + worth })), [new MCPUseMetric({ model })], quiet)).record;
    return [await run(["Find <shoes>", 0.9], ["Pay", 0.9], ["Pay", 1]), await run(["New", 1], ["Find <shoes>", 0.1], ["Pay", 0.6], ["Pay", 1])];`);
  const [base, head] = value.map(({ run_id }) => run_id);

  const compared = await project.cli(["compare", base, head, "--format", "json"]);
  expect(
    Object.fromEntries(JSON.parse(compared.stdout).cases.map(({ case_name, change }) => [case_name, change])),
  ).toEqual({
    New: "new",
    "Find <shoes>": "regression",
    Pay: "unchanged",
    "Pay (2)": "unchanged",
  });
  expect(compared.status).toBe(1);

  const gate = async (...flags) => JSON.parse((await project.cli(["gate", "--format", "json", ...flags])).stdout);
  expect(await gate("--workflow-name", "evaluate")).toMatchObject({ passed: false, runs: 2, pass_rate: 6 / 7 });
  expect(await gate()).toMatchObject({ passed: true, runs: 1 });
  const html = await project.cli(["report", head, "--format", "html"]);
  expect(html.stdout).toContain("Find &lt;shoes&gt;");
  expect(html.stdout).toContain("It said so.");
});

describe("never passes what was not scored", () => {
  test("an errored metric, a case that no metric fits, or a skipped one", async () => {
    const { value } = await installed().script(`
      const cases = [single("worth 1"), single("worth 9"), chat("worth 1"), single("worth 1", { mcpServers: undefined })];
      const errorConfig = { ignoreErrors: true, skipOnMissingParams: true };
      return evaluate(cases, [new MCPUseMetric({ model }), new MCPUseMetric({ model, threshold: null })], { ...quiet, errorConfig });`);
    expect(outcomes(value)).toEqual([
      [true, "pass"],
      [false, "error"],
      [false, "error"],
      [false, "skip"],
    ]);
    expect(value.testResults[1].metricsData[1]).toMatchObject({
      success: false,
      error: expect.stringContaining("verdict"),
    });
    expect(value.testResults[2].error).toContain("No metric fits");
    expect(value.record.cases[0].metrics.map(({ name }) => name)).toEqual(["mcp_use", "mcp_use (2)"]);
    expect(value.passed).toBe(false);
  });

  test("without ignoreErrors the first error is thrown, and ends the run", async () => {
    const project = installed();
    const { value } = await project.script(`
      const cases = [single("worth 9"), ...Array(50).fill(single("worth 1"))];
      const error = await evaluate(cases, [new MCPUseMetric({ model })], { ...quiet, asyncConfig: { runAsync: false } }).catch(String);
      await sleep(50);
      return [error, asked.length];`);
    expect(value).toEqual([expect.stringMatching(/Case "worth 9": .*no usable verdict/), 2]);
    expect(existsSync(project.path(".mcp-eval/runs"))).toBe(false);
  });

  test("bad arguments are refused by name", async () => {
    const { value } = await installed().script(`
      const [cases, metrics] = [[single("worth 1")], [new MCPUseMetric({ model })]];
      return Promise.all([
        evaluate([], metrics),
        evaluate([null], metrics),
        evaluate(cases, [MCPUseMetric]),
        evaluate(cases, [new MCPUseMetric({ model, threshold: null })]),
        evaluate(cases, metrics, { cacheConfig: { use_cache: true } }),
        evaluate(cases, metrics, { asyncConfig: { maxConcurrent: 0 } }),
        evaluate(cases, metrics, { identifier: "default" }),
        evaluate(cases, [new MCPUseMetric()], quiet),
      ].map((run) => run.catch(String)));`);
    const causes = [
      "one test case",
      "testCases[0]",
      "list of MCPUseMetric",
      "with a threshold",
      '"useCache"',
      "maxConcurrent",
      "YAML suite",
      "OPENAI_API_KEY",
    ];
    expect(value).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  });
});

test("bounds the judge calls in flight, and one metric keeps concurrent cases' scores apart", async () => {
  const { value } = await installed().script(`
    let [now, most] = [0, 0];
    const slow = async (prompt) => {
      most = Math.max(most, ++now);
      await sleep(12 - (asked.length % 4) * 3);
      now--;
      return model(prompt);
    };
    const cases = [chat(...Array(9).fill("worth 1")), ...Array.from({ length: 21 }, (_, n) => single("worth " + n / 20))];
    const metrics = [new MCPUseMetric({ model: slow }), new MCPTaskCompletionMetric({ model: slow })];
    const { testResults } = await evaluate(cases, metrics, { ...quiet, asyncConfig: { maxConcurrent: 4 } });
    return { most, scores: testResults.map(({ metricsData }) => metricsData[0].score) };`);
  expect(value).toEqual({ most: 4, scores: [1, ...Array.from({ length: 21 }, (_, n) => n / 20)] });
});

test("takes servers and a suite name from its options", async () => {
  const { value } = await installed().script(`
    const cases = [single("worth 1", { mcpServers: undefined }), single("worth 1", { mcpServers: [] })];
    const options = { ...quiet, mcpServers, identifier: "nightly", asyncConfig: { throttleValue: 0.001 } };
    return { ...(await evaluate(cases, [new MCPUseMetric({ model })], options)), asked };`);
  expect(value).toMatchObject({ passed: true, record: { suite_name: "nightly" } });
  expect(value.asked).toEqual(Array(2).fill(expect.stringContaining("Search the catalog")));
});

describe("the cache", () => {
  const COUNT = `
    const count = async (fields, options, cacheConfig = { useCache: true }) => {
      const before = asked.length;
      const { passed } = await evaluate([single("worth 0.6", { mcpToolsCalled: [call("a")], ...fields })], [new MCPUseMetric({ model, ...options })], { ...quiet, cacheConfig });
      return [asked.length - before, passed];
    };`;

  test("answers only the same question to the same judge, and thresholds apply afresh", async () => {
    const { value } = await installed().script(`${COUNT}
      return {
        unwritten: await count({}, {}, { writeCache: false }),
        first: await count(),
        same: await count(),
        stricter: await count({}, { threshold: 0.9 }),
        byDefault: await count({}, {}, {}),
        result: await count({ mcpToolsCalled: [call("b")] }),
        servers: await count({ mcpServers: [] }),
        judge: await count({}, { model: (prompt) => model(prompt) }),
      };`);
    const miss = [1, true];
    expect(value).toEqual({
      unwritten: miss,
      first: miss,
      same: [0, true],
      stricter: [0, false],
      byDefault: miss,
      result: miss,
      servers: miss,
      judge: miss,
    });
  });

  test("keeps apart two judges made by one function", async () => {
    const { value } = await installed().script(`
      const metrics = [1, 0].map((score) => new MCPUseMetric({ model: () => ({ reason: "", score }) }));
      const run = () => evaluate([single("a")], metrics, { ...quiet, cacheConfig: { useCache: true } });
      await run();
      return (await run()).record.cases[0];`);
    expect(value).toMatchObject({ metrics: [{ score: 1 }, { score: 0 }], models: { live_calls: 0, reused_calls: 2 } });
  });

  test("is only a miss when damaged, and only a warning when it cannot be written", async () => {
    const project = installed();
    await project.script(`${COUNT} return count();`);
    const [entry] = readdirSync(project.path(".mcp-eval/judge-cache"));
    for (const damaged of ['{"reason":"cut', '{"score":7}']) {
      project.write({ [`.mcp-eval/judge-cache/${entry}`]: damaged });
      expect((await project.script(`${COUNT} return [await count(), await count()];`)).value).toEqual([
        [1, true],
        [0, true],
      ]);
    }
    const blocked = await installed({ ".mcp-eval/judge-cache": "a file" }).script(`${COUNT} return count();`);
    expect(blocked).toMatchObject({ value: [1, true], stderr: expect.stringContaining("cannot be cached") });
  });
});

test("secrets reach neither the judge, the cache, the record nor the output", async () => {
  const project = installed({ ".env": "SHOP_TOKEN=hunter2-secret\n" });
  const { value, stdout, stderr } = await project.script(`
    const echo = (prompt) => asked.push(prompt) && { reason: "I know hunter2-secret", score: 0 };
    const failing = () => { throw new Error("refused hunter2-secret"); };
    const cases = [single("Use hunter2-secret", { mcpToolsCalled: [call("got hunter2-secret")] })];
    await evaluate(cases, [new MCPUseMetric({ model: echo, verboseMode: true })]);
    console.log(await evaluate(cases, [new MCPUseMetric({ model: failing })]).catch((error) => error));
    return asked;`);
  const stored = readdirSync(project.path(".mcp-eval"), { recursive: true }).filter((name) => name.endsWith(".json"));
  const texts = [...value, stdout, stderr, ...stored.map((name) => project.read(`.mcp-eval/${name}`))];
  expect(texts).toHaveLength(5);
  for (const text of texts) {
    expect(text).toContain("***");
    expect(text).not.toContain("hunter2");
  }
});

test("model is a bare OpenAI name, provider/name, the long form or an AI SDK model", async () => {
  const provider = await startProvider(() => ({ json: scored(0.8) }));
  const { value } = await installed().script(
    `const { createAnthropic } = await import("@ai-sdk/anthropic");
    const own = createAnthropic({ baseURL: ${JSON.stringify(provider.url)}, apiKey: "own-key" })("claude-own");
    const scores = [];
    for (const model of [undefined, "gpt-4.1", "anthropic/claude-sonnet-4-5", "google/gemini-2.5-flash", ${JSON.stringify(provider.model)}, own]) {
      scores.push(await new MCPUseMetric({ model }).measure(single("a")));
    }
    return scores;`,
    provider.env,
  );
  expect(value).toEqual(Array(6).fill(0.8));
  expect(provider.requests.map(({ key, body }) => [key, body.model])).toEqual([
    ["openai-test-key", "gpt-5.4"],
    ["openai-test-key", "gpt-4.1"],
    ["anthropic-test-key", "claude-sonnet-4-5"],
    ["google-test-key", undefined],
    [undefined, "stand-in"],
    ["own-key", "claude-own"],
  ]);
});
