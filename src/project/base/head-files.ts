import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { isJsonObject, objectIn, parseJson } from "../../support/json.ts";

// What isolation cannot prevent, it must notice: a false base gives a green gate.

/** Starts to watch these files, and the entries of these folders. The result names one that has changed since. */
export function watchFiles(files: string[], folders: string[]): () => string | undefined {
  const look = (): Map<string, string> => {
    const entries = folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
    return new Map([...files, ...entries].map((path) => [path, stateOf(path)]));
  };
  const before = look();
  return () => {
    const after = look();
    return [...before.keys(), ...after.keys()].find((path) => before.get(path) !== after.get(path));
  };
}

function namesIn(folder: string): string[] {
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  return isFolder ? readdirSync(folder).filter((name) => name !== "__pycache__") : [];
}

/** A folder's time moves when Python caches a module in it, so only its names count. */
function stateOf(path: string): string {
  if (!existsSync(path)) return "";
  const stats = statSync(path);
  return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : namesIn(path).join("/");
}

export const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

/** Whether two checkouts ask for different Python packages, so that one's environment does not serve the other. */
export function needsOtherPackages(head: string, base: string): boolean {
  const lists = ["requirements.txt", "poetry.lock", "uv.lock", "Pipfile.lock", "environment.yml"];
  return lists.some((name) => textOf(join(head, name)) !== textOf(join(base, name)));
}

/** The programs that the project in this folder builds, which `go install` and the like copy out of it. */
export function programsBuiltIn(folder: string): string[] {
  const read = (file: string): string => textOf(join(folder, file));
  const matches = (file: string, pattern: RegExp): string[] =>
    Array.from(read(file).matchAll(pattern), ([, name = ""]) => name);
  const manifest = parseJson(read("package.json"));
  const { bin, name } = objectIn(manifest);
  return [
    ...(isJsonObject(bin) ? Object.keys(bin) : bin ? [basename(String(name))] : []),
    ...matches("Cargo.toml", /^name\s*=\s*"(.+?)"/gm),
    ...matches("go.mod", /^module\s+(?:\S+?\/)*?([^/\s]+)(?:\/v\d+)?\s*$/gm),
    ...["cmd", "src/bin", "crates"].flatMap((parent) =>
      namesIn(join(folder, parent)).map((entry) => parse(entry).name),
    ),
    ...matches("pyproject.toml", /^"?([\w.-]+)"?\s*=\s*"[\w.]+:[\w.]+"/gm),
  ].filter((program) => /^\w[\w.+-]*$/.test(program));
}
