import { expect, test } from "@jest/globals";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import Ajv2020 from "ajv/dist/2020.js";
import fc from "fast-check";
import { listContract } from "../../src/client/listing.ts";
import { lintServer } from "../../src/contract/lint.ts";
import { schemaFaults } from "../../src/json-schema/faults.ts";
import { subschemasOf } from "../../src/json-schema/walk.ts";
import { compareRuns } from "../../src/verdict/outcome.ts";
import { aContract, aRun, aServer } from "../helpers/records.ts";
import { aTool, object } from "./support.ts";

const seed = Number(process.env.SCHEMA_SEED ?? 1);
const numRuns = Number(process.env.SCHEMA_RUNS ?? 400);

const [OLD, NEW] = ["2025-11-25", "2026-07-28"];
const capabilities = { tools: {}, resources: {}, prompts: {} };
const LISTINGS = {
  "tools/list": "listTools",
  "resources/list": "listResources",
  "resources/templates/list": "listResourceTemplates",
  "prompts/list": "listPrompts",
};

/** An answer to each list request, with every field that MCP defines. */
function fullPages() {
  const icons = [{ src: "https://a.example/i.png", mimeType: "image/png", sizes: ["48x48"], theme: "dark" }];
  const named = { name: "a", title: "A", description: "An a", icons, _meta: { k: 1 } };
  const readable = {
    ...named,
    mimeType: "text/plain",
    annotations: { audience: ["user"], priority: 1, lastModified: "2025-01-01T00:00:00Z" },
  };
  const schema = (a) => ({
    $schema: "https://json-schema.org/draft/2020-12/schema",
    ...object(
      { a, b: { $ref: "#/$defs/B" } },
      { required: ["a"], $defs: { B: { type: "array", items: { enum: [1] } } } },
    ),
  });
  const tool = {
    ...named,
    inputSchema: schema({ type: "string", "x-mcp-header": "A" }),
    outputSchema: schema({ type: "string", pattern: "^a", minLength: 1, nullable: true }),
    annotations: { title: "A", readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    execution: { taskSupport: "optional" },
  };
  const page = { ttlMs: 0, cacheScope: "private" };
  return JSON.parse(
    JSON.stringify({
      "tools/list": { ...page, tools: [tool] },
      "resources/list": { ...page, resources: [{ ...readable, uri: "a://b", size: 1 }] },
      "resources/templates/list": { ...page, resourceTemplates: [{ ...readable, uriTemplate: "a://{b}" }] },
      "prompts/list": {
        ...page,
        prompts: [{ ...named, arguments: [{ name: "b", description: "A b", required: true }] }],
      },
    }),
  );
}

const pathsIn = (value, path) =>
  Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsIn(inner, [...path, key]),
  ]);

const PATHS = Object.entries(fullPages()).flatMap(([method, page]) => pathsIn(page, [method]));
const ABSENT = ["id", "nullable", "x-mcp-header", "exclusiveMinimum", "oneOf", "enum"].flatMap((keyword) =>
  ["inputSchema", "outputSchema"].flatMap((side) =>
    ["a", "b"].map((name) => ["tools/list", "tools", "0", side, "properties", name, keyword]),
  ),
);
const ODD_VALUES = [
  undefined,
  null,
  true,
  false,
  -1,
  0.5,
  2,
  "true",
  "number",
  "\\_",
  "#/gone",
  [],
  [1],
  ["a"],
  {},
  { a: 1 },
];
const editOf = (paths, values) => fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...values));
const edit = fc.oneof(
  { weight: 12, arbitrary: editOf(PATHS, ODD_VALUES) },
  { weight: 3, arbitrary: editOf(ABSENT, ODD_VALUES) },
  editOf(
    Object.keys(LISTINGS).map((method) => [method, "nextCursor"]),
    [null, 1, false, {}],
  ),
);

function edited([path, value]) {
  const pages = fullPages();
  path.slice(0, -1).reduce((inner, key) => inner[key], pages)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(pages));
}

/** Whether the client throws on a list, or leaves a tool out of it. The transport is no stdio, as over HTTP. */
async function isRefused(client, pages, revision) {
  const serverInfo = { name: "server", version: "1" };
  const handshakes = {
    initialize: { protocolVersion: revision, capabilities, serverInfo },
    "server/discover": { supportedVersions: [revision], capabilities, ttlMs: 0, cacheScope: "private" },
  };
  const transport = {
    start: async () => {},
    close: async () => transport.onclose?.(),
    async send({ id, method }) {
      const result = { ...(handshakes[method] ?? pages[method]), ...(revision === NEW && { resultType: "complete" }) };
      if (id !== undefined)
        queueMicrotask(() => transport.onmessage({ jsonrpc: "2.0", id, result: JSON.parse(JSON.stringify(result)) }));
    },
  };
  await client.connect(transport);
  const lists = await Promise.all(Object.values(LISTINGS).map((name) => client[name]())).catch(() => undefined);
  await client.close();
  return !lists || lists[0].tools.length < pages["tools/list"].tools.length;
}

