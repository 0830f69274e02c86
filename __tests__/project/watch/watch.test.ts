import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { connect, HANGING, hangingPid, isAlive, live, simulated, start } from "../../cli/serve/clients.ts";
import { createProject, faulty, until } from "../../helpers/project.ts";

const SERVER = readFileSync(faulty().args[0], "utf8");
const using = (name, server) => ({ ...live(name), server });
const script = (file) => ({ command: process.execPath, args: [file] });

function watch(project, args = []) {
  const started = start(project, ["run", "--watch", "--format", "json", ...args]);
  const { printed } = started;
  const records = () => (printed.stdout.match(/^\{\n.*?\n\}$/gms) ?? []).map((text) => JSON.parse(text));
  let taken = 0;
  return {
    ...started,
    records,
    /** The next run's cases. A run that nobody asked for would turn up here in place of the expected one. */
    async next() {
      await until(() => records().length > taken, 20_000).catch(() => Promise.reject(new Error(printed.stderr)));
      return records()[taken++].cases.map(({ case_name, status }) => `${case_name}: ${status}`);
    },
    said: (text) => until(() => printed.stderr.includes(text), 20_000),
  };
}

test("reruns only the cases that a fixture, the config or a script affects", async () => {
  const config = (more) => ({ servers: { one: script("one.mjs"), two: { ...script("dist/two.mjs"), ...more } } });
  const project = createProject({
    "mcp-eval.yaml": config(),
    "one.mjs": SERVER,
    "dist/two.mjs": 'import "./lib/tools.mjs";',
    "dist/lib/tools.mjs": SERVER,
    "evals/a.yaml": using("a", "one"),
    "evals/b.yaml": using("b", "two"),
    "evals/c.yaml": simulated("c"),
  });
  const watching = watch(project);
  expect(await watching.next()).toEqual(["a: pass", "b: pass", "c: pass"]);

  for (const [files, cases] of [
    [{ "evals/c.yaml": simulated("c", "wrong") }, ["c: fail"]],
    [{ "evals/new/deep/d.yaml": simulated("d") }, ["d: pass"]],
    [{ "one.mjs": SERVER.replace('text("ok")', 'text("broken")') }, ["a: fail"]],
    [{ "dist/lib/tools.mjs": `${SERVER}\n` }, ["b: pass"]],
    [{ "mcp-eval.yaml": config({ args: ["three.mjs"] }) }, ["b: error"]],
    [{ "three.mjs": SERVER }, ["b: pass"]],
    [{ "mcp-eval.yaml": { ...config(), timeout: 20_000 } }, ["a: fail", "b: pass", "c: fail", "d: pass"]],
  ]) {
    project.write(files);
    expect(await watching.next()).toEqual(cases);
  }

  rmSync(project.path("dist"), { recursive: true });
  expect(await watching.next()).toEqual(["b: error"]);
  project.write({ "dist/two.mjs": SERVER });
  expect(await watching.next()).toEqual(["b: pass"]);

  const [first, ...reruns] = watching.records();
  expect(first).toMatchObject({ suite_name: "default", partial: false });
  expect(new Set(reruns.map(({ suite_name, partial }) => `${suite_name} ${partial}`))).toEqual(new Set(["watch true"]));
  expect(JSON.parse((await project.cli(["gate", "--format", "json"])).stdout)).toMatchObject({ passed: true, runs: 1 });
});

test("survives a missing folder, half-saved files and saving by rename", async () => {
  const project = createProject();
  const watching = watch(project);
  await watching.said("evals does not exist");
  project.write({ "evals/a.yaml": simulated("a"), "evals/b.yaml": simulated("b") });
  expect(await watching.next()).toEqual(["a: pass", "b: pass"]);

  project.write({ "evals/a.yaml": "name: a\nsteps: [{ id: pro", "evals/b.yaml": simulated("b", "wrong") });
  await watching.said("evals/a.yaml:2");
  project.write({ "mcp-eval.yaml": "timeo" });
  await watching.said("mcp-eval.yaml:1");
  project.write({ "mcp-eval.yaml": "", "evals/a.yaml": simulated("a") });
  expect(await watching.next()).toEqual(["a: pass", "b: fail"]);

  for (const [output, status] of [
    ["wrong", "fail"],
    ["ok", "pass"],
  ]) {
    project.write({ "evals/a.yaml.tmp": simulated("a", output) });
    renameSync(project.path("evals/a.yaml"), project.path("evals/a.yaml~"));
    renameSync(project.path("evals/a.yaml.tmp"), project.path("evals/a.yaml"));
    expect(await watching.next()).toEqual([`a: ${status}`]);
  }

  project.write({ "mcp-eval.yaml": { fixtures: "moved" }, "moved/c.yaml": simulated("c") });
  expect(await watching.next()).toEqual(["c: pass"]);
  project.write({ "moved/c.yaml": simulated("c", "wrong") });
  expect(await watching.next()).toEqual(["c: fail"]);
});

