import { chmodSync, cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { freePort } from "../../../src/client/ports.ts";
import { CLI, createProject, faulty, packaged, ROOT, startNode } from "../../helpers/project.ts";
import { describeInSandbox } from "../../helpers/sandbox.ts";
import { calling, scripted } from "../../helpers/servers.ts";
import { TOOLS } from "./support.ts";

const byName = ({ cases }) => Object.fromEntries(cases.map((result) => [result.case_name, result]));
const asFiles = (cases, folder = "evals") =>
  Object.fromEntries(cases.map((each) => [`${folder}/${each.name}.yaml`, each]));

describeInSandbox("with sandbox: true", () => {
  const FOLDER = "my project, v1:a";
  const home = createProject();
  let cases = {};

  beforeAll(async () => {
    const everything = packaged("@modelcontextprotocol/server-everything", "streamableHttp");
    const overHttp = (port) => ({ ...everything, env: { PORT: `${port}` }, url: `http://localhost:${port}/mcp` });
    const echo = (name, server) => calling(name, server, "echo", { output_contains: "hi" }, { message: "hi" });
    const sh = (name, script, expect) => calling(name, scripted(), "sh", expect, { script });
    const remember = { entities: [{ name: "Ada", entityType: "person", observations: [] }] };
    // It keeps its data beside its code, and answers only with what is new to it.
    const installed = { command: "node", args: [home.path("plain/memory/dist/index.js")] };
    const memory = (name) => calling(name, installed, "create_entities", { output_contains: "Ada" }, remember);
    const fetching = (url) => ({
      id: url.split(":")[0],
      tool: "sh",
      input: { script: `node fetch.mjs ${url}` },
      expect: { output_contains: "routed" },
    });
    const all = [
      echo("port", overHttp("{{port}}")),
      echo("fixed-port", overHttp(await freePort())),
      echo("script", { command: "./start.sh" }),
      echo("npx", { command: "npx", args: ["mcp-server-everything"], cwd: home.path("plain") }),
      memory("memory-1"),
      memory("memory-2"),
      sh("tmp", "echo made > {{tmp}}/made.txt", { files: { "made.txt": { contains: "made" } } }),
      {
        name: "any-host",
        server: scripted(),
        upstream: [{ when: "GET api.example.test/a", reply: { body: "routed" } }],
        steps: [fetching("https://api.example.test/a"), fetching("http://api.example.test/a")],
      },
      calling("code", scripted(), "end", undefined, { code: 137 }),
      calling("signal", scripted(), "end", undefined, { signal: "SIGKILL" }),
      calling("stubborn", faulty("ignores-sigterm-with-grandchild"), "probe"),
      echo("missing", { command: "no-such-program" }),
      echo("docker", { command: "docker", args: ["run", "-i", "example"] }),
      echo("uncached", { command: "npx", args: ["-y", "@example/not-installed"], cwd: home.path("plain") }),
      echo("database", { command: "node", args: ["-e", "require('net').connect(5432, '127.0.0.1')"] }),
    ];
    home.write({
      ...asFiles(all, `${FOLDER}/evals`),
      "plain/package.json": {},
      [`${FOLDER}/tools.mjs`]: TOOLS,
      [`${FOLDER}/start.sh`]: "#!/bin/sh\nbin/node ../plain/node_modules/.bin/mcp-server-everything\n",
      // Starts again with nothing but the authority, so that only the name leads to the listener.
      [`${FOLDER}/fetch.mjs`]: `import { execFileSync } from "node:child_process";
        const env = { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };
        const script = "fetch(process.argv[1]).then((reply) => reply.text()).then(console.log)";
        execFileSync(process.execPath, ["-e", script, process.argv[2]], { env, stdio: "inherit" });`,
    });
    const inProject = (name) => home.path(join(FOLDER, name));
    cpSync(join(ROOT, "node_modules/@modelcontextprotocol/server-memory"), home.path("plain/memory"), {
      recursive: true,
    });
    chmodSync(inProject("start.sh"), 0o755);
    mkdirSync(inProject("bin"));
    symlinkSync(process.execPath, inProject("bin/node"));
    symlinkSync(join(ROOT, "node_modules"), home.path("plain/node_modules"));
    const args = [CLI, "run", "evals", "--sandbox", "true", "--format", "json", "--timeout", "60000"];
    const { stdout, stderr } = await startNode(args, { cwd: inProject(""), env: { HOME: home.dir } }).finished;
    if (!stdout) throw new Error(stderr);
    cases = byName(JSON.parse(stdout));
  });

  test.each(["port", "fixed-port", "script", "npx", "memory-1", "memory-2", "tmp", "any-host", "stubborn"])(
    "%s passes",
    (name) => {
      const { status, error, stderr, notes } = cases[name];
      expect({ status, error, stderr, notes }).toEqual({ status: "pass" });
    },
  );

  test.each([
    ["code", /exited with code 137/],
    ["signal", /was ended by SIGKILL/],
    ["missing", /command not found: no-such-program/],
    ["docker", /container cannot run in the sandbox.*sandbox: false/],
    ["uncached", /Nothing can be downloaded in the sandbox/],
    ["database", /blocked a connection to 127\.0\.0\.1:5432.*sandbox_ports: \[5432\]/],
  ])("%s is explained", (name, message) => {
    expect(cases[name]).toMatchObject({ status: "error", error: expect.stringMatching(message) });
  });
});

describe("on a machine whose bubblewrap is not allowed to work", () => {
  const project = createProject({
    "bin/bwrap": "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\necho >> \"$0.calls\"\nexit 1\n",
    "tools.mjs": TOOLS,
    ...asFiles([
      calling("plain", faulty(), "probe"),
      {
        ...calling("routed", scripted(), "fetch", { output_contains: "routed" }, { url: "https://api.example.test/a" }),
        upstream: [{ when: "GET /a", reply: { body: "routed" } }],
      },
    ]),
  });
  chmodSync(project.path("bin/bwrap"), 0o755);
  const env = { PATH: [project.path("bin"), process.env.PATH].join(delimiter) };

  test("a run that needs no sandbox does not look for one", async () => {
    expect((await project.run(["plain"], env)).status).toBe(0);
    expect(existsSync(project.path("bin/bwrap.calls"))).toBe(false);
  });

  test("auto runs a case with upstream outside", async () => {
    expect((await project.run(["routed"], env)).status).toBe(0);
  });

  test("true is an error that says how to get one", async () => {
    const { status, stderr } = await project.cli(["run", "--sandbox", "true"], env);
    const how = process.platform === "linux" ? /uid map: Permission denied.*install bubblewrap/ : /needs Linux/;
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(how) });
  });
});

describeInSandbox("one case after another", () => {
  test("they share Node's compile cache, which is not on this machine", async () => {
    const sh = (name, script, expect) => calling(name, scripted(), "sh", expect, { script });
    const { record } = await createProject({
      "tools.mjs": TOOLS,
      ...asFiles([
        sh("a", 'echo kept > "$NODE_COMPILE_CACHE/mark"'),
        sh("b", 'cat "$NODE_COMPILE_CACHE/mark"; echo "$NODE_COMPILE_CACHE/mark"'),
      ]),
    }).run(["evals", "--sandbox", "true", "--concurrency", "1"]);
    const [, path] = /kept\n(\S+)/.exec(record.cases[1].steps[0].output);
    expect(existsSync(path)).toBe(false);
  });
});
