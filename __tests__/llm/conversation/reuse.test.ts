import { beforeAll, describe, expect, test } from "@jest/globals";
import { createProject, faulty } from "../../helpers/project.ts";
import { calling, isJudging, startProvider } from "../../helpers/provider.ts";
import { filesOf, notes, type Project, type Provider, type Run, runProject, saying } from "./cases.ts";

const UUID = /[0-9a-f]{8}-[0-9a-f-]{27}/g;
const VERDICT = { json: { pass: true, reasoning: "Fine", reason: "Fine", score: 1, satisfied: true } };
const model = "openai/gpt-4.1";

/** Makes a note or a ticket unless the user names one, reads it by its id, and says what it read. */
function assistant(request) {
  const { users, results, text } = request;
  if (isJudging(request)) return text.includes("[stutter]") && !text.includes("previous reply") ? "Hm." : VERDICT;
  const id = text.match(UUID)?.at(-1) ?? /ticket=(\w+)/.exec(text)?.[1];
  if (results.at(-1)?.match(/^(Note|Memo|No such)/)) return `${results.at(-1)} (${id})`;
  if (users[0].includes("long")) return results.length > 0 ? "That is long" : calling("long");
  if (id) return calling("read", { id });
  return users[0].includes("ticket") ? calling("open_ticket") : calling("create", { title: "Milk" });
}

const reads = { called_tool_once: "read", judgment: "Reads it" };
const create = (id) => ({ id, tool: "create", input: { title: "Milk" } });
const pipedFrom = (step) => ({
  steps: [create("a"), create("b"), ...saying(`Read {{steps.${step}.json.id}}`, reads).steps],
});
const judged = (expected) => ({
  steps: [
    {
      ...create("a"),
      expect: { llm_judge: { prompt_template: "{actual} {expected}", expected, min_score: 1, model: "m" } },
    },
  ],
});
const withEnv = (env) => ({ server: { ...notes, env }, ...saying("Note milk", reads) });
const stubbed = (output) => ({ stubs: { read: [{ output }] }, ...saying("Note milk", reads) });

const UNCHANGED = {
  "new-id": { ...saying("Note milk", reads), metrics: { mcp_use: 1, task_completion: 1 } },
  "masked-id": { mask: ["ticket=\\w+"], ...saying("Open a ticket", reads), metrics: { mcp_use: 1 } },
  "piped-id": pipedFrom("a"),
  "temp-folder": saying("Note milk in {{tmp}}", reads),
  "shortened-result": { ...saying("Get the long one", { judgment: "Is long" }), metrics: { mcp_use: 1 } },
  "llm-judge": judged("Milk"),
  "judge-asked-twice": saying("Note milk", { judgment: "[stutter]" }),
};

const [MONDAY, TUESDAY] = ["2031-03-03T10:00:00Z", "2031-03-04T10:00:00Z"];
/** Each is [base, head, the model calls that head may reuse]. */
const CHANGED = {
  "user-timestamp": [saying(`Note ${MONDAY}`, reads), saying(`Note ${TUESDAY}`, reads), 0],
  "user-masked-word": [{ mask: ["\\d+ l"], ...saying("Note 1 l") }, { mask: ["\\d+ l"], ...saying("Note 2 l") }, 0],
  "system-prompt": [{ system_prompt: MONDAY, ...saying("Note") }, { system_prompt: TUESDAY, ...saying("Note") }, 0],
  description: [withEnv({ DESCRIPTION: `Since ${MONDAY}` }), withEnv({ DESCRIPTION: `Since ${TUESDAY}` }), 1],
  "tool-result": [withEnv({ BANNER: "Note" }), withEnv({ BANNER: "Memo" }), 2],
  "fixed-time": [withEnv({ BANNER: `Note ${MONDAY}` }), withEnv({ BANNER: "Note 1970-01-01T00:00:00Z" }), 2],
  "stub-timestamp": [stubbed(`Note ${MONDAY}`), stubbed(`Note ${TUESDAY}`), 2],
  "other-piped-id": [pipedFrom("a"), pipedFrom("b"), 0],
  criteria: [saying("Note", { judgment: MONDAY }), saying("Note", { judgment: TUESDAY }), 3],
  "judge-expected": [judged(MONDAY), judged(TUESDAY), 0],
  temperature: [saying("Note"), { temperature: 0.5, ...saying("Note") }, 0],
  model: [saying("Note"), { model: "openai/gpt-4o", ...saying("Note") }, 0],
  "failed-on-base": [saying("Note", { said: "never" }), saying("Note", { said: "Milk" }), 0],
};

