import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ServerSpec } from "../../suite/fixture.ts";

const SOURCE = /(?<!\.d|\.test|\.spec)\.(?:[cm]?[jt]s|py)$/;
const NOT_ITS_OWN = /^(?:\.|node_modules$|venv$|site-packages$|__\w+__$|tests?$|evals$|coverage$)/;
const MAX_FILES = 400;
const MAX_FOLDERS = 200;
const MAX_BYTES = 4 * 1024 * 1024;

/** The JavaScript, TypeScript and Python beside what the server's command starts, as far as that can be told. */
export function sourceOf({ command = "", args, cwd }: ServerSpec, projectFolder: string): string[] {
  const home = resolve(projectFolder, cwd ?? "");
  try {
    const entry = args.map((arg) => resolve(home, arg)).find((path) => SOURCE.test(path) && existsSync(path));
    const root = entry ? dirname(realpathSync(entry)) : (packageOf(resolve(home, command), args, home) ?? home);
    // A launcher in a folder of its own has the rest beside that folder.
    if (/[\\/](?:bin|scripts)$/.test(root)) return textsUnder(dirname(root));
    // What is built may be minified, or hold its libraries too.
    const written = root.replace(/(?<=[\\/])(?:dist|build|out|lib)(?:[\\/][\w-]+)?$/, "src");
    return textsUnder(existsSync(written) ? written : root);
  } catch {
    // The source only adds to the values that are tried.
    return [];
  }
}

/** The folder of the Python module or npm package that the command names. */
function packageOf(program: string, args: string[], home: string): string | undefined {
  const script = statSync(program, { throwIfNoEntry: false });
  const text = script?.isFile() && script.size < MAX_BYTES / 4 ? readFileSync(program, "utf8") : "";
  if (/^#!.*node/.test(text)) return dirname(realpathSync(program));
  const names = [/^from (\w+)/m.exec(text)?.[1] ?? [], args.filter((arg) => /^[@\w][\w./-]*$/.test(arg))].flat();
  const libraries = [join(dirname(dirname(program)), "lib"), join(home, ".venv/lib")].filter(existsSync);
  const installed = libraries.flatMap((lib) => readdirSync(lib).map((python) => join(lib, python, "site-packages")));
  const places = [home, join(home, "src"), join(home, "node_modules"), ...installed];
  const folders = names.flatMap((name) =>
    places.flatMap((place) => [name, name.replace(/\..*/, "").replaceAll("-", "_")].map((each) => join(place, each))),
  );
  return folders.find((folder) => ["__init__.py", "package.json"].some((mark) => existsSync(join(folder, mark))));
}

function textsUnder(root: string): string[] {
  const folders = [root];
  const texts: string[] = [];
  let bytes = 0;
  for (const folder of folders) {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && !NOT_ITS_OWN.test(entry.name) && folders.length < MAX_FOLDERS) folders.push(path);
      if (!entry.isFile() || !SOURCE.test(entry.name)) continue;
      bytes += statSync(path).size;
      if (bytes > MAX_BYTES || texts.length >= MAX_FILES) return texts;
      texts.push(readFileSync(path, "utf8"));
    }
  }
  return texts;
}
