import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Variables } from "../../record/secrets.ts";
import { textOf } from "./head-files.ts";
import { isInside, type Moves, realPath, relocate } from "./relocate.ts";

// Python installs into one environment that the head uses too. The base gets a twin of it: a virtual environment
// that sees the original's packages behind its own, except for those that are the head's code.

const IS_WINDOWS = process.platform === "win32";
export const SCRIPTS_FOLDER = IS_WINDOWS ? "Scripts" : "bin";
const PYTHON = IS_WINDOWS ? "python.exe" : "python";

const DESCRIBE = `
import json, site, sys
sites = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()
print(json.dumps({"executable": sys.executable, "prefix": sys.prefix, "isVirtual": sys.prefix != sys.base_prefix,
  "version": "%d.%d" % sys.version_info[:2], "sites": [path for path in sys.path if path in sites]}))`;

export interface PythonEnvironment {
  executable: string;
  prefix: string;
  isVirtual: boolean;
  version: string;
  /** Its folders of packages, in the order in which they are searched. */
  sites: string[];
}

const run = promisify(execFile);

/** The interpreter behind a path: of the virtual environment that it is in or links to, or the path itself. */
export function interpreterOf(path: string): string | undefined {
  const venv = [path, realPath(path) ?? path]
    .flatMap((file) => [file, dirname(file), dirname(dirname(file))])
    .find((folder) => existsSync(join(folder, "pyvenv.cfg")));
  if (venv) return join(venv, SCRIPTS_FOLDER, PYTHON);
  return /^python[\d.]*(?:\.exe)?$/.test(basename(path)) && existsSync(path) ? path : undefined;
}

/** The distinct environments of those interpreters that run, in order. */
export async function describePythons(
  interpreters: string[],
  options: { cwd: string; env: Variables },
): Promise<PythonEnvironment[]> {
  const described = await Promise.all(
    [...new Set(interpreters)].map((python) =>
      run(python, ["-c", DESCRIBE], options)
        .then(({ stdout }): PythonEnvironment[] => [JSON.parse(stdout.trim().split("\n").at(-1) ?? "")])
        .catch(() => []),
    ),
  );
  const idOf = ({ prefix, version }: PythonEnvironment): string => `${realPath(prefix)} ${version}`;
  return described.flat().filter((found, index, all) => index === all.findIndex((one) => idOf(one) === idOf(found)));
}

export const pythonOf = (twin: string): string => join(twin, SCRIPTS_FOLDER, PYTHON);

export interface TwinPlaces {
  twin: string;
  /** Outside the twin, so that pip installs over these packages and never removes them. */
  inherited: string;
  headRoot: string;
  moves: Moves;
}

export async function createTwin(original: PythonEnvironment, places: TwinPlaces): Promise<void> {
  const { twin, inherited } = places;
  // With the system's packages on, `pip install --user` is allowed. The line below swaps them for ours.
  await run(original.executable, [
    "-I",
    "-m",
    "venv",
    "--system-site-packages",
    ...(IS_WINDOWS ? [] : ["--without-pip"]),
    twin,
  ]);
  const site = IS_WINDOWS ? join(twin, "Lib/site-packages") : join(twin, `lib/python${original.version}/site-packages`);
  const folders = original.sites.map((folder, index) => inherit(folder, join(inherited, String(index)), places));
  const sites = JSON.stringify([site, ...folders]);
  writeFileSync(join(site, "mcp-eval.pth"), `import site; site.getsitepackages = lambda prefixes=None: ${sites}\n`);
  if (IS_WINDOWS) return;
  // The original's commands would start the original's interpreter.
  for (const [name, target] of original.sites.toReversed().flatMap(commandsIn)) {
    for (const alias of name === "pip" ? [name, "pip3", `pip${original.version}`] : [name]) {
      // Conda finds its root from its interpreter.
      if (!/^(?:python[\d.]*|conda|mamba)$/.test(alias)) writeCommand(twin, alias, target);
    }
  }
}

/** Fills `folder` with links to the packages of `site`. Editable installs are pointed at the base's checkout. */
function inherit(site: string, folder: string, { headRoot, moves }: TwinPlaces): string {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(site);
  const ofHead = new Set(names.flatMap((name) => filesIfBuiltFrom(headRoot, join(site, name))));
  for (const name of names) {
    const [from, to] = [join(site, name), join(folder, name)];
    const real = realPath(from);
    if (!real || ofHead.has(name) || name === "__pycache__") continue;
    const isFile = statSync(real).isFile();
    if (isFile && /\.(?:pth|egg-link)$|^_.*editable.*\.py$/.test(name))
      writeFileSync(to, relocate(textOf(from), moves));
    // Poetry edits the metadata of any copy of a package that it can see.
    else if (/\.(?:dist|egg)-info$/.test(name) || (isFile && IS_WINDOWS)) cpSync(real, to, { recursive: true });
    else symlinkSync(isInside(realPath(site) ?? site, real) ? real : relocate(real, moves), to, "junction");
  }
  return folder;
}

/** The top-level names of a distribution that was copied out of the checkout, as by `pip install .`. */
function filesIfBuiltFrom(checkout: string, distInfo: string): string[] {
  const origin = textOf(join(distInfo, "direct_url.json"));
  const url = /"url":\s*"(file:[^"]+)"/.exec(origin)?.[1];
  if (!url || /"editable":\s*true/.test(origin)) return [];
  const source = fileURLToPath(url);
  if (!isInside(checkout, realPath(source) ?? source)) return [];
  return [basename(distInfo), ...(textOf(join(distInfo, "RECORD")).match(/^[^/,\n]+/gm) ?? [])];
}

/** The name and the `module:function` of each command that the packages declare. */
function commandsIn(site: string): [string, string][] {
  return readdirSync(site).flatMap((name) => {
    const section = /^\[console_scripts\]$(.*?)(?=^\[|$(?!.))/ms.exec(textOf(join(site, name, "entry_points.txt")));
    const entries = (section?.[1] ?? "").matchAll(/^([\w.+-]+)\s*=\s*([\w.]+:[\w.]+)/gm);
    return Array.from(entries, ([, command = "", target = ""]): [string, string] => [command, target]);
  });
}

function writeCommand(twin: string, name: string, target: string): void {
  const [module, path = ""] = target.split(":");
  const source = `#!${pythonOf(twin)}\nimport sys\nfrom ${module} import ${path.split(".")[0]}\nsys.exit(${path}())\n`;
  writeFileSync(join(twin, "bin", name), source, { mode: 0o755 });
}
