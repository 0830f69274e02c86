import { beforeAll, describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { Script } from "../../src/client/answers.ts";
import { createProject, packaged, serverScript } from "../helpers/project.ts";
import { calling, startProvider } from "../helpers/provider.ts";
import { scripted } from "../helpers/servers.ts";

const asking = (...args) => ({
  command: process.execPath,
  args: [serverScript("__tests__/helpers/asking-server.mjs"), ...args],
});
const YES = { action: "accept", content: { confirm: true } };
const NO = { action: "decline" };
const answered = (answer) => ({ json_match: { answer } });

const PASSING = {
  form: { tool: "wipe", elicit: YES, expect: { ...answered(YES), elicited: { message: "Delete everything?" } } },
  declined: { tool: "wipe", elicit: NO, expect: answered(NO) },
  turns: { tool: "wipe_twice", elicit: [YES, NO], expect: { json_match: { first: YES, second: NO } } },
  url: { tool: "sign_in", elicit: { action: "accept" }, expect: { elicited: { url: "https://example.com/" } } },
  sampling: {
    tool: "summarize",
    sample: "Short",
    expect: { ...answered({ content: { text: "Short" } }), sampled: { maxTokens: 100 } },
  },
  roots: { tool: "where", expect: answered({ roots: [{ uri: "file://{{tmp}}" }] }) },
  raw: { tool: "plain", expect: { result_match: { _meta: { cached: true } }, max_bytes: 500, elicited: [] } },
  progress: {
    tool: "work",
    expect: { notified: [{ method: "notifications/progress" }, { params: { level: "info", data: "working" } }] },
  },
  quiet: { request: "logging/setLevel", input: { level: "error" } },
  subscribe: { request: "resources/subscribe", input: { uri: "note://a" } },
  changes: {
    tool: "change",
    timeout: 30_000,
    expect: { notified: [{ method: "notifications/tools/list_changed" }, { params: { uri: "note://a" } }] },
  },
  unsubscribe: { request: "resources/unsubscribe", input: { uri: "note://a" } },
  "new-roots": { request: "notifications/roots/list_changed" },
  ping: { request: "ping", expect: { output_equals: "{}" } },
  completion: {
    request: "completion/complete",
    input: { ref: { type: "ref/prompt", name: "trip" }, argument: { name: "city", value: "O" } },
    expect: { output_equals: '{"completion":{"values":["Oslo"],"total":1,"hasMore":false}}' },
  },
  read: { resource: "note://a" },
};

const OVERLAPPING = [
  { tool: "wipe", input: { what: "a" }, elicit: YES, expect: { ...answered(YES), elicited: { message: "Delete a?" } } },
  { tool: "wipe", input: { what: "b" }, elicit: NO, expect: { ...answered(NO), elicited: { message: "Delete b?" } } },
];

/** Each step, with the key that fails it and what that says. */
const FAILING = {
  unanswered: [{ tool: "wipe", expect: { error: true } }, "elicit", /"Delete everything\?".*Add "elicit"/],
  unsampled: [{ tool: "summarize" }, "sample", /Add "sample"/],
  "too-few": [{ tool: "wipe_twice", elicit: YES }, "elicit", /"Really\?".*Add another answer/],
  unasked: [{ tool: "plain", elicit: YES }, "elicit", /1 answer, but the server sent no elicitation/],
  "too-many": [{ tool: "summarize", sample: ["a", "b"] }, "sample", /2 answers, but the server sent only 1/],
  "wrong-type": [{ tool: "wipe", elicit: { ...YES, content: { confirm: "yes" } } }, "elicit", /confirm.*boolean/],
  missing: [{ tool: "wipe", elicit: { action: "accept" } }, "elicit", /confirm/],
  misspelt: [{ tool: "wipe", elicit: { ...YES, content: { confirm: true, copys: 2 } } }, "elicit", /mean "copies"/],
  "other-words": [{ tool: "wipe", elicit: YES, expect: { elicited: { message: "Sure?" } } }, "elicited", /not as/],
  "no-log": [
    { tool: "work", timeout: 1000, expect: { notified: { params: { level: "info" } } } },
    "notified",
    /not as/,
  ],
  "not-cached": [{ tool: "plain", expect: { result_match: { _meta: { cached: false } } } }, "result_match", /not hold/],
  large: [{ tool: "plain", expect: { max_bytes: 20 } }, "max_bytes", /over 20/],
};

const failuresOf = (steps) =>
  steps
    .filter(({ status }) => status !== "pass")
    .map(({ step_id, error, assertions }) =>
      [step_id, error, assertions.find(({ passed }) => !passed)?.message].join(),
    );

const named = (steps) => Object.entries(steps).map(([id, step]) => ({ id, ...[step].flat()[0] }));

describe.each([
  ["legacy", "stdio", asking()],
  ["modern", "stdio", asking()],
  ["modern", "HTTP", { ...asking("{{port}}"), url: "http://127.0.0.1:{{port}}/mcp" }],
])("in the %s generation over %s", (protocol, _transport, address) => {
  const found = { cases: undefined };
  beforeAll(async () => {
    const server = { ...address, protocol };
    const task = { tool: "export", elicit: YES, expect: answered(YES) };
    const steps = [...named(PASSING), { together: OVERLAPPING }, ...(protocol === "modern" ? [task] : [])];
    const project = createProject({
      "evals/a.yaml": { name: "a", server, roots: ["{{tmp}}"], steps: [...steps, ...named(FAILING)] },
      "evals/b.yaml": {
        name: "b",
        server,
        steps: [{ tool: "declared", expect: { output_equals: "[]" } }, { tool: "wipe" }],
      },
    });
    found.cases = (await project.run(["a", "b"])).record.cases;
  });

  test("the same steps pass", () => {
    const steps = found.cases[0].steps.filter(({ step_id }) => !(step_id in FAILING));
    expect(failuresOf(steps)).toEqual([]);
    expect(steps.find(({ step_id }) => step_id === "read").mime_types).toEqual(["text/plain"]);
  });

  test.each(Object.entries(FAILING))("%s fails, and names its key", (id, [, type, message]) => {
    const step = found.cases[0].steps.find(({ step_id }) => step_id === id);
    expect([step.status, step.assertions.filter(({ passed }) => !passed)]).toMatchObject([
      "fail",
      [{ type, message: expect.stringMatching(message) }],
    ]);
  });

  test("a case that answers nothing declares nothing, and is told which key the server misses", () => {
    const [declared, wipe] = found.cases[1].steps;
    expect([declared.status, wipe.status]).toEqual(["pass", expect.stringMatching(/fail|error/)]);
    expect([wipe.error, ...wipe.assertions.map(({ message }) => message)].join()).toContain('Add "elicit"');
  });
});

test("over HTTP, server-everything reaches the client outside any request", async () => {
  const server = {
    ...packaged("@modelcontextprotocol/server-everything", "streamableHttp"),
    env: { PORT: "{{port}}" },
    url: "http://127.0.0.1:{{port}}/mcp",
  };
  const steps = [
    { tool: "get-roots-list", expect: { output_contains: "file:///somewhere" } },
    { tool: "toggle-simulated-logging", timeout: 30_000, expect: { notified: { method: "notifications/message" } } },
    { tool: "trigger-sampling-request", input: { prompt: "a" }, sample: "b", expect: { output_contains: '"b"' } },
  ];
  const project = createProject({ "evals/a.yaml": { name: "a", server, roots: ["file:///somewhere"], steps } });
  const { record } = await project.run(["a"]);
  expect(record.cases[0].steps.map(({ status }) => status)).toEqual(["pass", "pass", "pass"]);
});

test("a server that dies of a refused request still gets the key named", async () => {
  const tools = `const ask = { jsonrpc: "2.0", id: "q", method: "sampling/createMessage", params: { messages: [], maxTokens: 1 } };
export default { ask: { run: () => new Promise(() => {
  process.stdin.prependListener("data", () => process.exit(1));
  console.log(JSON.stringify(ask));
}) } };`;
  const project = createProject({
    "tools.mjs": tools,
    "evals/a.yaml": { name: "a", server: scripted(), steps: [{ tool: "ask" }] },
  });
  expect((await project.run(["a"])).record.cases[0].steps).toMatchObject([
    { error_kind: "crash", error: expect.stringMatching(/code 1.*Add "sample"/) },
  ]);
});

test("a client that accepts anything fills in every form validly", async () => {
  const range = (low, high, values) =>
    fc.tuple(values, values).map(([a, b]) => ({ [low]: Math.min(a, b), [high]: Math.max(a, b) }));
  const choices = fc.uniqueArray(fc.string(), { minLength: 3 });
  const titled = (values) => values.map((value) => ({ const: value, title: "A choice" }));
  const field = fc.oneof(
    fc.constant({ type: "boolean", default: false }),
    fc.constantFrom("email", "uri", "date", "date-time").map((format) => ({ type: "string", format })),
    range("minLength", "maxLength", fc.nat(30)).map((bounds) => ({ type: "string", ...bounds })),
    range("minimum", "maximum", fc.integer()).map((bounds) => ({ type: "integer", ...bounds })),
    choices.map((values) => ({ type: "string", enum: values })),
    choices.map((values) => ({ type: "string", oneOf: titled(values) })),
    fc
      .tuple(choices, range("minItems", "maxItems", fc.nat(3)))
      .map(([values, bounds]) => ({ type: "array", items: { anyOf: titled(values) }, ...bounds })),
  );
  const property = fc.asyncProperty(fc.record({ a: field, b: field }), async (properties) => {
    const requestedSchema = { type: "object", properties, required: ["a", "b"] };
    expect(await new Script({}, true).elicit({ requestedSchema })).toMatchObject({ action: "accept" });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a say step's answers serve the calls that the model makes", async () => {
  const provider = await startProvider(({ results }) => (results.length > 0 ? "Done" : calling("wipe")));
  const fixture = (name, elicit) => ({
    name,
    server: asking(),
    model: "openai/gpt-5",
    steps: [{ say: "Wipe it", elicit, expect: { said: "Done" } }],
  });
  const project = createProject({ "evals/a.yaml": fixture("a", YES), "evals/b.yaml": fixture("b", [YES, NO]) });
  const [answered, leftOver] = (await project.run(["a", "b"], provider.env)).record.cases;
  expect([failuresOf(answered.steps), JSON.stringify(answered.models.transcript)]).toEqual([
    [],
    expect.stringContaining("confirm"),
  ]);
  expect(failuresOf(leftOver.steps)).toEqual([expect.stringContaining("2 answers, but the server sent only 1")]);
});
