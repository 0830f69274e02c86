// Runs mcp-eval on a project, in a network namespace that has only loopback.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
import { folderWith } from "../measure.mjs";
import { projectOf } from "./corpus.mjs";

const RUNS = fileURLToPath(new URL(".runs", import.meta.url));
const OFFLINE = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

/** A made-up value for each `${VARIABLE}` of the server, as the secrets that a fork would lack. */
export function secretsOf({ server }) {
  const names = Array.from(JSON.stringify(server).matchAll(/\$\{(\w+)\}/g), ([, name]) => name);
  return Object.fromEntries(names.map((name) => [name, `made-up-${name.toLowerCase()}-0123456789`]));
}

export class Command {
  #bases = new Map();
  #limit;

  /** Records and reports stay in .runs/, in a folder for this build of `cli`. */
  constructor(cli, jobs) {
    this.#limit = pLimit(jobs);
    this.cli = cli;
    const build = readFileSync(join(dirname(cli), "inputs.sha256"), "utf8");
    this.folder = join(RUNS, build.slice(0, 12));
    mkdirSync(this.folder, { recursive: true });
  }

  /** Does `work` on each item, as many at once as there are jobs, and gives the results in the items' order. */
  async *each(items, work) {
    yield* items.map((item) => this.#limit(work, item));
  }

  async #spawn(args, cwd, env, log) {
    const [command, ...rest] = [...OFFLINE, process.execPath, this.cli, ...args];
    const options = { cwd, env: { PATH: process.env.PATH, HOME: folderWith({}), ...env } };
    const output = openSync(log, "w");
    const child = spawn(command, rest, { ...options, stdio: ["ignore", output, output] });
    closeSync(output);
    const [status] = await once(child, "exit");
    return status;
  }

  /** One whole run, which uses the project up. `label` names the record and the report that it leaves. */
  async run(label, project, { baseline, env, names = [] }) {
    const path = join(this.folder, `${label}.json`);
    rmSync(path, { force: true });
    const args = ["run", ...names, "--report", `json=${path}`, "--report", `markdown=${join(this.folder, label)}.md`];
    const log = join(this.folder, `${label}.log`);
    const status = await this.#spawn([...args, ...(baseline ? ["--baseline", baseline] : [])], project, env, log);
    rmSync(project, { recursive: true });
    if (!existsSync(path)) throw new Error(`${label} exited with ${status} and no record: see ${log}`);
    return { ...read(path), status };
  }

  /** The run of a release with no baseline, made once for each build and config. */
  base(server, release = server.release) {
    const config = JSON.stringify([server.server, server.probe, server.data]);
    const label = `${server.name}@${release.version}-${createHash("sha256").update(config).digest("hex").slice(0, 6)}`;
    if (!this.#bases.has(label)) this.#bases.set(label, this.#makeBase(label, server, release));
    return this.#bases.get(label);
  }

  async #makeBase(label, server, release) {
    const path = join(this.folder, `${label}.json`);
    const base = existsSync(path)
      ? read(path)
      : await this.run(label, projectOf(server, { release }), { env: secretsOf(server) });
    // A server that is not probed would look free of noise.
    if (!base.record.probes?.tools) throw new Error(`${label} was not probed: see ${join(this.folder, label)}.log`);
    return base;
  }
}

function read(path) {
  const record = JSON.parse(readFileSync(path, "utf8"));
  return { path, record, bytes: statSync(path).size, findings: record.comparison?.behaviour ?? [] };
}
