import { join } from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { declareTools } from "../../../src/cli/types/declarations.ts";
import { createProject, ROOT, startNode } from "../../helpers/project.ts";
import { aContract } from "../../helpers/records.ts";

const declare = (tools, name?) => declareTools(aContract({ tools }), name);
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });

async function compile(files) {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [], noUnusedLocals: true };
  const { dir } = createProject({ ...files, "tsconfig.json": { compilerOptions } });
  const { status, stdout } = await startNode([join(ROOT, "node_modules/typescript/bin/tsc")], { cwd: dir }).finished;
  return { status, stdout };
}

const text = { type: "string" };
const number = { type: "number" };
const $defs = { "a/b c": number, node: object({ next: { $ref: "#/$defs/node" }, id: number }) };

// A schema, values that its type takes, and values that it refuses.
const SCHEMAS = [
  [{ type: "integer" }, [1], ["1"]],
  [{ type: ["string", "null"] }, ["a", null], [1]],
  [{ type: "string", nullable: true }, [null], [1]],
  [{ enum: ["a", -1, true, null] }, ["a", -1, true, null], ["b", false]],
  [{ const: null }, [null], [0]],
  [{ anyOf: [text, { type: "array", items: { oneOf: [text, number] } }] }, ["a", ["a", 1]], [1, [true]]],
  [{ allOf: [object({ a: text }, { required: ["a"] }), object({ b: number })] }, [{ a: "", b: 1 }], [{ b: 1 }]],
  [{ type: "array", prefixItems: [text, number], items: false, minItems: 1 }, [["a"], ["a", 1]], [[], ["a", 1, 2]]],
  [{ type: "array", items: [text], additionalItems: number }, [["a", 1, 2]], [[1], ["a", "b"]]],
  [object({ a: text }), [{}, { a: "" }], [{ typo: "" }]],
  [object({ a: text }, { additionalProperties: number }), [{ a: "", b: 1 }], [{ a: 1 }]],
  [{ type: "object", additionalProperties: number }, [{ a: 1 }], [{ a: "" }]],
  [{ type: "object" }, [{ a: 1 }], [1]],
  [{ $ref: "#/$defs/a~1b%20c" }, [1], [""]],
  [{ $ref: "#/$defs/node" }, [{ next: { next: { id: 1 } } }], [{ next: { next: { id: "" } } }]],
  [{ $ref: "other.json#/a" }, [1, ""], []],
  [{ type: "string", tsType: "number" }, [""], [1]],
  [false, [], [1]],
];

test("each type takes what its schema takes, and refuses the rest", async () => {
  const tools = SCHEMAS.map(([value], index) => ({
    name: `t${index}`,
    inputSchema: object({ value }, { required: ["value"], $defs }),
  }));
  const uses = SCHEMAS.flatMap(([, taken, refused], index) => {
    const use = (value) => `accept<Tools["t${index}"]["input"]>(${JSON.stringify({ value })});`;
    return [...taken.map(use), ...refused.map((value) => `// @ts-expect-error\n${use(value)}`)];
  });
  const header = 'import type { Tools } from "./tools.js";\ndeclare function accept<T>(value: T): void;';
  expect(await compile({ "tools.ts": declare(tools), "uses.ts": [header, ...uses].join("\n") })).toEqual({
    status: 0,
    stdout: "",
  });
});

test("a server's text stays text", async () => {
  const awkward = [
    "*/ export const a = 1; /*",
    "@ts-expect-error",
    'q"\\\n\u2028`${b}`',
    "\u001b[2J\u202e",
    "__proto__",
  ];
  const tools = awkward.map((words) => ({
    name: words,
    description: words,
    inputSchema: object({ [words]: { description: words, const: words } }),
  }));
  const declarations = declare([...tools, ...tools], awkward[0]);
  const uses = awkward
    .map((words) => JSON.stringify(words))
    .map((it) => `${it} satisfies Tools[${it}]["input"][${it}];`);
  expect(declarations).not.toMatch(/[^\n -~]/);
  expect(
    await compile({
      "tools.ts": declarations,
      "uses.ts": `import type { ExportConstA1Tools as Tools } from "./tools.js";\n${uses.join("\n")}
        // @ts-expect-error
        export { a } from "./tools.js";`,
    }),
  ).toEqual({ status: 0, stdout: "" });
});

test("any schema, however malformed or circular, gives declarations that compile", async () => {
  const { schema } = fc.letrec((tie) => {
    const list = fc.array(tie("schema"), { maxLength: 2 });
    const keywords = {
      type: fc.constantFrom("object", "array", "string", ["object", "array"], [], 5),
      $ref: fc.constantFrom("#", "#/$defs/a", "#/$defs/b", "#/$defs/c", "#/properties/a", "#%"),
      properties: fc.dictionary(fc.constantFrom("a", "new", ""), tie("schema")),
      additionalProperties: tie("schema"),
      items: fc.oneof(tie("schema"), list),
      prefixItems: list,
      anyOf: list,
      allOf: list,
      minItems: fc.nat(2),
    };
    const one = fc.oneof(...Object.entries(keywords).map(([key, value]) => fc.record({ [key]: value })));
    const merged = fc.array(one, { minLength: 1, maxLength: 4 }).map((parts) => Object.assign({}, ...parts));
    return {
      schema: fc.oneof({ maxDepth: 3, depthSize: "max" }, fc.jsonValue({ maxDepth: 1 }), merged, merged, merged),
    };
  });
  const roots = fc.sample(fc.tuple(schema, schema, schema), { seed: 6, numRuns: 1000 });
  const tools = roots.map(([root, a, b], index) => ({ name: `t${index}`, inputSchema: { ...root, $defs: { a, b } } }));
  expect(await compile({ "tools.ts": declare(tools) })).toEqual({ status: 0, stdout: "" });
});

test("shared definitions are written once, and endless nesting is cut", () => {
  const doubling = Array.from({ length: 40 }, (_, index) => {
    const next = { $ref: `#/$defs/${index + 1}` };
    return object({ left: next, right: next });
  });
  const deep = Array.from({ length: 50_000 }).reduce((items) => ({ type: "array", items }), text);
  const tools = [{ $ref: "#/$defs/0", $defs: doubling }, deep].map((inputSchema, name) => ({
    name: `${name}`,
    inputSchema,
  }));
  expect(declare(tools).length).toBeLessThan(5000);
});

test.each([
  [undefined, "Tools"],
  ["my-shop", "MyShopTools"],
  ["1password", "_1passwordTools"],
])("the server %s exports %s", (name, exported) => {
  expect(declare([], name)).toContain(`export type ${exported} = {`);
});
