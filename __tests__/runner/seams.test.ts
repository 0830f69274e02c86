// Where waiting, clean-up and overlapping calls meet upstream requests and a server's questions.
import { expect, test } from "@jest/globals";
import { withMadeUpSecrets } from "../../src/runner/made-up.ts";
import { createProject, packaged } from "../helpers/project.ts";
import { scripted, statuses } from "../helpers/servers.ts";

const TOOLS = `
const send = (method, path) => fetch(process.env.API + path, { method });
let tries = 0;
let session;
export default {
  poll: { async run() { if (++tries === 1) await send("DELETE", "/jobs/1"); await send("GET", "/jobs/1"); return "try " + tries; } },
  later: { run: () => (setTimeout(send, 100, "POST", "/flush"), "ok") },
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
