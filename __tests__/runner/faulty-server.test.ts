import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject, faulty } from "../helpers/project.ts";
import { calling, isRunning, pidsIn, statuses } from "../helpers/servers.ts";

/** Runs `probe` in a mode, through a shell that notes the server's pid, and checks that the server has gone. */
async function probe(mode, { expected = undefined, timeout = 30_000, env = {} } = {}) {
  const { command, args } = faulty(mode);
  const server = { command: "sh", args: ["-c", 'echo $$ > pid; exec "$@"', "sh", command, ...args], env };
  const project = createProject({ "evals/probe.yaml": calling("probe", server, "probe", expected) });
  const result = await project.run(["--timeout", String(timeout)]);
  expect(isRunning(Number(project.read("pid")))).toBe(false);
  return { ...result, project, probed: result.record.cases[0] };
}

test.each([
  ["ok", { output_equals: "ok" }],
  ["split-multibyte", { output_equals: "héllo 世界 🎉" }],
  ["paginated-tools", { output_equals: "ok" }],
  ["colliding-request-id", { output_equals: "ok" }],
  ["structured-only", { output_equals: '{"count":3}', json_match: { count: 3 } }],
])("%s passes", async (mode, expected) => {
  const { status, probed, record } = await probe(mode, { expected });
  expect([status, probed.status]).toEqual([0, "pass"]);
  expect(record.servers[0].contract.tools.map(({ name }) => name)).toEqual(["echo", "probe"]);
});

test("stderr-flood passes, and a failure keeps only the tail", async () => {
  expect((await probe("stderr-flood")).status).toBe(0);
  const { probed } = await probe("stderr-flood", { expected: { output_equals: "other" } });
  expect(probed.stderr).toMatch(/^…x{2000}$/);
});

test("noise-on-stdout passes, with a lint error that quotes the line", async () => {
  const { status, record } = await probe("noise-on-stdout");
  expect(status).toBe(0);
  expect(record.lint).toContainEqual(
    expect.objectContaining({ level: "error", message: expect.stringContaining("Server listening on stdio") }),
  );
});

test("ignores-sigterm-with-grandchild passes, and both processes are gone", async () => {
  const { status, project } = await probe("ignores-sigterm-with-grandchild", { env: { PID_FILE: "pids" } });
  expect(status).toBe(0);
  expect(pidsIn(project.read("pids")).map(isRunning)).toEqual([false, false]);
});

test("counter counts one in every case", async () => {
  const counts = (name) => calling(name, faulty("counter"), "probe", { output_equals: "count=1" });
  const { record } = await createProject({ "evals/a.yaml": counts("a"), "evals/b.yaml": counts("b") }).run();
  expect(statuses(record)).toEqual({ a: "pass", b: "pass" });
});

test("echoes-secret: assertions see the value, and nothing that is kept or shown does", async () => {
  const SECRET_TOKEN = "sk-live-4f9a8b7c6d";
  const project = createProject({
    "evals/sees.yaml": calling("sees", faulty("echoes-secret"), "probe", {
      output_matches: "^token=sk-live-\\w{10}$",
      snapshot: true,
    }),
    "evals/fails.yaml": calling("fails", faulty("echoes-secret"), "probe", { output_equals: "other" }),
  });
  const reports = ["console", "markdown", "html", "junit"].flatMap((format) => ["--report", `${format}=out/${format}`]);
  const { record, stdout, stderr } = await project.run(reports, { SECRET_TOKEN });
  expect(statuses(record)).toEqual({ sees: "pass", fails: "fail" });
  expect(record.cases[0].stderr).toBe("token=***");
  const files = readdirSync(project.dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThan(7);
  const written = files.map(({ parentPath, name }) => project.read(`${parentPath.slice(project.dir.length)}/${name}`));
  expect([stdout, stderr, ...written].filter((text) => text.includes(SECRET_TOKEN))).toEqual([]);
});

// Each expects an error, which a crash or a timeout must not satisfy.
test.each([
  ["exit-at-start", 100_000, /exited with code 3 during start-up/, "fatal: DATABASE_URL is not set"],
  ["crash-mid-call", 100_000, /exited with code 7 during tools\/call probe/, "panic: index out of range"],
  ["never-initializes", 500, /Timed out after 500 ms during start-up.*initialize/, undefined],
  ["cursor-loop", 100_000, /tools\/list never ends.*"again"/, undefined],
  ["endless-line", 100_000, /size limit of 100 MB/, undefined],
])("%s is an error that names the cause", async (mode, timeout, cause, stderr) => {
  const { status, probed } = await probe(mode, { timeout, expected: { error: true } });
  expect([status, probed.status, probed.steps[0].status]).toEqual([1, "error", "error"]);
  expect(probed.error).toMatch(cause);
  expect(probed.stderr).toBe(stderr);
});

test("hang-mid-call is an error at the step's own timeout, and stops the case", async () => {
  const steps = [
    { id: "hangs", tool: "probe", timeout: 200, expect: { error: true } },
    { id: "next", tool: "echo" },
  ];
  const { status, record } = await createProject({
    "evals/a.yaml": { name: "a", server: faulty("hang-mid-call"), steps },
  }).run();
  expect(status).toBe(1);
  expect(record.cases[0].steps).toMatchObject([
    { status: "error", error: "Timed out after 200 ms during tools/call probe" },
    { status: "skip" },
  ]);
});

test.each([
  ["is-error", "fail", "could not look up the book"],
  ["jsonrpc-error", "error", "backend is down"],
])("%s does not pass unless it is expected", async (mode, status, message) => {
  expect(await probe(mode)).toMatchObject({ status: 1, probed: { status } });
  expect((await probe(mode, { expected: { error: message } })).status).toBe(0);
  expect((await probe(mode, { expected: { error: "something else" } })).status).toBe(1);
});

test("structured-violates-schema does not pass", async () => {
  const { status, probed } = await probe("structured-violates-schema");
  expect(status).toBe(1);
  expect(probed.steps[0].assertions).toMatchObject([{ type: "output_schema", passed: false }]);
});

test("a server that never answers is not waited for in every case", async () => {
  const files = Object.fromEntries(
    ["a", "b", "c", "d"].map((name) => [`evals/${name}.yaml`, calling(name, faulty("never-initializes"), "probe")]),
  );
  const { record } = await createProject(files).run(["--timeout", "200"]);
  expect([record.failed, record.servers[0].starts]).toEqual([4, 2]);
});