test("its own writes and the server's start nothing, even inside the fixtures folder", async () => {
  const rewritesItself = `import * as fs from "node:fs";
    fs.writeFileSync("server.mjs", fs.readFileSync("server.mjs"));
    fs.writeFileSync("evals/state.json", JSON.stringify({ pid: process.pid }));`;
  const project = createProject({
    "server.mjs": rewritesItself + SERVER,
    "evals/a.yaml": {
      ...using("a", script("server.mjs")),
      steps: [{ id: "s", tool: "probe", expect: { snapshot: true } }],
    },
    "evals/b.yaml": simulated("b"),
  });
  const watching = watch(project, [
    "--update-snapshots",
    "--history-dir",
    "evals/_runs",
    "--report",
    "html=evals/last.html",
  ]);
  expect(await watching.next()).toEqual(["a: pass", "b: pass"]);
  for (const output of ["1", "2"]) {
    for (const draft of ["x", "y", output]) project.write({ "evals/b.yaml": simulated("b", draft) });
    expect(await watching.next()).toEqual(["b: fail"]);
    expect(watching.records().at(-1).cases[0].steps[0].output).toBe(output);
  }
});

test("a change during a run is run next, and only named cases are watched", async () => {
  const waits = `import * as fs from "node:fs";
    fs.writeFileSync("started", "");
    while (!fs.existsSync("go")) await new Promise((resolve) => setTimeout(resolve, 20));`;
  const project = createProject({
    "server.mjs": waits + SERVER,
    "evals/a.yaml": using("a", script("server.mjs")),
    "evals/b.yaml": simulated("b"),
    "evals/c.yaml": simulated("c"),
  });
  const watching = watch(project, ["a", "b"]);
  await until(() => existsSync(project.path("started")));
  project.write({ "evals/b.yaml": simulated("b", "wrong"), "evals/c.yaml": simulated("c", "wrong"), go: "" });
  expect(await watching.next()).toEqual(["a: pass", "b: pass"]);
  expect(await watching.next()).toEqual(["b: fail"]);
});

test.each(["idle", "running"])("Ctrl-C ends it while %s, leaving no server", async (state) => {
  const project = createProject({ "evals/a.yaml": state === "idle" ? simulated("a") : HANGING });
  const watching = watch(project);
  const pid = await (state === "idle" ? watching.said("Watching") : hangingPid(project));
  watching.child.kill("SIGINT");
  expect((await watching.finished).status).toBe(130);
  expect(isAlive(pid)).toBe(false);
});

test("serve --watch runs nothing at first, then reports reruns on stderr and keeps them out of the gate", async () => {
  const project = createProject({ "evals/a.yaml": simulated("a") });
  const { call, seen } = await connect(project, { args: ["--watch"] });
  await until(() => seen.stderr.includes("Watching"));
  await call("create_test_case", simulated("b"));
  await until(() => seen.stderr.includes("1 of 1 case passed"));
  expect(seen.stderr.match(/Changed: .*/g)).toEqual(["Changed: b"]);
  expect((await call("evaluate_deployment_gate")).data).toMatchObject({ passed: false, runs: 0 });
  expect((await call("evaluate_deployment_gate", { workflow_name: "watch" })).data.runs).toBe(1);
  expect(seen.errors).toEqual([]);
});

test("serve --watch ends with its input, during a rerun too", async () => {
  const project = createProject({ "evals/a.yaml": simulated("a") });
  const server = start(project, ["serve", "--watch"]);
  await until(() => server.printed.stderr.includes("Watching"));
  project.write({ "evals/hangs.yaml": HANGING });
  const pid = await hangingPid(project);
  server.child.stdin.end();
  expect(await server.finished).toMatchObject({ status: 0, stdout: "" });
  expect(isAlive(pid)).toBe(false);
});
