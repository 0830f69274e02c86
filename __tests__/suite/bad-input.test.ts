import { describe, expect, test } from "@jest/globals";
import { namesProvider } from "../../src/llm/providers.ts";
import { MODEL_PROVIDERS } from "../../src/suite/shared-keys.ts";
import { parseFixtures } from "../../src/suite/suite.ts";
import { problemsIn, STEPS } from "./load.ts";

const withKeys = (keys) => `name: a\n${keys}\n${STEPS}`;
const withStep = (keys) => `name: a\nsteps:\n  - id: s\n    ${keys.replaceAll("\n", "\n    ")}\n`;
const withExpect = (keys) => withStep(`tool: t\nexpect:\n  ${keys}`);
const withSay = (keys) => `${withStep(`say: hi\nexpect:\n  ${keys}`)}server: { command: x }\nmodel: openai/b\n`;

async function expectOneProblem(text, line, message, files = {}) {
  const problems = await problemsIn({ "evals/a.yaml": text, ...files });
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0].split(": ")[0]).toBe(line ? `evals/a.yaml:${line}` : "evals/a.yaml");
}

describe("one mistake gives one message, at its line", () => {
  test.each([
    [withKeys("descripton: x"), 2, 'Unknown key "descripton". Did you mean "description"?'],
    [withKeys("name: b"), 2, 'The key "name" is given twice'],
    ["name: a\n", 1, 'A case needs "steps"'],
    ["name: a\nsteps: []", 2, '"steps" must not be empty'],
    ["name: a\nsteps:\n", 2, '"steps" has no value'],
    ["name: a\nStep: [{ id: s, tool: t }]", 2, 'Did you mean "steps"?'],
    [STEPS, 1, '"name" is missing'],
    [`${withKeys("")}---\n${withKeys("")}`, 1, "A file holds one case"],
    ["- name: a\n  steps: [{ id: s, tool: t }]", 1, "A file holds one case"],
    [`\`\`\`yaml\n${withKeys("")}\`\`\``, 1, "Markdown code fence"],
    [`name:\u00a0a\n${STEPS}`, 1, "non-breaking space"],
    [withKeys("").replaceAll(" ", "\u00a0"), 1, "Put a plain space"],
    [withKeys('repeat: "2"'), 2, "Remove the quotes"],
    [
      withKeys("server: { command: x }\nupstream:\n- when: GET /\n  reply: { file: gone.png }"),
      5,
      "gone.png does not exist",
    ],
    [`${withExpect("requests: [{}]")}server: { command: x }`, 6, "which any request fits"],
    [withKeys("server:"), 2, '"server" has no value'],
    [withKeys("server: { args: [x] }"), 2, 'needs "command" or "url"'],
    [withKeys("server: { comand: x }"), 2, 'Did you mean "command"?'],
    [withKeys("server: node x.js"), 2, 'the keys "command" and "args"'],
    [withKeys("server: { url: localhost:80 }"), 2, "must start with http"],
    [withKeys("server: { url: 'http://x', env: { A: b } }"), 2, '"env" does nothing'],
    [withKeys("server: { url: 'http://x', transport: htp }"), 2, 'Did you mean "http"?'],
    [withKeys("server: { command: x, args: ['${KEY:x}'] }"), 2, "${KEY:x} is not a variable"],
    [withKeys("server: { command: x, args: [${KEY}] }"), 2, "a variable needs quotes"],
    [
      withKeys("server: { command: x, args: ['{{steps.s.output}}'] }"),
      2,
      "A server can use {{tmp}}, {{port}} and {{upstream}}",
    ],
    [withKeys("files: { ../x: hi }"), 2, "a file inside {{tmp}}"],
    [withKeys("files: { 'C:\\x': hi }"), 2, "a file inside {{tmp}}"],
    [withKeys("files: { x: '{{port}}' }"), 2, "but not {{port}}"],
    [withKeys("mask: ['(']"), 2, "Unterminated group"],
    [withKeys("known_failure: true"), 2, "must give the reason"],
    [withKeys("draft: yes"), 2, 'must be true or false, not "yes"'],
    [withKeys("min_passes: 2"), 2, '"repeat" is only 1'],
    [withKeys("stubs: { t: [{ output: 1 }] }"), 2, "needs a conversation"],
    [withKeys("metrics: { mcp_use: 0.5 }\nmodel: openai/b"), 2, "needs a conversation"],
    [withStep("tol: t"), 4, 'Did you mean "tool"?'],
    [withStep("description: x"), 3, 'A step needs "tool"'],
    [withStep("tool: t\nprompt: p"), 3, 'has "tool" and "prompt"'],
    [withStep("resource: r\ninput: {}"), 5, 'Unknown key "input"'],
    [withStep("tool: t\noutput_contains: x"), 5, 'It belongs under "expect"'],
    [withStep("tool: t\ntimeout: 5s"), 5, 'must be a number, not "5s"'],
    [`${withStep("tool: t")}  - { id: s, tool: t }`, 5, 'The step id "s" is already used on line 3'],
    [withStep("tool: t\ninput:\n  a: {{steps.x.output}}"), 6, "unquoted {{…}}"],
    [withStep("tool: t\ninput:\n  a: {{tmp}}/x"), 6, "unquoted {{…}}"],
    [withStep("tool: t\ninput: {{steps.x.json}}"), 5, "unquoted {{…}}"],
    [withStep("tool: t\ninput: { a: [{ b: '{{steps.s.output}}' }] }"), 5, 'needs a step "s" that comes earlier'],
    [withStep("resource: 'x://{{steps.s.result}}'"), 4, "is not a placeholder"],
    [withStep("tool: t\ninput: { a: '{{steps.s.output}' }"), 5, "is not a placeholder"],
    [withStep("tool: t\ninput: { zip: 01234 }"), 5, "01234 would become the number 1234"],
    [withStep("tool: t\ninput: { id: 12345678901234567890 }"), 5, "too large to keep exactly"],
    [withStep("tool: t\ninput: { glob: *.txt }"), 5, 'text that starts with "*"'],
    [withStep("tool: t\ninput: &loop { a: *loop }"), 5, "No anchor &loop"],
    [withExpect("output_contain: x"), 6, 'Did you mean "output_contains"?'],
    [withExpect("said: x"), 6, 'It is for "say" steps'],
    [withExpect("output_contains: #1"), 6, "has no value"],
    [withExpect("output_contains: Error: x"), 6, 'text that holds ": "'],
    [withExpect("output_contains: !important x"), 6, 'text that starts with "!"'],
    [withExpect('output_equals: {"a": 1}'), 6, "Put it in quotes"],
    [withExpect('output_matches: "\\d+"'), 6, "single quotes"],
    [withExpect("output_matches: '('"), 6, "not a JavaScript regular expression"],
    [withExpect("output_matches: '({{tmp}}'"), 6, "not a JavaScript regular expression"],
    [withExpect("json_path: { a.b: 1 }"), 6, "A path starts with $"],
    [withExpect("schema_match: { type: strng }"), 6, 'but is "strng"'],
    [withExpect("schema_match: { $ref: '#/nope' }"), 6, "#/nope"],
    [withSay("output_contains: x"), 6, 'It is for "tool", "resource" and "prompt" steps'],
    [withSay("called_tool_with: { tool: t }"), 6, '"args" is missing'],
    [withSay("not: { not: { said: x } }"), 6, 'Unknown key "not"'],
    [withKeys("model: antropic/x"), 2, 'Did you mean "anthropic"?'],
    [withKeys("judge_model: { provider: openai-compatible, name: x }"), 2, "base_url"],
    [`${withSay("said: x")}stubs: { t: [{ output: "{{tmp}}" }] }`, 9, 'not filled in "stubs"'],
    [withSay("called_no_tools: false"), 6, "must be true"],
    [withSay("said: x").replace("model: openai/b", ""), 3, 'needs a "model"'],
    [withSay("said: x").replace("openai/b", "gpt"), 8, "must be provider/name"],
    [withSay("said: x").replace(/server.*/, ""), 3, 'needs a "server"'],
    [`${withSay("said: x")}metrics: { mcp_use: 70 }`, 9, "at most 1"],
    [`${withSay("said: x")}stubs: { t: [{ when: { a: 1 } }] }`, 9, '"output" is missing'],
    ["name: a\ntranscript: gone.json\nmodel: openai/b\nmetrics: { mcp_use: 1 }", 2, "gone.json does not exist"],
    ["name: a\ntranscript: t.json", 2, 'needs "metrics"'],
    ["name: a\ntranscript: t.json\nmetrics: { mcp_use: 1 }", 3, 'needs a "judge_model"'],
    [withKeys("transcript: t.json\nmetrics: { mcp_use: 1 }\nmodel: openai/b"), 5, 'cannot have "steps"'],
    [Buffer.from(`\ufeff${withKeys("")}`, "utf16le"), undefined, "not UTF-8"],
  ])("%#: %j", (text, line, message) => expectOneProblem(text, line, message, { "t.json": "{}" }));
});

