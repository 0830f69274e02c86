import { describe, expect, test } from "@jest/globals";
import { createProject, faulty } from "../../helpers/project.ts";
import { calling, isJudging, startProvider } from "../../helpers/provider.ts";
import { assistant, called, conversation, scored, single, user } from "./cases.ts";

/** A provider whose assistant calls `probe` once a message, and whose judge gives `judge.score`. */
async function standIn() {
  const judge = { score: 1, satisfied: true };
  const provider = await startProvider((request) => {
    if (!isJudging(request)) return request.results.length < request.users.length ? calling("probe") : "It works.";
    const reply = request.text.includes('"satisfied"')
      ? { reason: "As asked.", satisfied: judge.satisfied }
      : scored(judge.score, "Judged so.");
    return { json: reply };
  });
  return { judge, model: provider.model, judged: () => provider.requests.filter(isJudging) };
}

describe("metrics on a conversation", () => {
  test("scores what the model did, and reuses the scores when nothing changed", async () => {
    const { model, judged } = await standIn();
    const metrics = { mcp_use: 0.7, multi_turn_mcp_use: null, task_completion: { threshold: 0.8, strict: true } };
    const steps = [
      { id: "one", say: "Probe it" },
      { id: "two", say: "Again" },
    ];
    const project = createProject({ "evals/chat.yaml": { name: "chat", server: faulty(), model, steps, metrics } });
    const { status, record } = await project.run();
    expect(record.cases[0].metrics).toMatchObject([
      { name: "mcp_use", score: 1, threshold: 0.7, passed: true, reason: "Judged so." },
      { name: "multi_turn_mcp_use", score: 1, threshold: null, passed: true },
      { name: "task_completion", score: 1, threshold: 1, passed: true },
    ]);
    expect(status).toBe(0);
    expect(judged()).toHaveLength(1 + 2 + 2);
    expect(judged().filter(({ text }) => text.includes('tool "probe" on'))).toHaveLength(3);

    const again = await project.run(["--baseline", record.run_id]);
    expect(again.record.cases[0]).toMatchObject({ reused: true, metrics: record.cases[0].metrics });
    expect(judged()).toHaveLength(5);
  });
});

describe("a recorded transcript", () => {
  const fixture = (judge_model, metrics) => ({ name: "recorded", transcript: "chat.json", judge_model, metrics });

  test("a move above the threshold is shown and does not gate; a score under it fails", async () => {
    const { judge, model } = await standIn();
    const project = createProject({ "evals/a.yaml": fixture(model, { mcp_use: 0.7 }), "chat.json": single() });
    judge.score = 0.95;
    const base = (await project.run()).record;
    expect(base.cases[0]).toMatchObject({ status: "pass", mode: "transcript" });
    const compared = ["run", "--baseline", base.run_id, "--model-calls", "live", "--format", "markdown"];

    judge.score = 0.75;
    const moved = await project.cli([...compared, "--fail-on", "regression,changed"]);
    expect(moved.stdout).toMatch(/0\.75.*0\.95/);
    expect(moved.status).toBe(0);

    judge.score = 0.65;
    const under = await project.cli(compared);
    expect(under.stdout).toMatch(/regress/i);
    expect(under.stdout).toContain("Judged so.");
    expect(under.status).toBe(1);
  });

  test("may have only score-only metrics, and its secrets reach neither the judge nor the record", async () => {
    const { judge, model, judged } = await standIn();
    const chat = conversation(
      user("Log in"),
      assistant("Done.", called("search", { key: "hunter2-secret" }, "hunter2-secret")),
    );
    const project = createProject({ "evals/a.yaml": fixture(model, { task_completion: null }), "chat.json": chat });
    judge.satisfied = false;
    const { status, record, stdout } = await project.run([], { SHOP_TOKEN: "hunter2-secret" });
    expect([status, record.cases[0].metrics[0].score]).toEqual([0, 0]);
    expect(judged()[0].text).toContain('{"key":"***"}');
    expect(judged()[0].text + stdout).not.toContain("hunter2");
  });

  test.each([
    ["a score out of range", single(), 5, "no usable verdict"],
    ["a missing field", single({ actualOutput: undefined }), 1, "actual_output is missing"],
    ["no unit", conversation(user("Hello?")), 1, "nothing to score"],
  ])("%s is an error, even without a threshold", async (_name, chat, score, message) => {
    const { judge, model } = await standIn();
    judge.score = score;
    const { status, record } = await createProject({
      "evals/a.yaml": fixture(model, { mcp_use: null }),
      "chat.json": chat,
    }).run();
    expect(record.cases[0]).toMatchObject({ status: "error", error: expect.stringContaining(message) });
    expect(status).toBe(1);
  });
});
