import { expect, test } from "@jest/globals";
import { z } from "zod";
import { schemaViolations } from "../../../src/json-schema/validate.ts";
import { asValidatorAsks, Lessons } from "../../../src/runner/probes/api/lessons.ts";
import { replaying } from "../../../src/runner/probes/api/replaying.ts";
import { MadeUpApi } from "../../../src/runner/probes/api/replies.ts";
import { shapeOfQuery } from "../../../src/runner/probes/api/reply-shapes.ts";
import { Knowledge } from "../../../src/runner/probes/knowledge.ts";
import { SourceLiterals } from "../../../src/runner/probes/literals.ts";
import { addressed, subjectsOf } from "../../../src/runner/probes/subjects.ts";
import { rootOf, valuesFor } from "../../../src/runner/probes/values.ts";
import { variantsOf } from "../../../src/runner/probes/variants.ts";

const NOTHING = { tools: [], resources: [], resource_templates: [], prompts: [] };
const toolOf = (inputSchema, name = "find_things") => subjectsOf({ ...NOTHING, tools: [{ name, inputSchema }] })[0];
const get = (path) => ({ method: "GET", url: `https://api.example${path}`, headers: {}, body: "" });

function inputsFor(schema, hints = {}) {
  const [subject, knowledge] = [toolOf(schema), new Knowledge(hints, [], false)];
  const [plain] = valuesFor(rootOf(subject), knowledge);
  return [plain, ...variantsOf(subject, plain, knowledge, false).map(({ input }) => input)];
}

test("every input is valid, and each member, boolean and bound is tried alone", async () => {
  const schema = z.toJSONSchema(
    z.object({
      owner: z.string(),
      repo: z.string().min(12),
      ticket: z.string().regex(/^[A-Z]{3}-\d+$/),
      when: z.iso.datetime(),
      state: z.enum(["open", "closed", "all"]).optional(),
      deep: z.boolean().optional(),
      limit: z.int().min(1).max(50).optional(),
    }),
  );
  const [plain, ...variants] = inputsFor(schema);
  for (const input of [plain, ...variants]) expect(await schemaViolations(schema, input)).toEqual([]);
  expect(new Set(Object.values(plain)).size).toBe(4);
  for (const alone of [
    { state: "open" },
    { state: "all" },
    { deep: true },
    { deep: false },
    { limit: 1 },
    { limit: 50 },
  ])
    expect(variants).toContainEqual({ ...plain, ...alone });
  expect(inputsFor(schema)).toEqual([plain, ...variants]);
});

test("hints come first, then what a description quotes", () => {
  const properties = { city: { type: "string", description: "Such as 'Oslo'" }, zip: { type: "string" } };
  expect(inputsFor({ properties, required: ["city", "zip"] }, { zip: [4711] })[0]).toEqual({
    city: "Oslo",
    zip: "4711",
  });
});

test.each([
  [null],
  [{ properties: { a: { anyOf: [{ type: "string" }, { type: "array", items: { $ref: "#/properties/a" } }] } } }],
  [{ properties: 7, required: "x" }],
  [{ properties: { a: { $ref: "#/nowhere" }, b: { pattern: "(" }, c: { enum: [null] } }, required: ["a", "b", "c"] }],
  [{ properties: { left: { $ref: "#" }, right: { $ref: "#" }, all: { type: "array", items: { $ref: "#" } } } }],
  [{ properties: { next: { $ref: "#" }, list: { type: "array", minItems: 1e9 } }, required: ["next", "list"] }],
])("a malformed or endless schema still gives inputs: %j", (schema) => {
  expect(JSON.stringify(inputsFor(schema)).length).toBeGreaterThan(2);
});

test("a template is filled in", () => {
  const [subject] = subjectsOf({
    ...NOTHING,
    resource_templates: [{ name: "n", uriTemplate: "n://{+dir}/{id}{?a,b}" }],
  });
  expect(addressed(subject, { dir: "x/y", id: "a b", b: "2" }).target).toBe("n://x/y/a%20b?b=2");
});

