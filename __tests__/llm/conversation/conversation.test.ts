import { beforeAll, describe, expect, test } from "@jest/globals";
import { createProject, faulty } from "../../helpers/project.ts";
import { calling, isJudging, startProvider } from "../../helpers/provider.ts";
import { filesOf, messagesOf, notes, type Provider, type Run, runCases, runProject, saying } from "./cases.ts";

/** The user's words are the script: a JSON list of the replies to that turn. */
const scripted = (replies, expect) => saying(JSON.stringify(replies), expect);
function follow({ body: { messages } }) {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const step = messages.slice(asked).filter(({ role }) => role === "assistant").length;
  const replies = JSON.parse(messages[asked].content);
  return replies[step] ?? replies.at(-1);
}

describe("a conversation", () => {
  const echoes = [{ text: "One moment.", ...calling("echo", { a: 1, b: [2] }) }, calling("probe"), "All  DONE"];
  const looping = [calling("echo")];
  const stubs = {
    echo: [
      { when: { to: "LIS" }, output: { flights: [] } },
      { when: { to: "OPO" }, output: null },
    ],
  };
  const piped = (value, expect) => ({
    steps: [{ id: "a", tool: "echo", input: { value } }, ...scripted(["Order 42"], expect).steps],
  });
  const VALUE = "{{steps.a.json.value}}";
  const fixtures = {
    "piped-number": piped(42, { said: VALUE }),
    "piped-other-number": piped(43, { said: VALUE }),
    "piped-blank": piped("", { said: VALUE }),
    "piped-list": piped([], { never_called_tool: VALUE }),
    "piped-object": piped({ id: 1 }, { said: VALUE }),
    "piped-regex": piped(".*", { said: { matches: VALUE } }),
    "all-pass": {
      server: faulty("is-error"),
      ...scripted(echoes, {
        called_tool_with: [
          { tool: "echo", args: { a: 1 } },
          { tool: "echo", args: { b: [2] } },
        ],
        called_tool_once: ["echo", { tool: "echo", args: { a: 1 } }],
        failed_tool_call: "probe",
        called_tools_in_order: ["echo"],
        said: ["all done", { matches: "^One" }],
        not: { called_no_tools: true, never_called_tool: "probe", said: ["sorry", "oops"], called_tool_once: "probe" },
      }),
    },
    "each-negated-alone": scripted(echoes, { not: { said: ["sorry", "done"] } }),
    "wrong-call": scripted(echoes, { called_tool_with: { tool: "echo", args: { a: "1" } } }),
    malformed: scripted([calling("echo", '{"a": '), calling("ecko"), calling("echo", ""), "Done"], {
      failed_tool_call: "echo",
      called_tool_once: "echo",
    }),
    crash: { server: faulty("crash-mid-call"), ...scripted([calling("probe"), "Done"], { failed_tool_call: "probe" }) },
    hang: { server: faulty("hang-mid-call"), steps: [{ ...scripted([calling("probe")]).steps[0], timeout: 1500 }] },
    "refused-call": {
      server: faulty("jsonrpc-error"),
      ...scripted([calling("probe"), "Done"], { failed_tool_call: "probe" }),
    },
    "unknown-in-matcher": saying("never asked", { not: { called_tool_once: "ecko" } }),
    "unknown-in-stub": { stubs: { absent: [{ output: "x" }] }, ...saying("never asked") },
    stubs: {
      stubs,
      ...scripted([{ calls: ["LIS", "OPO", "FAO"].map((to) => ({ name: "echo", args: { to } })) }, "Done"]),
    },
    limit: { max_steps: 2, ...scripted(looping, { called_tool_with: { tool: "echo", args: {} } }) },
    "limit-and-absence": scripted(looping, { never_called_tool: "probe" }),
    "two-servers": {
      server: [faulty(), notes],
      steps: [
        { id: "one", say: JSON.stringify([calling("echo"), "First"]) },
        {
          id: "two",
          say: JSON.stringify([calling("create"), "Second"]),
          expect: { called_tools_in_order: ["echo", "create"] },
        },
        { id: "piped", tool: "echo", input: { said: "{{steps.two.output}}" }, expect: { output_contains: "Second" } },
      ],
    },
    "plain-step": {
      steps: [
        { id: "seed", tool: "echo", input: { seeded: "by the fixture" } },
        ...scripted(["Seen"], { called_tool_once: "echo" }).steps,
      ],
    },
  };
  let provider: Provider;
  let cases: Run["cases"];
  let stderr: string;

  beforeAll(async () => {
    provider = await startProvider(follow);
    ({ cases, stderr } = await runCases(fixtures, { model: provider.model }));
  });

  test("passes every matcher that holds, in each of its forms", () => {
    expect(cases["all-pass"].status).toBe("pass");
    expect(cases["all-pass"].steps[0].assertions).toHaveLength(13);
    expect(cases["all-pass"].steps[0].output).toBe("One moment.\nAll  DONE");
  });

  test.each([
    ["piped-number", "pass"],
    ["piped-other-number", "fail"],
    ["piped-blank", "error"],
    ["piped-list", "error"],
    ["piped-object", "error"],
    ["piped-regex", "error"],
  ])("checks what a placeholder gave a matcher: %s is a %s", (name, status) => {
    expect(cases[name].status).toBe(status);
  });

  test("negates each item on its own", () => {
    expect(cases["each-negated-alone"].steps[0].assertions.map(({ passed }) => passed)).toEqual([true, false]);
  });

  test("lists every call in a failure", () => {
    expect(messagesOf(cases["wrong-call"])).toEqual([
      'Expected the model to call "echo" with {"a":"1"}.\nCalls made:\n  1. echo {"a":1,"b":[2]}\n  2. probe {}',
    ]);
  });

  test("goes on after malformed arguments and an invented tool", () => {
    expect(cases.malformed.status).toBe("pass");
    expect(cases.malformed.models.transcript.flatMap(({ call }) => (call ? [call.failed] : []))).toEqual([
      'The arguments are not a JSON object: {"a": ',
      'There is no tool named "ecko"',
      undefined,
    ]);
  });

  test("takes a refusal for a failed call, and a crash or timeout for an error", () => {
    expect(cases["refused-call"].status).toBe("pass");
    expect(cases.crash).toMatchObject({ status: "error", error: expect.stringContaining("7") });
    expect(cases.hang).toMatchObject({ status: "error", error: "The conversation timed out after 1500 ms" });
  });

  test("is an error, before any model call, when a matcher or stub names a tool that is not there", () => {
    expect(cases["unknown-in-matcher"].error).toMatch(/called_tool_once names the tool "ecko".*Did you mean "echo"/);
    expect(cases["unknown-in-stub"].error).toMatch(/A stub names the tool "absent".*echo, probe/);
    expect(provider.requests.filter(({ text }) => text.includes("never asked"))).toEqual([]);
  });

  test("lets the real tool answer when no stub matches", () => {
    const calls = cases.stubs.models.transcript.filter(({ role }) => role === "tool");
    expect(calls.map(({ call, result }) => [call.stubbed, result])).toEqual([
      [true, '{"flights":[]}'],
      [true, "null"],
      [undefined, '{"to":"FAO"}'],
    ]);
  });

  test("reports max_steps, and proves no absence once it was stopped there", () => {
    expect(cases.limit).toMatchObject({ status: "pass", models: { live_calls: 2 } });
    expect(stderr).toContain("limit: The model was stopped at max_steps (2)");
    expect(cases["limit-and-absence"]).toMatchObject({ status: "fail", models: { live_calls: 8 } });
    expect(messagesOf(cases["limit-and-absence"])[0]).toContain("max_steps (8)");
  });

  test("keeps its history over turns, with the tools of two servers", () => {
    expect(cases["two-servers"].status).toBe("pass");
    const last = provider.requests.findLast(({ tools }) => tools.includes("create"));
    expect(last.tools).toEqual(expect.arrayContaining(["echo", "create"]));
    expect(last.results).toHaveLength(2);
  });

  test("tells the model of a plain step, and does not credit it with the call", () => {
    expect(provider.requests.some(({ text }) => text.includes('{"seeded":"by the fixture"}'))).toBe(true);
    expect(messagesOf(cases["plain-step"]).at(-1)).toContain("No tool was called.");
  });
});

