import { existsSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject, faulty, until } from "../helpers/project.ts";
import { calling, isRunning, pidsIn, scripted, statuses } from "../helpers/servers.ts";

/** A server that outlives its input and SIGTERM, with one child in its group and one that has left it. */
const STUBBORN = `
  import { spawn } from "node:child_process";
  import { appendFileSync, writeFileSync } from "node:fs";
  const linger = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60000)";
  eval(linger);
  const children = [false, true].map((detached) => spawn(process.execPath, ["-e", linger], { detached, stdio: detached ? "ignore" : "inherit" }));
  appendFileSync("pids", [process, ...children].map(({ pid }) => pid + "\\n").join(""));
  export default { ok: { run: () => "ok" }, hang: { run: () => new Promise(() => writeFileSync("called", "")) } };`;

test("the whole tree is gone at the end of a case, behind a shell too", async () => {
  const { command, args } = scripted();
  const server = { command: "sh", args: ["-c", '"$@"; true', "sh", command, ...args] };
  const project = createProject({ "tools.mjs": STUBBORN, "evals/a.yaml": calling("a", server, "ok") });
  expect((await project.run()).status).toBe(0);
  // Three for the case, and three for the look at the server.
  expect(pidsIn(project.read("pids")).map(isRunning)).toEqual(Array(6).fill(false));
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s ends the tree, starts no further case, and stores no run", async (signal, status) => {
  const project = createProject({
    "tools.mjs": STUBBORN,
    "evals/a.yaml": calling("a", scripted(), "hang"),
    "evals/b.yaml": calling("b", scripted(), "ok"),
  });
  const { child, finished } = project.start(["run"]);
  await until(() => existsSync(project.path("called")));
  child.kill(signal);
  expect(await finished).toMatchObject({ status, stdout: "" });
  expect(pidsIn(project.read("pids")).map(isRunning)).toEqual([false, false, false]);
  expect((await project.cli(["gate"])).stdout).toContain("no run");
});

test("a fresh server starts only once the last has gone", async () => {
  const project = createProject({
    "tools.mjs": `import { rmSync, writeFileSync } from "node:fs";
      writeFileSync("lock", "", { flag: "wx" });
      setInterval(() => {}, 1000);
      process.on("SIGTERM", () => setTimeout(() => { rmSync("lock"); process.exit(); }, 400));
      export default { ok: { run: () => "ok" } };`,
    "evals/a.yaml": calling("a", scripted(), "ok"),
    "evals/b.yaml": calling("b", scripted(), "ok"),
  });
  expect(statuses((await project.run()).record)).toEqual({ a: "pass", b: "pass" });
});

test("a crash is seen at once although a grandchild holds the pipes", async () => {
  const project = createProject({
    "tools.mjs": `import { spawn } from "node:child_process";
      import { writeFileSync } from "node:fs";
      writeFileSync("pid", String(spawn("sleep", ["600"], { stdio: "inherit" }).pid));
      export default { crash: { run: () => process.exit(5) } };`,
    "evals/a.yaml": calling("a", scripted(), "crash"),
  });
  expect((await project.run(["--timeout", "600000"])).record.cases[0].error).toContain("exited with code 5");
  expect(isRunning(Number(project.read("pid")))).toBe(false);
});

test.each([
  [{ command: "no-such-program" }, "command not found: no-such-program"],
  [faulty("ok", { cwd: "nowhere" }), "nowhere does not exist"],
])("a server that cannot start fails the gate and says why", async (server, cause) => {
  const { status, record, stderr } = await createProject({ "evals/a.yaml": calling("a", server, "probe") }).run();
  expect([status, record.cases[0].error]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).not.toContain("    at ");
});

test("servers inherit the environment, less the runner's credentials and model keys, unless passed by name", async () => {
  const server = scripted({ env: { PASSED: "${OPENAI_API_KEY}", MODE: "${MODE:-test}" } });
  const project = createProject({
    "tools.mjs": "export default { env: { run: () => JSON.stringify(process.env) } };",
    "evals/a.yaml": calling("a", server, "env", { json_match: { PASSED: "value-of-OPENAI_API_KEY" } }),
  });
  const withheld = [
    "GITHUB_TOKEN",
    "GH_TOKEN",
    "GITHUB_ENV",
    "GITHUB_OUTPUT",
    "ACTIONS_RUNTIME_TOKEN",
    "INPUT_GITHUB-TOKEN",
    "STATE_x",
    "OPENAI_API_KEY",
    "ANTHROPIC_API_KEY",
  ];
  const { status, record } = await project.run([], {
    KEPT: "yes",
    ...Object.fromEntries(withheld.map((name) => [name, `value-of-${name}`])),
  });
  const seen = JSON.parse(record.cases[0].steps[0].output);
  expect(status).toBe(0);
  expect(seen).toMatchObject({ KEPT: "yes", MODE: "test", PASSED: "***", PATH: expect.any(String) });
  expect(withheld.filter((name) => name in seen)).toEqual([]);
});

test("an unset variable is named, as the error of the case that needs it", async () => {
  const project = createProject({
    "tools.mjs": "export default {};",
    "evals/a.yaml": calling("a", scripted({ env: { START_LOG: "starts" } }), "t"),
    "evals/b.yaml": calling("b", faulty("ok", { env: { KEY: "${SHOP_KEY}" } }), "probe"),
  });
  const { status, record } = await project.run();
  expect([status, record.cases[1].error]).toEqual([1, expect.stringContaining("SHOP_KEY")]);
  expect(existsSync(project.path("starts"))).toBe(true);
  project.write({ ".env": "SHOP_KEY=1" });
  expect((await project.run(["b"])).status).toBe(0);
});

test("a variable that a model's api_key names is withheld, and hidden where it is passed on", async () => {
  const model = {
    provider: "openai-compatible",
    base_url: "http://127.0.0.1:1",
    name: "unused",
    api_key: "${GATEWAY}",
  };
  const project = createProject({
    "mcp-eval.yaml": { model },
    "tools.mjs": "export default { env: { run: () => `${process.env.GATEWAY} ${process.env.PASSED}` } };",
    "evals/a.yaml": calling("a", scripted({ env: { PASSED: "${GATEWAY}" } }), "env"),
  });
  expect((await project.run([], { GATEWAY: "gw-123456" })).record.cases[0].steps[0].output).toBe("undefined ***");
});