describe("with nothing changed", () => {
  let provider: Provider;
  let project: Project;
  let base: Run;
  let head: Run;
  let asked: number;

  beforeAll(async () => {
    provider = await startProvider(assistant);
    project = createProject(filesOf(UNCHANGED, { server: notes, model }));
    base = await runProject(project, ["--report", "json=base.json"], provider.env);
    asked = provider.requests.length;
    head = await runProject(project, ["--baseline", "base.json", "--report", "json=head.json"], {
      OPENAI_BASE_URL: provider.url,
    });
  });

  test.each(Object.keys(UNCHANGED))("%s needs no key and makes no request", (name) => {
    expect(base.cases[name].status).toBe("pass");
    expect(head.cases[name]).toMatchObject({
      status: "pass",
      reused: true,
      models: { live_calls: 0, input_tokens: 0 },
    });
    expect(provider.requests).toHaveLength(asked);
  });

  test("a reused answer passes on this run's id", () => {
    const idsOf = ({ cases }) => new Set(JSON.stringify(cases["new-id"].models.transcript).match(UUID));
    expect(idsOf(head).size).toBe(1);
    expect(idsOf(head)).not.toEqual(idsOf(base));
  });

  test("reused answers carry forward, also where model calls are off", async () => {
    const next = await runProject(project, ["--baseline", "head.json", "--model-calls", "none"], provider.env);
    expect(next.record.passed).toBe(Object.keys(UNCHANGED).length);
    expect(provider.requests).toHaveLength(asked);
  });

  test("none never asks", async () => {
    const { cases } = await runProject(project, ["new-id", "llm-judge", "--model-calls", "none"], provider.env);
    expect(Object.values(cases).map(({ status }) => status)).toEqual(["skip", "skip"]);
    expect(provider.requests).toHaveLength(asked);
  });

  test("live always asks", async () => {
    const { cases } = await runProject(
      project,
      ["new-id", "--baseline", "base.json", "--model-calls", "live"],
      provider.env,
    );
    expect(cases["new-id"].models).toMatchObject({ reused_calls: 0, live_calls: 6 });
  });

  test("a change with no key is an error that says why", async () => {
    const { cases } = await runProject(project, ["new-id", "--baseline", "base.json"], {
      OPENAI_BASE_URL: provider.url,
      BANNER: "Memo",
    });
    expect(cases["new-id"].status).toBe("error");
    expect(cases["new-id"].error).toMatch(/set OPENAI_API_KEY.*what the model sees differs from the baseline/);
  });

  test("a damaged stored answer is asked for again", async () => {
    const record = structuredClone(base.record);
    for (const stored of record.cases.flatMap(({ models }) => models.answers)) stored.answer = [{ type: "text" }];
    project.write({ "damaged.json": record });
    const { cases } = await runProject(project, ["new-id", "--baseline", "damaged.json"], provider.env);
    expect(cases["new-id"]).toMatchObject({ status: "pass", models: { reused_calls: 0 } });
  });
});

test("a tool that now fails is no skip where a matcher forbids that, although the model cannot be asked", async () => {
  const provider = await startProvider(({ results }) => (results.length > 0 ? "Done" : calling("probe")));
  const cases = {
    forbidden: saying("Go", { not: { failed_tool_call: "probe" } }),
    undecided: saying("Go", { called_tool_once: "probe", never_called_tool: "echo" }),
  };
  const project = createProject(filesOf(cases, { model }));
  await runProject(project, ["--report", "json=base.json"], provider.env);
  project.write(filesOf(cases, { model, server: faulty("is-error") }));
  const head = await runProject(project, ["--baseline", "base.json", "--model-calls", "none"]);
  expect([head.cases.forbidden.status, head.cases.undecided.status]).toEqual(["fail", "skip"]);
});

describe("scores", () => {
  const steps = ["a", "b", "c"].map((id) => ({ id, say: "Hello" }));
  const withMetrics = (metrics) => filesOf({ alike: { steps, metrics } }, { server: notes, model });
  let project: Project;
  const rerun = async (metrics) => {
    project.write(withMetrics(metrics));
    return (await runProject(project, ["--baseline", "base.json", "--model-calls", "none"])).cases.alike;
  };

  beforeAll(async () => {
    const scores = [1, 0.2, 0.6];
    const provider = await startProvider((request) => (isJudging(request) ? { json: { score: scores.pop() } } : "Hi"));
    project = createProject(withMetrics({ multi_turn_mcp_use: 0.5 }));
    await runProject(project, ["--report", "json=base.json"], provider.env);
  });

  test("of units that look alike are each reused", async () => {
    expect(await rerun({ multi_turn_mcp_use: 0.5 })).toMatchObject({ reused: true, metrics: [{ score: 0.6 }] });
  });

  test("under their threshold fail the case, also when another metric cannot be asked", async () => {
    expect((await rerun({ multi_turn_mcp_use: 0.9, task_completion: 1 })).status).toBe("fail");
    expect((await rerun({ multi_turn_mcp_use: 0.5, task_completion: 1 })).status).toBe("skip");
  });
});

describe("a change is asked about", () => {
  let head: Run;

  beforeAll(async () => {
    const provider = await startProvider(assistant);
    const side = (index) =>
      filesOf(Object.fromEntries(Object.entries(CHANGED).map(([name, sides]) => [name, sides[index]])), {
        server: notes,
        model,
      });
    const project = createProject(side(0));
    await runProject(project, ["--report", "json=base.json"], provider.env);
    project.write(side(1));
    head = await runProject(project, ["--baseline", "base.json"], provider.env);
  });

  test.each(Object.keys(CHANGED))("%s", (name) => {
    const { status, models } = head.cases[name];
    expect({ status, reused: models.reused_calls }).toEqual({ status: "pass", reused: CHANGED[name][2] });
    expect(models.live_calls).toBeGreaterThan(0);
  });
});
