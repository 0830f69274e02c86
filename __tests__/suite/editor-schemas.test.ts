import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import { parse } from "yaml";
import { ROOT } from "../helpers/project.ts";
import { problemsIn, STEPS } from "./load.ts";

const ajv = new Ajv({ strictTypes: false });
const compile = (name) => ajv.compile(JSON.parse(readFileSync(join(ROOT, "dist/schemas", name), "utf8")));
const schemas = { "evals/a.yaml": compile("fixture.json"), "mcp-eval.yaml": compile("config.json") };

test.each([
  ["evals/a.yaml", true, `$schema: x\nx-shared: 1\nname: 1\nserver: { command: x, args: [80, true] }\n${STEPS}`],
  [
    "evals/a.yaml",
    true,
    "name: a\nserver: simulated\nsteps:\n- id: s\n  tool: t\n  input:\n  expect: { output_contains: [1.5], error: x }",
  ],
  [
    "evals/a.yaml",
    true,
    "name: a\nserver: [{ command: x }]\nmodel: openai/b\nsteps: [{ id: s, say: hi, expect: { not: { said: x } } }]",
  ],
  [
    "evals/a.yaml",
    true,
    `name: "a {{row.n}}"
server: simulated
each: [{ n: 1, wait: 50 }]
tags: fast
needs_env: [A]
files: { a: { from: evals } }
before:
steps:
  - { tool: t, timeout: "{{row.wait}}", until: { every: 1 }, expect: { json_absent: $.a, files: { a: absent, b: { contains: x } } } }
  - together: [{ tool: t }, { resource: "a:b" }]
after: [{ tool: t }]`,
  ],
  ["evals/a.yaml", false, "name: a\nserver: simulated\nsteps: [{ together: [{ tol: t }] }]"],
  ["evals/a.yaml", false, "name: a\nserver: simulated\nsteps: [{ tool: t, expect: { files: { a: gone } } }]"],
  ["mcp-eval.yaml", true, "server: simulated\nmin_pass_rate: 95%\nsandbox: true"],
  ["evals/a.yaml", false, "name: a"],
  ["evals/a.yaml", false, `name: a\nserver: { comand: x }\n${STEPS}`],
  ["evals/a.yaml", false, "name: a\nsteps: [{ id: s, tool: t, expect: { output_contain: x } }]"],
  ["evals/a.yaml", false, "name: a\nsteps: [{ id: s, tool: t, expect: { said: x } }]"],
  ["evals/a.yaml", false, "name: a\nsteps: [{ id: s, tool: t, expect: { output_contains: '' } }]"],
  ["mcp-eval.yaml", true, "servers: { a: { url: 'http://x' } }\nconcurrency: auto\nlint: { a: off }"],
  ["mcp-eval.yaml", false, "isolation: none"],
  ["mcp-eval.yaml", false, "min_pass_rate: 2"],
])("the editor and the loader agree on %s: %s for %j", async (file, isValid, text) => {
  expect(schemas[file](parse(text))).toBe(isValid);
  expect((await problemsIn({ "evals/README.md": "", [file]: text })).length === 0).toBe(isValid);
});
