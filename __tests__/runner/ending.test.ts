import { expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

const TOOLS = `
const then = (act, ms) => ({ run: () => (setTimeout(act, ms), "ok") });
if (process.env.AT_END) process.stdin.on("end", () => { console.log("Goodbye"); process.exit(1); });
if (process.env.FRAIL) process.stdin.prependListener("data", (line) => line.includes('"ping"') && process.exit(1));
if (process.env.IDLE) setInterval(() => {}, 1000);
export default {
  sound: { run: () => "ok" },
  exits: then(() => process.exit(1), 0),
  exits_later: then(() => process.exit(1), 20),
  rejects: then(() => Promise.reject(new Error("forgotten")), 5),
  logs: then(() => console.log("Handled a call"), 5),
  works: then(() => { for (const end = Date.now() + 150; Date.now() < end; ); process.exit(1); }, 20),
  empty: { run: () => ({}) },
  bare: { run: () => ({ text: "ok" }) },
};`;

async function runEach(cases) {
  const files = Object.entries(cases).map(([name, [tool, env]]) => [
    `evals/${name}.yaml`,
    calling(name, scripted({ env: { ...env, NAME: name } }), tool),
  ]);
  const project = createProject({ "tools.mjs": TOOLS, ...Object.fromEntries(files) });
  const { record } = await project.run(Object.keys(cases));
  const outcome = ({ case_name, status, error, steps }) => {
    const { stdout_noise } = record.servers.find(({ cases }) => cases.includes(case_name));
    return [case_name, [status, error, steps[0].error_kind, ...stdout_noise].filter(Boolean).join("; ")];
  };
  return Object.fromEntries(record.cases.map(outcome));
}

test("what a server does just after its last answer counts, and what our way of stopping it causes does not", async () => {
  const crashed = "error; The server exited with code 1 after its last answer";
  expect(
    await runEach({
      exits: ["exits"],
      later: ["exits_later"],
      idle: ["exits_later", { IDLE: "1" }],
      rejects: ["rejects"],
      ...(process.platform === "linux" && { works: ["works"] }),
      logs: ["logs"],
      habit: ["sound", { AT_END: "1" }],
      frail: ["sound", { FRAIL: "1" }],
      lingers: ["sound", { IDLE: "1" }],
    }),
  ).toEqual({
    exits: crashed,
    later: crashed,
    idle: crashed,
    rejects: crashed,
    ...(process.platform === "linux" && { works: crashed }),
    logs: "pass; Handled a call",
    habit: "pass",
    frail: "pass",
    lingers: "pass",
  });
});

test("a result without content is an error of the protocol", async () => {
  const refused = expect.stringMatching(/^error; .*no "content".*; protocol$/);
  expect(await runEach({ empty: ["empty"], bare: ["bare"] })).toEqual({ empty: refused, bare: refused });
});