test("a validator's errors lead to a reply that it accepts", () => {
  const owner = z.strictObject({ handle: z.string(), site: z.url(), role: z.enum(["admin"]) });
  const wanted = z.array(z.object({ id: z.string(), owner, labels: z.array(z.string()) }));
  const api = new MadeUpApi(() => undefined);
  const parsed = () => wanted.safeParse(JSON.parse(api.answerer(toolOf({}))(get("/v1/things"), []).body));
  for (let tries = 0; tries < 8 && !parsed().success; tries++) api.learn(parsed().error.message);
  expect(parsed().data).toHaveLength(3);
});

test.each([
  ['if (args.sortBy === "size") a();\nswitch (sortBy) {\n case "age": b();\n}', { texts: ["size", "age"] }],
  ['if (["size", "age"].includes(input.sort_by)) a();', { texts: ["size", "age"] }],
  ['ORDERS = {"size": 1, "age": 2}\nORDERS.get(sort_by, 0)', { texts: ["size", "age"] }],
  ['if row.get("sort_by", "").lower() not in ("size", "age"):', { texts: ["size", "age"] }],
  ["const MOST = 1_000;\nif (sortBy > MOST || sortBy.length >= 40) a();", { numbers: [1000], lengths: [40] }],
])("the source gives the values that it looks for: %s", (source, found) => {
  expect(new SourceLiterals(() => [source]).of("sortBy")).toMatchObject(found);
});

test("a limit in the source or a description is tried from both sides, and a docstring describes its arguments", () => {
  const properties = { size: { type: "integer" }, count: { type: "integer" }, region: { type: "string" } };
  const description = "Finds.\n\nArgs:\n    count: How many (max 20)\n    region (str): Such as 'eu-north'";
  const [subject] = subjectsOf({ ...NOTHING, tools: [{ name: "find", description, inputSchema: { properties } }] });
  const knowledge = new Knowledge({}, [], false, new SourceLiterals(() => ["if (size > 64) a();"]));
  const inputs = variantsOf(subject, {}, knowledge, false).map(({ input }) => input);
  expect(inputs).toEqual(expect.arrayContaining([{ size: 64 }, { size: 65 }, { count: 21 }, { region: "eu-north" }]));
});

test("a structure that a description writes out is given as it is, or as text", () => {
  const properties = {
    filter: { type: "object", description: "Such as {'tag': ['a', 'b']}" },
    steps: { type: "string", description: 'JSON, like [{ name: "Dig" }]' },
  };
  expect(inputsFor({ properties, required: ["filter", "steps"] })[0]).toEqual({
    filter: { tag: ["a", "b"] },
    steps: '[{"name":"Dig"}]',
  });
});

test("an open object gets the fields that its description lists", () => {
  const properties = { change: { type: "object", description: "It has:\n- id (required)\n- title: the new one" } };
  expect(Object.keys(inputsFor({ properties, required: ["change"] })[0].change)).toEqual(["id", "title"]);
});

test("each action of a tool is a subject of its own", () => {
  const inputSchema = { properties: { action: { enum: ["add", "list", "remove"] } }, required: ["action"] };
  const subjects = subjectsOf({ ...NOTHING, tools: [{ name: "manage_pets", inputSchema }] });
  expect(subjects.map((subject) => [subject.role, valuesFor(rootOf(subject), new Knowledge({}, [], false))])).toEqual([
    ["create", [{ action: "add" }]],
    ["read", [{ action: "list" }]],
    ["delete", [{ action: "remove" }]],
  ]);
});

test("a validator's errors also mend an input whose schema left them out", () => {
  const wanted = z.array(z.object({ kind: z.enum(["bug"]), line: z.number(), title: z.string() }));
  const given = [{ kind: "the kind of thing", title: "Maple" }];
  expect(asValidatorAsks(given, wanted.safeParse(given).error.message)).toEqual([
    { kind: "bug", line: 2, title: "Maple" },
  ]);
});

test("an error that no reply mends does not make the replies grow without end", () => {
  const api = new MadeUpApi(() => undefined);
  const reply = () => api.answerer(toolOf({}))(get("/v1/things"), []).body;
  for (let tries = 0; tries < 12 && reply(); tries++) api.learn("content.0.rank: Expected number, received string");
  expect(reply().length).toBeLessThan(500_000);
});

