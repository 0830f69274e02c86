import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { createProject, faulty } from "../../helpers/project.ts";
import { connect, simulated } from "./clients.ts";

const CONFIG = { "mcp-eval.yaml": { servers: { probe: faulty() } } };

test("create_test_case keeps every field", async () => {
  const project = createProject({ ...CONFIG, "evals/_data/a.txt": "a" });
  const { call, seen } = await connect(project);
  const written = {
    name: "all: of it",
    description: "two\nlines # no comment",
    server: "probe",
    known_failure: "not yet",
    mask: ["id_\\d+"],
    upstream: [{ when: "GET /a", reply: { file: "evals/_data/a.txt" } }],
    roots: ["{{tmp}}", "{{tmp}}/docs"],
    steps: [
      {
        id: "1",
        tool: "echo",
        description: "first",
        timeout: 5000,
        elicit: { action: "decline" },
        input: { nested: [{ yes: "no", none: null }] },
        expect: {
          output_not_contains: "x",
          output_matches: "^\\{",
          llm_judge: { prompt_template: "Score {actual}", min_score: 0.5, model: "m" },
        },
      },
    ],
  };
  expect((await call("create_test_case", written)).data).toMatchObject({
    path: "evals/all__of_it.yaml",
    step_count: 1,
  });
  expect(parse(project.read("evals/all__of_it.yaml"))).toEqual(written);
  expect(seen.notifications).toMatchObject([{ method: "notifications/resources/list_changed" }]);
});

test("awkward values reach the server as they were given", async () => {
  const { call } = await connect(createProject(CONFIG));
  const texts = ["007", "1e3", "null", "*a", "!tag", " edge ", "a\r\nb\n", "\n---\nserver: x", "\u0000😀", ""];
  const input = { texts, "<<": { merged: false }, "1": 1.5 };
  const steps = [{ id: "echo", tool: "echo", input }];
  expect(await call("create_test_case", { name: "a", server: "probe", steps })).toMatchObject({ isError: false });
  expect(JSON.parse((await call("run_case", { name: "a" })).data.cases[0].steps[0].output)).toEqual(input);
});

test("create_test_case writes nothing that is invalid or chooses what runs", async () => {
  const project = createProject(CONFIG);
  const { call } = await connect(project);
  const step = { id: "a", tool: "probe" };
  for (const [fields, message] of [
    [{ steps: [] }, "steps"],
    [{ steps: [step, step] }, "already used"],
    [{ steps: [{ ...step, expect: { output_contain: "x" } }] }, 'Did you mean "output_contains"'],
    [{ steps: [{ ...step, input: { id: "{{steps.b.output}}" } }] }, "comes earlier"],
    [{ steps: [{ ...step, server: { command: "node" } }] }, '"server"'],
    [{ server: "node server.js" }, "No server is named"],
    [{ server: { command: "node" } }, "cannot choose a command"],
    [{ server: [{ url: "http://localhost/mcp" }] }, "cannot choose a command"],
    [{ model: { provider: "openai", name: "m", base_url: "http://localhost" } }, "cannot choose a model's address"],
    [{ judge_model: { provider: "openai", name: "m" } }, "cannot choose a model's address"],
    [{ transcript: "mcp-eval.yaml" }, "transcript"],
    [{ files: { "index.js": "" } }, "files"],
    [{ server: "probe", upstream: "other.har" }, "is not in evals"],
    [{ server: "probe", upstream: [{ when: "GET /", reply: [{ file: "mcp-eval.yaml" }] }] }, "is not in evals"],
    [{ server: "probe", upstream: [{ when: "GET /", reply: { file: "{{tmp}}/../evals/a" } }] }, "is not in evals"],
    [{ server: "probe", roots: ["evals"] }, "no root but"],
    [{ server: "probe", roots: ["{{tmp}}/.."] }, "no root but"],
    [{ server: "probe", each: [{ at: "." }], roots: ["{{row.at}}"] }, "no root but"],
    [{ "<<": { server: { command: "node" } } }, "<<"],
  ]) {
    const result = await call("create_test_case", { name: "a", steps: [step], ...fields });
    expect([fields, result]).toMatchObject([fields, { isError: true, text: expect.stringContaining(message) }]);
  }
  expect(readdirSync(project.dir)).toEqual(["mcp-eval.yaml"]);
});

test("nothing is replaced, and nothing is written outside the fixtures folder", async () => {
  const project = createProject({ "evals/deep/other.yaml": simulated("taken"), "evals/data.yaml": "rows: []\n" });
  const { call } = await connect(project);
  expect((await call("create_test_case", simulated("taken"))).text).toContain("used by evals/deep/other.yaml");
  expect((await call("scaffold_fixture", { name: "data", tool_names: ["a"] })).text).toContain("never overwritten");
  expect(project.read("evals/data.yaml")).toBe("rows: []\n");
  expect((await call("create_test_case", simulated("../../up"))).data.path).toBe("evals/______up.yaml");

  const race = await Promise.all(["1", "2", "3"].map((output) => call("create_test_case", simulated("raced", output))));
  expect(race.filter(({ isError }) => !isError)).toHaveLength(1);

  project.write({ "kept.yaml": "rows: []\n" });
  symlinkSync(project.path("kept.yaml"), project.path("evals/linked.yaml"));
  expect((await call("create_test_case", simulated("linked"))).isError).toBe(true);
  symlinkSync(project.path("made.yaml"), project.path("evals/dangling.yaml"));
  expect((await call("create_test_case", simulated("dangling"))).isError).toBe(true);
  expect([project.read("kept.yaml"), existsSync(project.path("made.yaml"))]).toEqual(["rows: []\n", false]);
});

test("a scaffold passes nothing until it is filled in, and its examples are valid", async () => {
  const project = createProject(CONFIG);
  const { call } = await connect(project);
  const { data } = await call("scaffold_fixture", { name: "later", tool_names: ["probe", "a.b\nc"], server: "probe" });
  expect(data.steps.map(({ id }) => id)).toEqual(["step_1_probe", "step_2_a_b_c"]);
  expect(await call("run_suite")).toMatchObject({ isError: true, text: expect.stringContaining("only drafts") });

  const filled = project
    .read(data.path)
    .replace(/^draft:.*\n/m, "")
    .replaceAll("  # ", "  ");
  project.write({ [data.path]: filled });
  const [first, second] = (await call("run_suite")).data.cases[0].steps;
  expect([first.assertions.length, second.tool]).toEqual([3, "a.b\nc"]);
});

test("the prompt's example is a valid case", async () => {
  const { call, client } = await connect(createProject({ "mcp-eval.yaml": { servers: { notes: faulty() } } }));
  const { messages } = await client.getPrompt({ name: "write-test-case", arguments: { fixture_description: "notes" } });
  const example = parse(/```yaml\n([^`]+)```/.exec(messages[0].content.text)[1]);
  expect((await call("create_test_case", example)).data.step_count).toBe(3);
  const ref = { type: "ref/resource", uri: "eval://{fixture_name}" };
  const { completion } = await client.complete({ ref, argument: { name: "fixture_name", value: "note" } });
  expect(completion.values).toEqual([example.name]);
});
