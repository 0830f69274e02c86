import { existsSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { calling, isRunning, pidsIn, scripted, statuses } from "../helpers/servers.ts";

const TOOLS = `import { appendFileSync } from "node:fs";
  export default { key: { run: () => (appendFileSync("called", ""), process.env.OWN_MODEL ?? "unset") } };`;

/** Notes its process id at once, which a server that is ended while it boots would not get to. */
const noting = (env = {}) => {
  const { command, args } = scripted();
  return { command: "sh", args: ["-c", 'echo $$ >> pids; exec "$@"', "sh", command, ...args], env };
};
const pidsOf = (project) => (existsSync(project.path("pids")) ? pidsIn(project.read("pids")) : []);
const projectOf = (...fixtures) =>
  createProject({
    "tools.mjs": TOOLS,
    // Enough files left to read that a server starts before they are.
    ...Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`evals/data-${index}.json`, {}])),
    ...Object.fromEntries(fixtures.map((fixture, index) => [`evals/${index}.yaml`, fixture])),
  });

test("a bad file after the first gives its error, with no tool called and no server left", async () => {
  const project = projectOf(calling("a", noting(), "key"), { ...calling("b", noting(), "key"), stepz: [] });
  const { status, stderr } = await project.run(["evals"]);
  expect([status, existsSync(project.path("called")), pidsOf(project).filter(isRunning)]).toEqual([2, false, []]);
  expect(stderr).toContain('Unknown key "stepz"');
});

test("no process gets a model's key that a later file names, and none is started in vain", async () => {
  const model = { provider: "openai", name: "m", api_key: "${OWN_MODEL}" };
  const project = projectOf(calling("a", noting(), "key", { output_equals: "unset" }), {
    name: "b",
    server: noting(),
    model,
    steps: [{ say: "hello" }],
  });
  const { record } = await project.run(["a"], { OWN_MODEL: "abc" });
  expect([statuses(record), pidsOf(project).length]).toEqual([{ a: "pass" }, 1]);
});

test("only the selected case's server is started, once", async () => {
  const project = projectOf(calling("a", noting({ N: "1" }), "key"), calling("b", noting(), "key"));
  const { record } = await project.run(["b"]);
  expect([statuses(record), pidsOf(project).length]).toEqual([{ b: "pass" }, 1]);
});

test("a case that is not the first to run gets a process of its own", async () => {
  const says = (name, value) => calling(name, noting({ OWN_MODEL: value }), "key", { output_equals: value });
  const project = projectOf(says("a", "1"), says("b", "2"), says("c", "2"));
  const { record } = await project.run(["evals", "--isolation", "auto"]);
  expect([statuses(record), pidsOf(project).filter(isRunning)]).toEqual([{ a: "pass", b: "pass", c: "pass" }, []]);
});

test("a server outside a run gets no model's key that a fixture names, even beside a broken file", async () => {
  const model = { provider: "openai", name: "m", api_key: "${OWN_MODEL}" };
  const project = projectOf({ name: "a", server: scripted(), model, steps: [{ say: "hello" }] }, { steps: 1 });
  const { command, args } = scripted();
  const { stdout } = await project.cli(["call", "key", "--", command, ...args], { OWN_MODEL: "abc" });
  expect(stdout).toBe("unset\n");
});