describe("an assertion that cannot fail is refused", () => {
  test.each([
    'output_contains: ""',
    "output_contains: []",
    "output_not_contains: []",
    "output_matches: .*",
    "output_matches: ok|",
    "output_matches: ^\\d*",
    "json_match: {}",
    "json_path: {}",
    "schema_match: {}",
    "schema_match: { description: x, properties: {} }",
    "schema_match: { id: x }",
    "schema_match: { type: object, requierd: [a] }",
    "schema_match: { properties: { a: { minLenght: 1 } } }",
    "schema_match: { properties: { a: 5 } }",
    "schema_match: { type: string, format: emial }",
    "schema_match: { $schema: 'http://json-schema.org/draft-07/schema#', prefixItems: [{ type: string }] }",
    "llm_judge: { prompt_template: 'Rate {actual}', min_score: 0 }",
    "llm_judge: { prompt_template: Rate it, min_score: 0.5 }",
    "llm_judge: { prompt_template: 'Is {actual} {expected}?', min_score: 0.5 }",
  ])("%s", (keys) => expectOneProblem(withExpect(keys), 6, keys.split(":")[0]));

  test.each(["said: ' '", "not: {}", "called_tools_in_order: []"])("%s", (keys) =>
    expectOneProblem(withSay(keys), 6, keys.split(":")[0]),
  );

  test.each(["^$", "^\\d*$", "^(?!.*error)", "a+"])("but output_matches: %s can fail", async (pattern) => {
    expect(
      await problemsIn({ "evals/a.yaml": `${withExpect(`output_matches: '${pattern}'`)}server: simulated` }),
    ).toEqual([]);
  });
});

