import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, faulty, ROOT, startNode } from "../helpers/project.ts";

const model = (key) => ({ provider: "openai", name: "gpt-5", api_key: `\${${key}}` });
const env = { GATEWAY_KEY: "in-the-config", CASE_KEY: "in-a-fixture", OPENAI_API_KEY: "usual", OTHER: "passed-on" };
const { command, args } = faulty();

const START = `import { start } from ${JSON.stringify(join(ROOT, "dist/index.js"))};
await (await start({ server: "spy", model: "openai/gpt-5" })).close();`;

test.each([
  ["run", (project) => project.cli(["run"], env)],
  ["types", (project) => project.cli(["types"], env)],
  ["init", (project) => project.cli(["init"], env)],
  ["the library", (project) => startNode(["--input-type=module", "-e", START], { cwd: project.dir, env }).finished],
])("a server that %s starts inherits no model's key", async (_name, use) => {
  const project = createProject({
    "spy.cjs": 'require("fs").writeFileSync("seen.json", JSON.stringify(process.env));',
    "mcp-eval.yaml": { model: model("GATEWAY_KEY"), servers: { spy: { command, args: ["-r", "./spy.cjs", ...args] } } },
    "evals/a.yaml": {
      name: "a",
      server: "spy",
      judge_model: model("CASE_KEY"),
      steps: [{ id: "a", tool: "echo", input: { text: "a" } }],
    },
  });
  await use(project);
  const seen = JSON.parse(project.read("seen.json"));
  expect(Object.keys(env).filter((name) => name in seen)).toEqual(["OTHER"]);
});
