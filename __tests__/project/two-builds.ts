import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { createProject, PATH } from "../helpers/project.ts";

export const SERVER = readFileSync(new URL("../helpers/github/sample-server.mjs", import.meta.url), "utf8");
export const BEFORE = { greet: "hello", spare: "unused" };
export const AFTER = { greet: "hello" };
export const CAUGHT = { status: 1, reasons: ["1 breaking change (spare)"] };

/** A repository in which the head's files differ from main's, and a home folder of its own. */
export function repository(server, base, head) {
  const project = createProject({ "evals/greet.yaml": { name: "greet", server: "s", steps: [{ tool: "greet" }] } });
  const home = createProject({ "tmp/keep": "" });
  project.write({ "mcp-eval.yaml": { servers: { s: server({ project, home }) } }, ...base });
  for (const name of Object.keys(base).filter((file) => file.endsWith(".cjs"))) chmodSync(project.path(name), 0o755);
  project.commit("base");
  project.write(head);
  const env = { HOME: home.dir, PATH: `${home.path("bin")}:${PATH}` };
  async function gate(setup, more = {}) {
    const { status, record, stderr } = await project.run(["--base", "main", ...(setup ? ["--setup", setup] : [])], {
      ...env,
      ...more,
    });
    return { status, reasons: record?.gate.reasons.map(({ message }) => message) ?? stderr };
  }
  const shell = (command, more = {}) =>
    execFileSync("sh", ["-c", command], { cwd: project.dir, env: { ...env, ...more }, encoding: "utf8" });
  return { project, home, env, gate, shell };
}
