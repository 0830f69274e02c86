import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import jsTokens from "js-tokens";
import type { ServerSpec } from "../../suite/fixture.ts";
import { sha256 } from "../../support/hash.ts";

/** Not just any file among the arguments: a server may write to its data. */
const SCRIPT = /\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i;
const JS_FILE = /\.[cm]?[jt]sx?$/;
const IMPORT_WORDS = ["from", "import", "require"];
const JS_ENDINGS = ["", ".js", ".ts", ".tsx", "/index.js", "/index.ts"];
const PYTHON_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/**
 * The files of a server's own that its command line names, whether or not they have been built yet. Python decides
 * what an import means only as it runs, so a Python script adds its folder and the server's, each ending in `sep`.
 */
export function scriptsOf({ command = "", args, cwd = "" }: ServerSpec, projectFolder: string): string[] {
  const folder = resolve(projectFolder, cwd);
  const inFolder = (path: string): string => resolve(folder, path);
  // An argument with spaces is a path, or a line for a shell.
  const words = args.flatMap((arg) => (isFile(inFolder(arg)) ? [arg] : arg.split(/[\s"';&]+/)));
  const module = words.includes("-m") ? words[words.indexOf("-m") + 1] : undefined;
  const isInterpreter = isAbsolute(command) && relative(projectFolder, command).split(sep)[0] === "..";
  const scripts = [
    ...(/[\\/]/.test(command) && !isInterpreter ? [command] : []),
    ...words.filter((word) => SCRIPT.test(word) && !/^-|\{\{|:\/\//.test(word)),
    ...(module ? [folder, inFolder("src")].flatMap((root) => pythonModules(root, [module, `${module}.__main__`])) : []),
  ]
    .map(inFolder)
    .filter((path) => !path.split(sep).includes("node_modules"));
  const pythonFolders = scripts.filter((path) => path.endsWith(".py")).flatMap((path) => [dirname(path), folder]);
  return [...new Set([...scripts, ...pythonFolders.map((path) => join(path, sep))])];
}

/** A digest of each file, of each that it imports by a relative path at any depth, and of each folder's Python files. */
export function digestSources(entries: string[]): Map<string, string> {
  const digests = new Map<string, string>();
  const files = new Set(entries.flatMap((entry) => (entry.endsWith(sep) ? pythonFilesIn(entry) : [entry])));
  for (const file of files) {
    // By content, since a server that is built as it starts gets a new date at every run.
    const content = isFile(file) ? readFileSync(file) : undefined;
    digests.set(file, content ? sha256(content) : "missing");
    if (content && JS_FILE.test(file)) for (const next of jsImports(file, content.toString())) files.add(next);
  }
  return digests;
}

function jsImports(file: string, source: string): string[] {
  // To a lexer, the type parameter in `<T,>() => …` opens a JSX tag, so a .tsx file is read both ways.
  const jsxModes = file.endsWith(".tsx") ? [true, false] : [!file.endsWith("ts")];
  return jsxModes
    .flatMap((jsx) => [...relativeSpecifiers(source, jsx)])
    .flatMap((specifier) => {
      const path = resolve(dirname(file), specifier);
      const candidates = [...JS_ENDINGS.map((ending) => resolve(path + ending)), path.replace(/js(x?)$/, "ts$1")];
      // A file that a build has yet to write is waited for.
      const found = candidates.find(isFile) ?? path;
      return JS_FILE.test(found) ? [found] : [];
    });
}

/** Reads tokens and no syntax tree, so that a half-saved file is no error. */
function* relativeSpecifiers(source: string, jsx: boolean): Generator<string> {
  let previous = "";
  for (const { type, value } of jsTokens(source, { jsx })) {
    if (type === "WhiteSpace" || type === "LineTerminatorSequence" || type.endsWith("Comment")) continue;
    if ((type === "StringLiteral" || type === "NoSubstitutionTemplate") && IMPORT_WORDS.includes(previous)) {
      const specifier = value.slice(1, -1);
      if (/^\.\.?(?:\/|$)/.test(specifier)) yield specifier;
    }
    if (value !== "(") previous = value;
  }
}

/** Leaves out installed packages, and folders whose names no import can spell, such as `.git` and `site-packages`. */
function pythonFilesIn(folder: string): string[] {
  return entriesIn(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name.endsWith(".py") ? [path] : [];
    const isInstalled = entry.name === "node_modules" || isFile(join(path, "pyvenv.cfg"));
    return PYTHON_NAME.test(entry.name) && !isInstalled ? pythonFilesIn(path) : [];
  });
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that is missing or closed to us, such as a database's volume, holds nothing to import.
    return [];
  }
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
