// Runs mcp-eval on a project, in a network namespace that has only loopback.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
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
  /** Records and reports stay in .runs/, in a folder for this build of `cli`. */
  constructor(cli) {
    this.cli = cli;
    const build = readFileSync(join(dirname(cli), "inputs.sha256"), "utf8");
    this.folder = join(RUNS, build.slice(0, 12));
    mkdirSync(this.folder, { recursive: true });
  }

  #spawn(args, cwd, env) {
    const [command, ...rest] = [...OFFLINE, process.execPath, this.cli, ...args];
    const options = { cwd, env: { PATH: process.env.PATH, HOME: folderWith({}), ...env }, encoding: "utf8" };
    const { status, stdout, stderr, error } = spawnSync(command, rest, { ...options, maxBuffer: 2 ** 28 });
    if (error) throw error;
    return { status, output: stdout + stderr };
  }

  /** One whole run, which uses the project up. `label` names the record and the report that it leaves. */
  run(label, project, { baseline, env, names = [] }) {
    const path = join(this.folder, `${label}.json`);
    rmSync(path, { force: true });
    const args = ["run", ...names, "--report", `json=${path}`, "--report", `markdown=${join(this.folder, label)}.md`];
    const started = performance.now();
    const { status, output } = this.#spawn([...args, ...(baseline ? ["--baseline", baseline] : [])], project, env);
    const seconds = (performance.now() - started) / 1000;
    rmSync(project, { recursive: true });
    writeFileSync(join(this.folder, `${label}.log`), output);
    if (!existsSync(path)) throw new Error(`${label} exited with ${status} and no record:\n${output.slice(-2000)}`);
    return { ...read(path), status, seconds };
  }

  /** The run of a release with no baseline, made once for each build and config. */
  base(server, release = server.release) {
    const config = JSON.stringify([server.server, server.probe, server.data]);
    const label = `${server.name}@${release.version}-${createHash("sha256").update(config).digest("hex").slice(0, 6)}`;
    const path = join(this.folder, `${label}.json`);
    const base = existsSync(path)
      ? read(path)
      : this.run(label, projectOf(server, { release }), { env: secretsOf(server) });
    // A server that is not probed would look free of noise.
    if (!base.record.probes?.tools) throw new Error(`${label} was not probed: see ${join(this.folder, label)}.log`);
    return base;
  }
}

function read(path) {
  const record = JSON.parse(readFileSync(path, "utf8"));
  return { path, record, bytes: statSync(path).size, findings: record.comparison?.behaviour ?? [] };
}
