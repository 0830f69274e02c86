// The servers in servers/, and projects that hold a copy of one, with or without a bug.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { folderWith } from "../measure.mjs";
import { install } from "./install.mjs";

const FOLDER = fileURLToPath(new URL("servers", import.meta.url));

function load(file) {
  const source = { name: basename(file, ".yaml"), ...parse(readFileSync(join(FOLDER, file), "utf8")) };
  const bugs = Object.entries(source.bugs).map(([name, bug]) => ({
    name,
    file: source.file,
    ...bug,
  }));
  return { ...source, set: source.held_out ? "held-out" : "tuning", module: source.entry?.split(/[.:]/)[0], bugs };
}

export const SERVERS = readdirSync(FOLDER).map(load);

/** Replaces the first `from`, or the first that follows `after`. */
function plant(folder, { name, file, after = "", from, to }) {
  const path = join(folder, file);
  const text = readFileSync(path, "utf8");
  const at = text.indexOf(from, text.indexOf(after));
  if (at < 0 || !text.includes(after)) throw new Error(`${name} does not apply to ${file}.`);
  writeFileSync(path, text.slice(0, at) + to + text.slice(at + from.length));
}

/** A maintainer's checkout in a new folder: the code in server/, the config of `init` with the hints, no fixtures. */
export function projectOf(server, { release = server.release, bug } = {}) {
  const { code, dependencies } = install(server, release);
  const [module, main] = server.entry?.split(":") ?? [];
  const folder = folderWith({
    "mcp-eval.yaml": { servers: { [server.name]: server.server }, isolation: "auto", probe: server.probe ?? true },
    ...(module && { "server/main.py": `from ${module} import ${main}\n${main}()\n` }),
    ...(server.data && { "evals/_data/make.sh": server.data }),
  });
  cpSync(code, join(folder, "server", server.module ?? ""), { recursive: true });
  symlinkSync(dependencies, join(folder, basename(dependencies)));
  if (server.data) execFileSync("sh", ["-e", "make.sh"], { cwd: join(folder, "evals/_data") });
  if (bug) plant(join(folder, "server"), bug);
  return folder;
}
