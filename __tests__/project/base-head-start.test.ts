// The head's cases while the base builds. The build and the servers meet through files in a folder of their own.
import { expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

/** `note` adds its side to the log, fails while a build has left `busy` there, and hangs for `slow`. */
async function runAgainstBase(setup, more = {}) {
  const shared = createProject({ log: "" });
  const tools = (side) => `import { appendFileSync, existsSync } from "node:fs";
    export default { note: { run() {
      const [isBusy, isSlow] = ["${shared.path("busy")}", "${shared.path("slow")}"].map(existsSync);
      appendFileSync("${shared.path("log")}", "${side} ");
      if (isSlow) return new Promise(() => {});
      return isBusy ? "busy" : "noted";
    } } };`;
  const server = scripted({ command: "node", args: ["server.mjs", "tools.mjs"] });
  const project = createProject({
    "server.mjs": `import ${JSON.stringify(scripted().args[0])};`,
    "tools.mjs": tools("base"),
    "evals/note.yaml": { ...calling("note", server, "note", { output_contains: "noted" }), ...more },
  });
  const base = project.commit();
  project.write({ "tools.mjs": tools("head") });
  const { status, stderr } = await project.run(["--base", base, "--setup", `cd ${shared.dir}; ${setup}`]);
  return { status, stderr, project, calls: shared.read("log").trim() };
}

const UNTIL_HEAD_HAS_RUN = "for _ in $(seq 600); do grep -q head log && break; sleep 0.1; done";

test("the head's cases run once, during the build, and the base's after them", async () => {
  const { status, calls, project } = await runAgainstBase(UNTIL_HEAD_HAS_RUN);
  expect([status, calls]).toEqual([0, "head base"]);
  expect((await project.cli(["gate"])).status).toBe(0);
});

test("a case that ran out of time beside the build is run again, and its failure is not shown", async () => {
  const steps = [{ tool: "note", timeout: 2000, expect: { output_contains: "noted" } }];
  const { status, calls, stderr } = await runAgainstBase(`touch slow; ${UNTIL_HEAD_HAS_RUN}; rm slow`, { steps });
  expect([status, calls]).toEqual([0, "head base head"]);
  expect(stderr).not.toContain("fail");
});

test("a case that failed in another way gets no second try", async () => {
  const { status, calls } = await runAgainstBase(`touch busy; ${UNTIL_HEAD_HAS_RUN}; rm busy`);
  expect([status, calls]).toEqual([1, "head base"]);
});

test("a case that is repeated, since its verdict varies, waits for the base", async () => {
  expect((await runAgainstBase("true", { repeat: 2 })).calls).toBe("base base head head");
});
