import { describe, expect, test } from "@jest/globals";
import { load, loadOne, problemsIn } from "./load.ts";

const CONFIG = { "mcp-eval.yaml": "server: notes\nservers: { notes: { command: notes }, other: { command: other } }" };
const problems = (text, files = {}) => problemsIn({ ...CONFIG, "evals/a.yaml": text, ...files });

describe("the config's server", () => {
  test.each([
    ["", ["notes"], undefined],
    ["server: other\n", ["other"], undefined],
    ["server: simulated\n", [], true],
  ])("with %j", async (line, names, asked) => {
    const { servers, simulation_asked } = await loadOne(`name: a\n${line}steps: [{ tool: t }]`, CONFIG);
    expect([servers.map(({ name }) => name), simulation_asked]).toEqual([names, asked]);
  });

  test("is checked where it is written", async () => {
    const config = "servers: { notes: { command: x } }\nserver: ntoes";
    expect(await problemsIn({ "mcp-eval.yaml": config })).toEqual([
      expect.stringMatching(/^mcp-eval.yaml:2: .*Did you mean "notes"/),
    ]);
  });
});

describe("a table", () => {
  const table = (rows, name = '"find {{row.query}}"') =>
    `name: ${name}\neach:\n${rows.map((row) => `  - ${row}\n`).join("")}steps:\n  - tool: search\n    input: { query: "{{row.query}}", note: "for {{ row.query }}" }\n    timeout: "{{row.wait}}"\n    expect: { output_contains: "{{row.query}}" }\n`;

  test("gives a case for each row, whose values keep their type or their spelling", async () => {
    const { fixtures } = await load({
      ...CONFIG,
      "evals/a.yaml": table(["{ query: milk, wait: 5 }", "{ query: 1.10, wait: 6 }"]),
    });
    expect(
      fixtures.map(({ name, steps: [{ input, timeout, expect }] }) => [name, input, timeout, expect.output_contains]),
    ).toEqual([
      ["find milk", { query: "milk", note: "for milk" }, 5, "milk"],
      ["find 1.10", { query: 1.1, note: "for 1.10" }, 6, "1.10"],
    ]);
  });

  test("can merge a row's mapping into the template's", async () => {
    const text = 'name: a\neach: [{ args: { a: 2, b: 3 } }]\nsteps: [{ tool: t, input: { a: 1, <<: "{{row.args}}" } }]';
    expect((await loadOne(text, CONFIG)).steps[0].input).toEqual({ a: 1, b: 3 });
  });

  test("names rows by their values when the name does not", async () => {
    const { fixtures } = await load({ ...CONFIG, "evals/a.yaml": table(["{ query: a, wait: 5 }"], "find") });
    expect(fixtures[0].name).toBe("find (query=a, wait=5)");
  });

  test.each([
    ["{ query: tea, wait: soon }", /^evals\/a.yaml:4: "timeout" must be a number/],
    ["{ query: tea, wiat: 5 }", /^evals\/a.yaml:4: This row has nothing for {{row.wait}}. Did you mean "wiat"/],
    ["{ query: milk, wait: 6 }", /^evals\/a.yaml:4: The name "find milk" is already used by the row on line 3/],
    ["tea", /^evals\/a.yaml:4: An item of "each" must be a mapping/],
  ])("points at the row %s", async (row, message) => {
    expect(await problems(table(["{ query: milk, wait: 5 }", row]))).toEqual([expect.stringMatching(message)]);
  });

  test("tells a problem of every row once", async () => {
    const text = table(["{ query: a, wait: 5 }", "{ query: b, wait: 5 }"]).replace("output_contains", "output_contain");
    expect(await problems(text)).toEqual([expect.stringMatching(/^evals\/a.yaml:9: Unknown key "output_contain"/)]);
  });

  test("whose rows are never used is refused", async () => {
    expect(await problems("name: a\neach: [{ n: 1 }]\nsteps: [{ tool: t }]")).toEqual([
      expect.stringContaining("Every row would run the same case"),
    ]);
  });
});

