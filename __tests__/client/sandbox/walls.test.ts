import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, symlinkSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { descendantsOf } from "../../../src/client/process-tree.ts";
import { createProject, until } from "../../helpers/project.ts";
import { describeInSandbox, testInSandbox } from "../../helpers/sandbox.ts";
import { calling, isRunning, scripted } from "../../helpers/servers.ts";
import { greeter, outputs, TOOLS } from "./support.ts";

const isAnyRunning = (mark) => spawnSync("ps", ["-eww", "-o", "args"], { encoding: "utf8" }).stdout.includes(mark);

describeInSandbox("a server in the sandbox", () => {
  const home = createProject({
    ".ssh/id_test": "made-up-key",
    "dotfiles/netrc": "password made-up-password",
    ".npmrc": "registry=https://me:made-up-login@registry.test/\n//registry.test/:_authToken=made-up-token\n",
    "notes.txt": "notes",
  });
  const project = createProject({ "tools.mjs": TOOLS, "keep.txt": "kept", "data/old.txt": "old" });
  const elsewhere = createProject();
  const mark = randomUUID();
  let bystander = {};
  let listener = {};
  let record = {};
  let seen = {};

  beforeAll(async () => {
    symlinkSync("dotfiles/netrc", home.path(".netrc"));
    bystander = spawn(process.execPath, ["-e", "process.stdin.resume()", `bystander-${mark}`]);
    listener = await greeter();
    const sh = (id, script) => ({ id, tool: "sh", input: { script } });
    const looks = [
      { id: "port", tool: "connect", input: listener },
      { id: "socket", tool: "connect", input: await greeter(elsewhere.path("test.sock")) },
      { id: "abstract", tool: "connect", input: await greeter(`\0${mark}`) },
      sh("process", `ps -eww -o args | grep -c 'bystander[-]${mark}'`),
      sh("credentials", "cat ~/.ssh/* ~/.netrc ~/.npmrc ~/notes.txt 2>/dev/null"),
      sh("user", "id -u; id -g; pwd"),
    ];
    const writes = `echo new > keep.txt; rm -r data; echo new > ~/notes.txt; echo new > ${elsewhere.path("new.txt")}`;
    const reads = `cat keep.txt data/old.txt ~/notes.txt ${elsewhere.path("new.txt")} 2>/dev/null`;
    project.write({
      "mcp-eval.yaml": { sandbox: true, isolation: "fresh", concurrency: 1 },
      "evals/1.yaml": { name: "outside", server: scripted({ sandbox: false }), steps: looks },
      "evals/2.yaml": {
        name: "inside",
        server: scripted(),
        steps: [
          ...looks,
          sh("write", writes),
          sh("read", reads),
          { tool: "daemon", id: "daemon", input: { mark: `daemon-${mark}` } },
        ],
      },
      "evals/3.yaml": { name: "next", server: scripted(), steps: [sh("read", reads)] },
      "evals/4.yaml": {
        name: "allowed",
        server: scripted({ sandbox_ports: [listener.port] }),
        steps: looks.slice(0, 1),
      },
      "evals/5.yaml": calling("named", scripted(), "connect", undefined, { host: "db.example.test", port: 5432 }),
    });
    ({ record } = await project.run([], { HOME: home.dir }));
    seen = outputs(record);
  });
  afterAll(() => bystander.kill());

  test("would reach all of the test's own things without it", () => {
    expect(seen.outside).toMatchObject({ port: "hello", socket: "hello", abstract: "hello", process: "1" });
    expect(seen.outside.credentials).toMatch(/made-up-key.*made-up-password/);
  });

  test("reaches no port, socket or process of the host", () => {
    const refused = "ECONNREFUSED";
    expect(seen.inside).toMatchObject({ port: refused, socket: refused, abstract: refused, process: "0" });
    expect(isRunning(bystander.pid)).toBe(true);
  });

  test("reads the home folder without its credentials", () => {
    expect(seen.inside.credentials).toBe("registry=https://registry.test/\n\nnotes");
  });

  test("runs as the same user, in the same folder", () => {
    expect(seen.inside.user).toBe(seen.outside.user);
  });

  test("sees its own writes, which are then thrown away", () => {
    expect([seen.inside.write, seen.inside.read, seen.next.read]).toEqual(["", "new\nnew\nnew", "keptoldnotes"]);
    expect([project.read("keep.txt"), project.read("data/old.txt"), home.read("notes.txt")]).toEqual([
      "kept",
      "old",
      "notes",
    ]);
    expect(existsSync(elsewhere.path("new.txt"))).toBe(false);
  });

  test("reaches its sandbox_ports", () => {
    expect(seen.allowed.port).toBe("hello");
  });

  test("has each blocked connection named, with the setting that allows it", () => {
    expect(Object.fromEntries(record.cases.map(({ case_name, notes }) => [case_name, notes]))).toEqual({
      inside: [expect.stringMatching(`127.0.0.1:${listener.port}.*sandbox_ports: \\[${listener.port}\\]`)],
      named: [expect.stringMatching(/db\.example\.test:5432.*sandbox: false/)],
    });
  });

  test("leaves no daemon behind", () => {
    expect([seen.inside.daemon, isAnyRunning(`daemon-${mark}`)]).toEqual(["started", false]);
  });
});

testInSandbox("nothing outlives a run that is killed", async () => {
  const [daemon, child] = [randomUUID(), randomUUID()];
  const steps = [
    { id: "daemon", tool: "daemon", input: { mark: daemon } },
    { id: "hang", tool: "hang", input: { mark: child } },
  ];
  const project = createProject({ "tools.mjs": TOOLS, "evals/a.yaml": { name: "a", server: scripted(), steps } });
  const run = project.start(["run", "--sandbox", "true", "--timeout", "100000"]);
  await until(() => isAnyRunning(daemon) && isAnyRunning(child));
  const started = descendantsOf(run.child.pid);
  run.child.kill("SIGKILL");
  await until(() => !isAnyRunning(daemon) && !started.some(isRunning));
  expect(started.length).toBeGreaterThan(3);
});
