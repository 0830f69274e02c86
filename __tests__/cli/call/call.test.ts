import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { describeArguments, readArguments } from "../../../src/cli/call/arguments.ts";
import { createProject, packaged } from "../../helpers/project.ts";
import { scripted, statuses } from "../../helpers/servers.ts";

const SCHEMA = {
  type: "object",
  required: ["zip"],
  $defs: { filter: { type: "object", properties: { done: { type: "boolean" } } } },
  properties: {
    zip: { type: "string" },
    limit: { anyOf: [{ type: "integer" }, { type: "null" }] },
    ids: { type: "array", items: { type: "number" } },
    filter: { $ref: "#/$defs/filter" },
    order: { enum: ["asc", "desc"] },
    extra: {},
  },
};

test.each([
  ["zip=01234 limit=5", { zip: "01234", limit: 5 }],
  ["zip=true limit=null", { zip: "true", limit: null }],
  ["zip=[a=b] ids=1 ids=2.5", { zip: "[a=b]", ids: [1, 2.5] }],
  ["ids=[1,2] filter.done=false", { ids: [1, 2], filter: { done: false } }],
  ['filter={"done":true} extra=7', { filter: { done: true }, extra: 7 }],
  ["extra={{tmp}}/a zip=", { extra: "{{tmp}}/a", zip: "" }],
])("%s is typed by the schema", (typed, input) => {
  expect(readArguments(typed.split(" "), SCHEMA)).toEqual(input);
});

test.each([
  ["limt=5", 'Did you mean "limit"?'],
  ["limit=1.5", "must be a whole number or null"],
  ["limit=12345678901234567890", "too large"],
  ["filter.done=yes", "must be true or false"],
  ["zip=a zip=b", "given twice"],
  ["milk", "name=value"],
])("%s is refused", (typed, message) => {
  expect(() => readArguments(typed.split(" "), SCHEMA)).toThrow(message);
});

test("usage shows types, choices and what is optional", () => {
  expect(describeArguments(SCHEMA)).toBe(
    "zip=<string> [limit=<integer>] [ids=<array>] [filter=<object>] [order=<asc|desc>] [extra=<any>]",
  );
});

test("a published server is listed and called, with no config", async () => {
  const { command, args } = packaged("@modelcontextprotocol/server-everything");
  const call = (...words) => createProject().cli(["call", ...words, "--", command, ...args]);
  const [listed, summed, misspelt] = await Promise.all([call(), call("get-sum", "a=1", "b=2"), call("get-som")]);
  expect(listed.stdout).toContain("get-sum a=<number> b=<number>\n");
  expect(summed).toMatchObject({ status: 0, stdout: "The sum of 1 and 2 is 3.\n" });
  expect(misspelt).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean "get-sum"?') });
});

test("what --save writes passes, and fails once the server changes", async () => {
  const tools = (word) => `export default {
    plain: { run: ({ name }) => "${word} " + name },
    made: { run: () => "#" + Math.random().toString(36).slice(2) + "1 ${word}" },
    data: { run: () => JSON.stringify({ ${word}: Date.now() }) },
    refuses: { run: () => ({ isError: true, content: [{ type: "text", text: "No ${word}" }] }) },
    asks: { run: async () => (await fetch(process.env.API + "/v1/${word}")).text() },
  };`;
  const upstream = [{ when: "GET /v1/*", reply: { body: "stand-in" } }];
  const project = createProject({
    "tools.mjs": tools("hello"),
    "mcp-eval.yaml": {
      server: "app",
      servers: { app: scripted(), api: scripted({ env: { API: "{{upstream}}" }, upstream }) },
    },
  });
  const calls = [["plain", "name=Ann"], ["made"], ["data"], ["refuses"], ["asks", "--server", "api"]];
  for (const words of calls) expect((await project.cli(["call", ...words, "--save", words[0]])).status).toBe(0);
  expect(await project.cli(["call", "data", "--save", "plain"])).toMatchObject({ status: 2, stdout: "" });

  const all = (status) => Object.fromEntries(calls.map(([name]) => [name, status]));
  expect(statuses((await project.run()).record)).toEqual(all("pass"));
  project.write({ "tools.mjs": tools("bye") });
  expect(statuses((await project.run()).record)).toEqual(all("fail"));
});

test("--save keeps the steady part of a request's body, and a question is left to a fixture", async () => {
  const tools = (field) => `export default {
    posts: { run: async ({ title, n }) => {
      const body = { ${field}: title, n, tags: ["new", crypto.randomUUID()], meta: { at: Date.now() }, api_key: "abcdef" };
      return (await fetch(process.env.API + "/v1/notes", { method: "POST", body: JSON.stringify(body) })).text();
    } },
    asks: { run: () => ({ isError: true, content: [{ type: "text", text: "The client does not support elicitation" }] }) },
  };`;
  const upstream = [{ when: "POST /v1/notes", reply: { body: "saved" } }];
  const server = scripted({ env: { API: "{{upstream}}" }, upstream });
  const project = createProject({ "tools.mjs": tools("title"), "mcp-eval.yaml": { server } });
  await project.cli(["call", "posts", "title=Milk", "n=3", "--save", "posts"]);
  expect(parse(project.read("evals/posts.yaml")).steps[0].expect.requests).toEqual([
    { request: "POST /v1/notes", json: { title: "Milk", n: 3, tags: ["new"] } },
  ]);
  expect(statuses((await project.run()).record)).toEqual({ posts: "pass" });
  project.write({ "tools.mjs": tools("name") });
  expect(statuses((await project.run()).record)).toEqual({ posts: "fail" });
  expect((await project.cli(["call", "asks"])).stderr).toContain('Write a fixture with "elicit"');
});
