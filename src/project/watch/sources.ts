import { readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { ServerSpec } from "../../suite/fixture.ts";
import { sha256 } from "../../support/hash.ts";

/** Not just any file among the arguments: a server may write to its data. */
const SCRIPT = /\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i;
const JS_FILE = /\.[cm]?[jt]sx?$/;
const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]*)["']/g;
const JS_ENDINGS = ["", ".js", ".ts", ".tsx", "/index.js", "/index.ts"];
const PYTHON_IMPORT = /^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;

/** The files of a server's own that its command line names, whether or not they have been built yet. */
export function scriptsOf({ command = "", args, cwd = "" }: ServerSpec, projectFolder: string): string[] {
  const folder = resolve(projectFolder, cwd);
  const inFolder = (path: string): string => resolve(folder, path);
  // An argument with spaces is a path, or a line for a shell.
  const words = args.flatMap((arg) => (isFile(inFolder(arg)) ? [arg] : arg.split(/[\s"';&]+/)));
  const module = words.includes("-m") ? words[words.indexOf("-m") + 1] : undefined;
  const isInterpreter = isAbsolute(command) && relative(projectFolder, command).split(sep)[0] === "..";
  return [
    ...(/[\\/]/.test(command) && !isInterpreter ? [command] : []),
    ...words.filter((word) => SCRIPT.test(word) && !/^-|\{\{|:\/\//.test(word)),
    ...(module ? [folder, inFolder("src")].flatMap((root) => pythonModules(root, [module, `${module}.__main__`])) : []),
  ]
    .map(inFolder)
    .filter((path) => !path.split(sep).includes("node_modules"));
}

/** A digest of each file and of each that it imports by a relative path, at any depth. */
export function digestSources(entries: string[]): Map<string, string> {
  const digests = new Map<string, string>();
  const roots = entries.flatMap((entry) => [dirname(entry), dirname(dirname(entry))]);
  const files = new Set(entries);
  for (const file of files) {
    // By content, since a server that is built as it starts gets a new date at every run.
    const content = isFile(file) ? readFileSync(file) : undefined;
    digests.set(file, content ? sha256(content) : "missing");
    if (content && JS_FILE.test(file)) for (const next of jsImports(file, content.toString())) files.add(next);
    if (content && file.endsWith(".py"))
      for (const next of pythonImports(file, content.toString(), roots)) files.add(next);
  }
  return digests;
}

function jsImports(file: string, source: string): string[] {
  return [...source.matchAll(JS_IMPORT)].flatMap(([, specifier = ""]) => {
    const path = resolve(dirname(file), specifier);
    const candidates = [...JS_ENDINGS.map((ending) => resolve(path + ending)), path.replace(/js(x?)$/, "ts$1")];
    // A file that a build has yet to write is waited for.
    const found = candidates.find(isFile) ?? path;
    return JS_FILE.test(found) ? [found] : [];
  });
}

function pythonImports(file: string, source: string, roots: string[]): string[] {
  return [...source.matchAll(PYTHON_IMPORT)].flatMap(([, dots, parent, imported = ""]) => {
    const names = imported.match(/[\w.]+/g) ?? [];
    const modules = parent === undefined ? names : [parent, ...names.map((name) => `${parent}.${name}`)];
    const folders = dots ? [resolve(file, "../".repeat(dots.length))] : roots;
    return folders.flatMap((folder) => pythonModules(folder, modules));
  });
}

function pythonModules(root: string, modules: string[]): string[] {
  const paths = modules.map((module) => join(root, ...module.split(".")));
  return paths.flatMap((path) => [`${path}.py`, join(path, "__init__.py")]).filter(isFile);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // An argument need not be a path at all.
    return false;
  }
}
