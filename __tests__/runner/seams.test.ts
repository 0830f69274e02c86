// Where waiting, clean-up and overlapping calls meet upstream requests and a server's questions.
import { expect, test } from "@jest/globals";
import { withMadeUpSecrets } from "../../src/runner/made-up.ts";
import { createProject, packaged } from "../helpers/project.ts";
import { testInSandbox } from "../helpers/sandbox.ts";
import { scripted, statuses } from "../helpers/servers.ts";
import { CALLER_FILES, caller, running } from "../helpers/upstream.ts";

const TOOLS = `
const send = (method, path) => fetch(process.env.API + path, { method });
let tries = 0;
let session;
if (process.env.FRAIL) process.stdin.prependListener("data", (line) => line.includes('"ping"') && process.exit(1));
export default {
  poll: { async run() { if (++tries === 1) await send("DELETE", "/jobs/1"); await send("GET", "/jobs/1"); return "try " + tries; } },
  later: { run: () => (setTimeout(send, 100, "POST", "/flush"), "ok") },
  hangs: { run: () => new Promise(() => {}) },
  login: { run: () => (session = "open") },
  session: { run: () => String(session) },
};`;

test("no request is lost to until or to the end of a case, and after keeps a healthy process", async () => {
  const jobs = [{ when: "GET /jobs/1" }, { when: "DELETE /jobs/1" }];
  const cases = {
    asserted: { upstream: jobs, steps: [{ tool: "poll", until: { every: 1 }, expect: { requests: ["GET /jobs/1"] } }] },
    late: { upstream: [{ when: "POST /flush" }], steps: [{ tool: "later" }] },
    polled: { upstream: jobs, steps: [{ tool: "poll", until: { every: 1 }, expect: { output_equals: "try 3" } }] },
    slip: {
      steps: [
        { id: "in", tool: "login" },
        { tool: "session", input: { id: "{{steps.in.json.id}}" } },
      ],
      after: [{ tool: "session", expect: { output_equals: "open" } }],
    },
  };
  const { record } = await createProject({
    "tools.mjs": TOOLS,
    "mcp-eval.yaml": { server: scripted({ env: { API: "{{upstream}}" } }) },
    ...Object.fromEntries(Object.entries(cases).map(([name, parts]) => [`evals/${name}.yaml`, { name, ...parts }])),
  }).run(["evals"]);
  const [, late, polled, slip] = record.cases;
  const methodsOf = (...owners) => owners.flatMap(({ requests }) => requests.map(({ method }) => method));
  expect(statuses(record)).toEqual({ asserted: "fail", late: "pass", polled: "pass", slip: "error" });
  expect(methodsOf(late, ...late.steps)).toEqual(["POST"]);
  expect(methodsOf(...polled.steps)).toEqual(["DELETE", "GET"]);
  expect(slip.steps.map(({ status }) => status)).toEqual(["pass", "error", "pass"]);
});

test("a server that dies of a ping passes with upstream, and until's timeout ends a call that hangs", async () => {
  const frail = (name) => ({
    name,
    server: scripted({ env: { API: "{{upstream}}", FRAIL: "1" } }),
    upstream: [{ when: "GET /jobs/1" }, { when: "DELETE /jobs/1" }],
    steps: [{ tool: "poll", expect: { requests: ["DELETE /jobs/1", "GET /jobs/1"] } }, { tool: "login" }],
  });
  const hanging = { tool: "hangs", timeout: 600_000, until: { timeout: 50 }, expect: { output_equals: "done" } };
  const { record } = await createProject({
    "tools.mjs": TOOLS,
    "evals/a.yaml": frail("a"),
    "evals/b.yaml": frail("b"),
    "evals/hangs.yaml": { name: "hangs", server: scripted(), steps: [hanging] },
  }).run(["evals"]);
  expect(statuses(record)).toEqual({ a: "pass", b: "pass", hangs: "error" });
  expect(record.cases[2]).toMatchObject({
    steps: [{ error_kind: "timeout" }],
    notes: [expect.stringContaining("gave up after 1 try in 50 ms")],
  });
});

testInSandbox("a server that loads .env itself finds its settings there, and no secret", async () => {
  // Without its "@", a made-up password is not hidden as a real one is.
  const read = (file) =>
    running(file.replace(/\W/g, "-"), `return require("fs").readFileSync("${file}", "utf8").replace("@", " ")`);
  const { record } = await createProject({
    ...CALLER_FILES,
    ".env": `# OLD_KEY=real-0\nexport API_TOKEN="real-1\nreal-2"\nDATA='\${HOME}/a b'\r\nDB=postgres://ann:real-3333@db/x`,
    ".env.local": "API_KEY = real-4",
    "evals/a.yaml": { name: "a", server: caller(), upstream: [], steps: [read(".env"), read(".env.local")] },
  }).run(["evals"]);
  expect(record.cases[0].steps.map(({ output }) => output.replace(/madeup\w+/g, "X"))).toEqual([
    "API_TOKEN=X\nDATA='${HOME}/a b'\nDB=postgres://ann:X db/x\n",
    "API_KEY=X\n",
  ]);
});

test("a step's answer goes to no other step that runs together with it", async () => {
  const slow = {
    tool: "trigger-long-running-operation",
    input: { duration: 0.3, steps: 1 },
    elicit: { action: "decline" },
  };
  const steps = [{ together: [slow, { tool: "trigger-elicitation-request" }] }];
  const server = packaged("@modelcontextprotocol/server-everything");
  const { record } = await createProject({ "evals/a.yaml": { name: "a", server, steps } }).run(["a"]);
  expect(record.cases[0].steps.map(({ status }) => status)).toEqual(["fail", "fail"]);
});

test("a key that says what it is gets a made-up value, whatever its variable is called", () => {
  const env = { GH: `ghp_${"a1B2".repeat(9)}`, REGION: "eu" };
  const madeUp = withMadeUpSecrets([], { env, variables: env }).env;
  expect(madeUp).toEqual({ GH: expect.not.stringContaining(env.GH), REGION: "eu" });
});