test("repeat counts k of n, and each trial reuses its own answer", async () => {
  const provider = await startProvider(["yes", "no", "yes"]);
  const fields = { model: provider.model, repeat: 3, min_passes: 2 };
  const project = createProject(filesOf({ flaky: saying("Well?", { said: "yes" }) }, fields));
  const trials = { passed: 2, total: 3, required: 2 };
  expect((await runProject(project, ["--report", "json=base.json"])).cases.flaky).toMatchObject({
    status: "pass",
    trials,
  });
  expect((await runProject(project, ["--baseline", "base.json"])).cases.flaky).toMatchObject({ reused: true, trials });
});

test("matchers see a secret, and no judge, record or log does", async () => {
  const secret = 'hunter2"hunter2-9f8e7d6c';
  const provider = await startProvider((request) => {
    if (isJudging(request)) return { json: { pass: true, reasoning: "Fine", satisfied: true, score: 1 } };
    const token = request.results[0]?.replace("token=", "");
    return [calling("probe"), calling("echo", { token }), `It is ${token}`][request.results.length];
  });
  const llm_judge = { prompt_template: "Rate {actual}", min_score: 0.5, model: "m" };
  const steps = [
    ...saying("Go", { said: { matches: 'hunter\\d"hunter\\d-9f8e' }, judgment: "Is helpful" }).steps,
    { id: "plain", tool: "probe", expect: { llm_judge } },
  ];
  const fixture = { server: faulty("echoes-secret"), model: provider.model, steps, metrics: { task_completion: 1 } };
  const run = await runCases({ secret: fixture }, {}, { ...provider.env, SECRET_TOKEN: secret });
  expect(run.cases.secret.status).toBe("pass");
  const judged = provider.requests.filter(isJudging);
  expect(judged).toHaveLength(3);
  expect(JSON.stringify(judged) + run.stdout + run.stderr).not.toContain("hunter2");
  expect(run.stderr).toContain("holds a secret, so it is not stored");
});
