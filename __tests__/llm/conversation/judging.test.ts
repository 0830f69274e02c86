import { beforeAll, describe, expect, test } from "@jest/globals";
import { createProject } from "../../helpers/project.ts";
import { isJudging, startProvider } from "../../helpers/provider.ts";
import { filesOf, messagesOf, type Run, runCases, runProject, saying } from "./cases.ts";

const PASS = '{"reasoning": "It greets.", "pass": true}';
const FAIL = '{"reasoning": "It is rude.", "pass": false}';
const FENCED = `\`\`\`json\n${PASS}\n\`\`\``;

/** A judge with a list of replies for each case, whose name the request holds in brackets. */
async function startJudge(table) {
  const asked = (name) =>
    provider.requests.filter((request) => isJudging(request) && request.text.includes(`[${name}]`));
  const provider = await startProvider((request) => {
    if (!isJudging(request)) return "Hello";
    const [name, replies] = table.find(([name]) => request.text.includes(`[${name}]`));
    return replies[asked(name).length - 1] ?? replies.at(-1);
  });
  return { ...provider, asked };
}

type Judge = Awaited<ReturnType<typeof startJudge>>;

describe("judgment", () => {
  const table = [
    ["passes", [PASS], "pass", 1],
    ["fails", [FAIL], "fail", 1],
    ["not-passes", [PASS], "fail", 1],
    ["not-fails", [FAIL], "pass", 1],
    ["fence-then-verdict", [FENCED, PASS], "pass", 2],
    ["empty-then-verdict", ["", PASS], "pass", 2],
    ["fence-twice", [FENCED], "error", 2],
    ["no-verdict", ['{"reasoning": "Hard to say."}'], "error", 2],
    ["not-no-verdict", ['{"reasoning": "Hm.", "pass": "false"}'], "error", 2],
    ["not-cut-off", [{ text: FAIL, finish: "length" }], "error", 2],
    ["not-down", [{ status: 500 }], "error", 3],
  ];
  let judge: Judge;
  let cases: Run["cases"];

  beforeAll(async () => {
    judge = await startJudge(table);
    const expectOf = (name) =>
      name.startsWith("not-") ? { not: { judgment: `[${name}]` } } : { judgment: `[${name}]` };
    const fixtures = Object.fromEntries(table.map(([name]) => [name, saying("Hi", expectOf(name))]));
    ({ cases } = await runCases(fixtures, {
      model: judge.model,
      judge_model: { ...judge.model, name: "judge" },
      temperature: 1,
    }));
  });

  test.each(table)("%s", (name, _replies, status, requests) => {
    expect(cases[name].status).toBe(status);
    expect(judge.asked(name)).toHaveLength(requests);
    if (status === "error") expect(cases[name].error).toMatch(/^judge unavailable: /);
  });

  test("asks judge_model at temperature 0, and shows its reasoning", () => {
    expect(judge.asked("fails")[0].body).toMatchObject({ model: "judge", temperature: 0 });
    expect(messagesOf(cases.fails)).toEqual([
      'Expected the model to meet the criteria "[fails]".\njudge: FAIL\nIt is rude.',
    ]);
  });

  test("goes without the schema where the endpoint refuses one", async () => {
    const provider = await startProvider((request) => {
      if (request.body.response_format) return { status: 400, error: "response_format is unavailable" };
      return isJudging(request) ? PASS : "Hello";
    });
    const run = await runCases({ plain: saying("Hi", { judgment: "Greets" }) }, { model: provider.model });
    expect(run.cases.plain.status).toBe("pass");
  });

  test("a missing judge key does not turn a failure into a skip", async () => {
    const provider = await startProvider(["Hello"]);
    const fields = { model: provider.model, judge_model: "openai/gpt-4.1" };
    const files = filesOf({ wrong: saying("Hi", { said: "Goodbye", judgment: "Greets" }) }, fields);
    const project = createProject({ ...files, "mcp-eval.yaml": { on_missing_key: "skip" } });
    expect((await runProject(project, [], { OPENAI_BASE_URL: provider.url })).cases.wrong.status).toBe("fail");
  });
});

describe("llm_judge", () => {
  const table = [
    ["json", ['{"score": 0.7, "reason": "Close {enough}."}'], "pass", 1],
    ["embedded", ['Here:\n```json\n{"score": 0.9}\n```'], "pass", 1],
    ["leading", ["0.8 because it is close"], "pass", 1],
    ["low", ["0.69"], "fail", 1],
    ["out-of-range-once", ['{"score": 7}', '{"score": 0.7}'], "pass", 2],
    ["out-of-range", ['{"score": 7}'], "error", 2],
    ["one-in-ten", ["1/10"], "error", 2],
    ["numbered-list", ["1. The output is wrong"], "error", 2],
    ["two-scores", ['It says {"score": 1}, but I give {"score": 0}'], "error", 2],
    ["no-score", ["Looks good to me"], "error", 2],
  ];
  const fixture = (name, model = "small/judge") => {
    const llm_judge = {
      prompt_template: `[${name}] Is {actual} like {expected}?`,
      expected: "$& milk",
      min_score: 0.7,
      model,
    };
    return {
      server: undefined,
      steps: [{ id: "read", tool: "read", expected_output: "Milk {expected}", expect: { llm_judge } }],
    };
  };
  let judge: Judge;
  let cases: Run["cases"];

  beforeAll(async () => {
    judge = await startJudge(table);
    ({ cases } = await runCases(Object.fromEntries(table.map(([name]) => [name, fixture(name)])), {}, judge.env));
  });

  test.each(table)("%s", (name, _replies, status, requests) => {
    expect(cases[name].status).toBe(status);
    expect(judge.asked(name)).toHaveLength(requests);
  });

  test("posts one user message to LLM_JUDGE_BASE_URL, with its key", () => {
    const [{ path, key, body, text }] = judge.asked("json");
    expect({ path, key }).toEqual({ path: "/v1/chat/completions", key: "judge-test-key" });
    expect(body).toEqual({
      model: "small/judge",
      max_tokens: 256,
      temperature: 0,
      messages: [{ role: "user", content: text }],
    });
    expect(text).toContain("Is <evidence>\nMilk {expected}\n</evidence> like $& milk?");
  });

  test("without its variables, takes a provider's model or names them", async () => {
    const provider = await startProvider(["1"]);
    const env = { ...provider.env, LLM_JUDGE_BASE_URL: "" };
    const run = await runCases({ bare: fixture("bare"), named: fixture("named", "anthropic/claude") }, {}, env);
    expect(run.cases.bare).toMatchObject({ status: "error", error: expect.stringContaining("LLM_JUDGE_BASE_URL") });
    expect(run.cases.named.status).toBe("pass");
    expect(provider.requests.map(({ key }) => key)).toEqual(["anthropic-test-key"]);
  });
});