const info = { name: "client", version: "1" };
const CLIENTS = {
  [OLD]: () => [new Client1(info), new Client2(info)],
  [NEW]: () => [new Client2(info, { versionNegotiation: { mode: { pin: NEW } } })],
};

async function serverOf(pages, revision) {
  const contract = await listContract({ capabilities, protocolVersion: revision }, async (method) => pages[method]);
  return aServer({ contract, protocol_version: revision });
}

test.each([OLD, NEW])("in %s, lint has an error for what an official client refuses in a list", async (revision) => {
  const counts = { refused: 0, taken: 0 };
  const property = fc.asyncProperty(edit, async (change) => {
    const pages = edited(change);
    const refused = (
      await Promise.all(CLIENTS[revision]().map((client) => isRefused(client, pages, revision)))
    ).includes(true);
    const rules = await serverOf(pages, revision).then(
      (server) => lintServer(server, {}).flatMap(({ level, rule }) => (level === "error" ? rule : [])),
      () => ["unreadable"],
    );
    counts[refused ? "refused" : "taken"]++;
    if (refused) expect(rules).not.toEqual([]);
    else expect(rules.filter((rule) => /^(list-field|unreadable|.*root-type)$/.test(rule))).toEqual([]);
  });
  const { warn } = console;
  console.warn = () => {};
  await fc.assert(property, { seed, numRuns }).finally(() => Object.assign(console, { warn }));
  expect(Math.min(counts.refused, counts.taken)).toBeGreaterThan(numRuns / 10);
  expect(lintServer(await serverOf(fullPages(), revision), {}).filter(({ level }) => level === "error")).toEqual([]);
});

test("a schema has a fault just when the meta-schema refuses it", () => {
  const ajv = new Ajv2020({ validateFormats: false });
  const vocabularies = ["core", "applicator", "unevaluated", "validation", "meta-data", "format-annotation", "content"];
  const keywords = vocabularies
    .flatMap((name) =>
      Object.keys(ajv.getSchema(`https://json-schema.org/draft/2020-12/meta/${name}`).schema.properties),
    )
    .filter((keyword) => !/^(\$(?!defs|comment)|contentSchema)/.test(keyword));
  const values = [
    ...ODD_VALUES.slice(1),
    0,
    "string",
    ["a", "a"],
    ["null", "string"],
    { a: {} },
    { a: ["b"] },
    { a: [] },
    [{}],
  ];
  const disputed = keywords
    .flatMap((keyword) => values.map((value) => ({ [keyword]: value })))
    .filter((part) => {
      const schema = JSON.parse(JSON.stringify(object({ a: part })));
      return ajv.validateSchema(schema) !== (schemaFaults(subschemasOf(schema)).length === 0);
    });
  // A draft-07 tuple has a rule of its own.
  expect(disputed).toEqual([{ items: [{}] }]);
});

test.each([
  [NEW, ["a", "b"]],
  [OLD, ["a"]],
])("in %s, an empty cursor leads to %j", async (protocolVersion, names) => {
  const list = async (fetchPage) =>
    (await listContract({ capabilities: { tools: {} }, protocolVersion }, fetchPage)).tools.map(({ name }) => name);
  const first = { tools: [aTool("a")], nextCursor: "" };
  expect(await list(async (_method, cursor) => (cursor === "" ? { tools: [aTool("b")] } : first))).toEqual(names);
  expect(await list(async () => first)).toEqual(["a"]);
});

test("against a record from before a rule, only a fault that it shows to be new is new", async () => {
  const dated = { inputSchema: object({ at: { type: "Date" } }), annotations: { readOnlyHint: "true" } };
  const stored = [aTool("old", dated), aTool("a.b"), aTool("worse", { description: "Text" })];
  const sent = [
    aTool("old", { ...dated, title: null }),
    aTool("a.b"),
    aTool("worse", { ...dated, description: null }),
    aTool("added", { title: null }),
  ];
  const contract = await listContract({ capabilities: { tools: {} } }, async () => ({ tools: sent, nextCursor: null }));
  const head = aServer({ name: "s", contract, outlives_input: true });
  const base = aRun({ servers: [aServer({ name: "s", contract: aContract({ tools: stored }) })], lint: [] });
  const { new_lint } = compareRuns(base, aRun({ servers: [head], lint: lintServer(head, {}) }));
  expect(new_lint.map(({ message }) => message)).toEqual([
    "`description` of `worse` is `null`, and must be a string or left out; official SDK clients refuse all of `tools/list`",
    '`annotations.readOnlyHint` of `worse` is `"true"`, and must be a boolean; official SDK clients refuse all of `tools/list`',
    "`title` of `added` is `null`, and must be a string or left out; official SDK clients refuse all of `tools/list`",
    expect.stringMatching(/^`worse` has an invalid input schema: `type` of `at` is `"Date"`, and must be/),
  ]);
});