describe("shared steps", () => {
  const uses = (name) =>
    `name: ${name}\nbefore: [{ use: evals/_steps/login.yaml }]\nsteps: [{ tool: t, input: { key: "{{steps.login.output}}" } }]`;

  test("take the place of use, at any depth, and keep their file and line", async () => {
    const { steps } = await loadOne(uses("a"), {
      ...CONFIG,
      "evals/_steps/login.yaml": "- use: evals/_steps/reset.yaml\n- { id: login, tool: login }",
      "evals/_steps/reset.yaml": "steps:\n  - tool: reset",
    });
    expect(steps.map(({ id, phase, file, line }) => [id, phase, file, line])).toEqual([
      ["reset", "before", "evals/_steps/reset.yaml", 2],
      ["login", "before", "evals/_steps/login.yaml", 2],
      ["t", undefined, undefined, 3],
    ]);
  });

  test.each([
    ["- id: login\n  tool: login\n  inptu: {}", /^evals\/_steps\/login.yaml:3: Unknown key "inptu"/],
    [
      "- { id: login, tool: login }\n- use: evals/_steps/login.yaml",
      /^evals\/_steps\/login.yaml:2: .* would use itself/,
    ],
    ["- { id: login, tool: login }\n- use: gone.yaml", /^evals\/_steps\/login.yaml:2: gone.yaml does not exist/],
    ["- id: login\n tool: [", /^evals\/_steps\/login.yaml:2: Invalid YAML/],
  ])("tell a problem once, in their own file: %j", async (shared, message) => {
    const found = await problems(uses("a"), { "evals/b.yaml": uses("b"), "evals/_steps/login.yaml": shared });
    expect(found).toEqual([expect.stringMatching(message)]);
  });
});

test.each([
  ["- tool: t\n    input:\n      a: 1\n      expect: { output_contains: x }", 6, 'indented under "input"'],
  ["- tool: t\n    input:\n      output_contains: x", 5, 'indented under "input"'],
  ['- { id: a, tool: t }\n  - { tool: t, input: { a: "{{step.a.output}}" } }', 4, "is not a placeholder"],
  ['- { id: a, tool: t }\n  - { tool: t, input: { a: "{{ a.json.id }}" } }', 4, "is not a placeholder"],
  ['- { id: a, tool: t }\n  - { tool: t, input: { a: "{steps.a.output}" } }', 4, "is not a placeholder"],
  ['- { tool: t, input: { a: "{{row.a}}" } }', 3, 'under "each"'],
  ["- tool: t\n    expect:\n      output_contains: Order #42", 5, 'reads "#42" as a comment'],
  ["- tool: t\n    input:\n      text: post to #general now", 5, 'reads "#general now" as a comment'],
  ["- { tool: t, expected_output: ok }", 3, "output_equals"],
  ["- { tool: t, until: {}, expect: { snapshot: true } }", 3, "another assertion"],
  ['- together: [{ id: a, tool: t }, { tool: t, input: { a: "{{steps.a.output}}" } }]', 3, "comes earlier"],
  ["- together: [{ together: [{ tool: t }] }]", 3, 'cannot be under "together"'],
  ["- { tool: t, expect: { files: { ../a: absent } } }", 3, "not a path inside {{tmp}}"],
])("the slip in %j is named", async (steps, line, message) => {
  const found = await problems(`name: a\nsteps:\n  ${steps}\n`);
  expect(found).toEqual([expect.stringContaining(message)]);
  expect(found[0]).toContain(`evals/a.yaml:${line}: `);
});

test.each([
  "- tool: t\n    input: { expect: { status: 200 }, template: '{{user.name}} {{a.json}}' }",
  "- tool: t\n    expect:\n      output_contains: Order # the first word\n      output_equals: 'Order #42' #quoted",
  "- { tool: t, input: { expect: { error: true } }, expect: {} }",
])("%j is no slip", async (steps) => {
  expect(await problems(`name: a\nsteps:\n  ${steps}\n`)).toEqual([]);
});

test("a case whose author forgot the server is refused", async () => {
  const found = await problemsIn({
    "evals/a.yaml": "name: a\nsteps: [{ tool: t, expect: { output_not_contains: x } }]",
  });
  expect(found).toEqual([expect.stringContaining('names no "server"')]);
});