describe("limits", () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `x-${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join("\n");
  test.each([
    ["alias expansion", `x-0: &a0 x\n${bomb}`, "limit of 1,000,000 values"],
    ["file size", `#${"x".repeat(5 * 2 ** 20)}`, "limit of 4 MB"],
    ["depth", `x-deep: ${"[".repeat(300)}${"]".repeat(300)}`, "limit of 200 levels"],
    ["a depth that fills the stack", `x-deep: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, "limit of 200 levels"],
  ])(
    "%s",
    async (_limit, keys, message) => {
      expect(await problemsIn({ "evals/a.yaml": withKeys(keys) })).toEqual([expect.stringContaining(message)]);
    },
    30_000,
  );
});

test("every problem of every file is listed", async () => {
  expect(
    await problemsIn({
      "evals/a.yaml":
        "name: a\ncolour: red\nsteps:\n  - { id: s, tool: t, timeout: 0, expect: { output_matches: '[' } }",
      "evals/b.json": '{\n"name": "b"\n"steps": []}',
      "evals/c.yaml": `\nname: a\n${STEPS}`,
      "evals/d.json": { nmae: "d", stesp: [{ id: "s", tool: "t" }] },
      "evals/e.json": { name: "e", tests: [{ id: "s", tool: "t" }] },
    }),
  ).toEqual([
    expect.stringContaining('evals/a.yaml:2: Unknown key "colour"'),
    'evals/a.yaml:4: "timeout" must be at least 1.',
    expect.stringContaining('evals/a.yaml:4: "output_matches" is not'),
    'evals/b.json:3: Invalid JSON: comma expected at "steps"',
    'evals/c.yaml:2: The name "a" is already used by evals/a.yaml.',
    'evals/d.json:1: Unknown key "nmae". Did you mean "name"?',
    'evals/d.json:1: Unknown key "stesp". Did you mean "steps"?',
    expect.stringContaining('evals/e.json:1: Unknown key "tests"'),
    expect.stringContaining('evals/e.json:1: A case needs "steps"'),
  ]);
});

test.each(MODEL_PROVIDERS)("the provider %s, which fixtures accept, exists", (provider) => {
  expect(namesProvider(`${provider}/x`)).toBe(true);
});

test("text can be validated before it is written", async () => {
  const parse = async (text) =>
    (await parseFixtures(text, "evals/new.yaml", ".", { settings: {}, servers: [], mask: [] }))[0];
  expect(await parse(withKeys(""))).toMatchObject({ name: "a", file: "evals/new.yaml" });
  await expect(parse(withExpect("nope: 1"))).rejects.toThrow('evals/new.yaml:6: Unknown key "nope"');
  await expect(parse("a: 1")).rejects.toThrow('needs "name" and "steps"');
});