test("a validator of one part of a reply mends that part", () => {
  const part = z.object({ output: z.array(z.object({ content: z.array(z.string()) })) });
  const sample = { response: { output: [{ content: "" }] } };
  const { error } = part.safeParse(sample.response);
  expect(new Lessons().mend(sample, error.message, {})).toEqual({
    response: { output: [{ content: [expect.anything()] }] },
  });
});

test.each([
  ['invalid type: string "Maple crew", expected a sequence', [expect.any(Object)]],
  ["invalid literal for int() with base 10: 'Maple crew'", 0],
  ["There is no Maple crew", ""],
])("an error that quotes a made-up value says what its field holds: %s", (error, crew) => {
  const reply = { ships: [{ name: "Cedar name", crew: "Maple crew" }] };
  const shape = new Lessons().mend({ ships: [{ name: "", crew: "" }] }, error, {}, reply);
  expect(shape).toEqual({ ships: [{ name: "", crew }] });
});

test("an argument is tried beside the member that it names, and an item without each optional field", () => {
  const radius = { type: "integer", description: "Only for Rounded" };
  const properties = { kind: { enum: ["Box", "Line", "Rounded"] }, radius };
  expect(inputsFor({ properties })).toContainEqual({ kind: "Rounded", radius: 40 });
  const item = { properties: { id: { const: 1 }, price: { const: 2 } } };
  expect(inputsFor({ properties: { item }, required: ["item"] })).toContainEqual({ item: { price: 2 } });
});

test("a request for a stream gets its reply as an event", () => {
  const { headers, body } = new MadeUpApi(() => undefined).answerer()({ ...get("/chat"), json: { stream: true } }, []);
  expect(headers["content-type"]).toBe("text/event-stream");
  expect(JSON.parse(/^data: (.*)\n\n/.exec(body)[1])).toHaveProperty("id");
});

test("a time is written as its description writes one", () => {
  const properties = { time: { type: "string", description: "e.g. 2025-03-23 12:30:00" } };
  expect(inputsFor({ properties, required: ["time"] })[0].time).toMatch(/^2020-\d\d-\d\d \d\d:\d\d:00$/);
});

test("a GraphQL reply has what the query selects", () => {
  const query = "query Q($n: Int) { mine: issues(first: $n) { nodes { ...F } } } fragment F on Issue { title number }";
  expect(shapeOfQuery(query)).toEqual({ mine: { nodes: [{ title: "", number: 0 }] } });
});

test("head gets base's replies, even when it asks in another way", () => {
  const reply = (url, body) => ({ ...get(url), status: 200, body });
  const answer = replaying([reply("/a?page=1", "first"), reply("/a?page=2", "second"), reply("/b", "other")], () => []);
  expect(["/a?page=2", "/a?p=1", "/c"].map((url) => answer(get(url), []).body)).toEqual(["second", "first", "other"]);
});

test("refusals teach the form of a path, and what one tool creates the others open", () => {
  const schema = { properties: { path: { type: "string" } }, required: ["path"] };
  const [create, read] = ["create_book", "read_book"].map((name) => toolOf(schema, name));
  const knowledge = Object.assign(new Knowledge({}, [], false), { paths: ["garden/", "garden/plants.txt"] });
  const pathFor = (subject) => valuesFor(rootOf(subject), knowledge)[0].path;
  for (const subject of [create, read])
    knowledge.learnFromRefusal(subject, "It must be absolute, and not .txt but .xlsx,.xlsm", { path: "a.txt" });
  const path = pathFor(create);
  expect(path).toMatch(/^\{\{tmp\}\}\/garden\/.*\.xlsx$/);
  knowledge.learn(create, 0, { path }, { output: "Done", files: { [path]: "created" } });
  expect(pathFor(read)).toBe(path);
});

test("odd text in what an API's tool sends comes with an id that is plain", () => {
  const properties = { card_id: { type: "string" }, text: { type: "string" } };
  const [subject, knowledge] = [toolOf({ properties, required: ["card_id", "text"] }), new Knowledge({}, [], false)];
  const [plain] = valuesFor(rootOf(subject), knowledge);
  const inputs = variantsOf(subject, plain, knowledge, true).map(({ input }) => input);
  expect(inputs).toContainEqual({ ...plain, text: expect.stringContaining("#") });
  expect(inputs).toContainEqual({ ...plain, card_id: expect.stringContaining("#") });
});
