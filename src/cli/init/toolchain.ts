import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, posix, relative, sep } from "node:path";
import { startsContainer } from "../../client/sandbox/sandbox.ts";
import { programsBuiltIn } from "../../project/base/head-files.ts";
import { quoteForShell } from "../../project/reproduce.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { isJsonObject, type JsonObject, objectIn, parseJson } from "../../support/json.ts";

/** How CI gets from a bare checkout to a server that starts. */
export interface Toolchain {
  /** Workflow steps that install the tools. */
  steps: JsonObject[];
  /** The shell command that installs and builds the project; absent if there is nothing to build. */
  setup?: string;
  note?: string;
}

interface Clues {
  cwd: string;
  repository: string;
  /** The server's command, its last part, and its arguments. */
  command: string;
  program: string;
  args: string[];
  /** Whether the file is here or, as a monorepo's lockfile is, at the top. */
  has(file: string): boolean;
}

/** A language is known by the program that starts the server, or else by its files. */
const LANGUAGES: { programs: RegExp; files: string[]; toolchain(clues: Clues): Toolchain }[] = [
  { programs: /^(?:node|npx|npm|pnpm|yarn|bunx?|tsx)$/, files: ["package.json"], toolchain: forJavaScript },
  {
    programs: /^(?:uvx?|poetry|python[\d.]*)$/,
    files: ["pyproject.toml", "requirements.txt", "setup.py"],
    toolchain: forPython,
  },
  { programs: /^go$/, files: ["go.mod"], toolchain: forGo },
  { programs: /^cargo$/, files: ["Cargo.toml"], toolchain: forRust },
];

const SETUP_NODE = { uses: "actions/setup-node@v6", with: { "node-version": 24 } };
const SETUP_BUN = { uses: "oven-sh/setup-bun@v2" };
const SETUP_PYTHON = { uses: "actions/setup-python@v6", with: { "python-version": "3.13" } };
const SETUP_UV = { uses: "astral-sh/setup-uv@v7" };

export function detectToolchain(cwd: string, repository: string, { command = "", args }: ServerSpec): Toolchain {
  const has = (file: string): boolean => [cwd, repository].some((folder) => existsSync(join(folder, file)));
  const program = basename(command).replace(/\.(?:exe|cmd)$/, "");
  const named = LANGUAGES.find(({ programs }) => programs.test(program));
  // A built program says nothing of its language, and a package.json beside a go.mod is likely there for tooling.
  const present = LANGUAGES.filter(({ files }) => files.some(has));
  const nearest = present.findLast(({ files }) => files.some((file) => existsSync(join(cwd, file)))) ?? present.at(-1);
  // Runners have Node, so without a package.json it needs nothing, and the rest of the project may.
  const language = /^(?:node|npx)$/.test(program) && !has("package.json") ? nearest : (named ?? nearest);
  // What builds the language does not build an image.
  if (command && language && !startsContainer(command))
    return language.toolchain({ cwd, repository, command, program, args, has });
  const note =
    'Add the steps that build your server to the workflow, and the same command as "setup" in mcp-eval.yaml.';
  return { steps: [], note: command && !named ? note : undefined };
}

function forJavaScript({ cwd, repository, command, program, has }: Clues): Toolchain {
  const [manifest, top] = [manifestIn(cwd), manifestIn(repository)];
  const runtime = program.startsWith("bun") ? SETUP_BUN : SETUP_NODE;
  if (!has("package.json")) return { steps: [runtime] };
  const hasBuild = isJsonObject(manifest.scripts) && Boolean(manifest.scripts.build);
  // The package's own command is on PATH only once it is linked.
  const link = programsBuiltIn(cwd).includes(command) ? " && npm link --ignore-scripts" : "";
  const using = (manager: string, install: string, steps: JsonObject[]): Toolchain => ({
    steps: [...new Set([...steps, runtime])],
    setup: `${install}${hasBuild ? ` && ${manager} run build` : ""}${link}`,
  });
  const declared = String(manifest.packageManager ?? top.packageManager);
  if (has("bun.lock") || has("bun.lockb")) return using("bun", "bun install --frozen-lockfile", [SETUP_BUN]);
  if (has("pnpm-lock.yaml") || declared.startsWith("pnpm")) {
    // The action reads the top's packageManager, and refuses a version beside it.
    const pnpm = { uses: "pnpm/action-setup@v4", ...(top.packageManager ? {} : { with: { version: 10 } }) };
    return using("pnpm", "pnpm install", [pnpm, SETUP_NODE]);
  }
  if (has("yarn.lock")) return using("yarn", "yarn install", [SETUP_NODE, { run: "corepack enable" }]);
  // npm looks for a lockfile at the top only from a workspace.
  if (existsSync(join(top.workspaces ? repository : cwd, "package-lock.json")))
    return using("npm", "npm ci", [SETUP_NODE]);
  return runtime === SETUP_BUN ? using("bun", "bun install", []) : using("npm", "npm install", []);
}

function forPython({ cwd, repository, command, program, has }: Clues): Toolchain {
  const pyproject = textOf(join(cwd, "pyproject.toml"));
  const venv = /^(.+)\/bin\/[^/]+$/.exec(command)?.[1];
  // Neither `uv run` nor a path into the environment: the command counts on an environment that is active.
  const needsActive = !venv && !/^(?:uvx?|poetry)$/.test(program);
  const isUv = has("uv.lock") || program.startsWith("uv");
  if (program === "poetry" || (!isUv && (has("poetry.lock") || pyproject.includes("[tool.poetry")))) {
    // Installing the project itself fails unless it is laid out as a package.
    const hasRoot = /^(?:\[[\w.]+\.scripts\]|packages *=)/m.test(pyproject) || existsSync(join(cwd, "src"));
    const inProject = venv ? "POETRY_VIRTUALENVS_IN_PROJECT=true " : "";
    const tools = ["pipx install poetry", ...(needsActive ? ["poetry config virtualenvs.create false"] : [])];
    return {
      steps: [SETUP_PYTHON, { run: tools.join(" && ") }],
      setup: `${inProject}poetry install${hasRoot ? "" : " --no-root"}`,
    };
  }
  const hasRequirements = existsSync(join(cwd, "requirements.txt"));
  const isPackage = pyproject.includes("[build-system]") || existsSync(join(cwd, "setup.py"));
  // pip cannot install only the dependencies of a pyproject.toml, nor follow uv's sources.
  const servesPip = hasRequirements || (isPackage && !pyproject.includes("[tool.uv"));
  if (isUv || (has("pyproject.toml") && !servesPip)) {
    const sync = has("uv.lock") ? "uv sync --locked" : "uv sync";
    const folder = existsSync(join(cwd, "uv.lock")) || !has("uv.lock") ? fromTop(repository, cwd) : "";
    const inputs = { "activate-environment": true, ...(folder && { "working-directory": folder }) };
    const withoutProject =
      hasRequirements && program === "uv"
        ? "uv venv --allow-existing && uv pip install -r requirements.txt"
        : undefined;
    return {
      steps: [needsActive ? { ...SETUP_UV, with: inputs } : SETUP_UV],
      setup: has("pyproject.toml") ? sync : withoutProject,
    };
  }
  const wanted = `${hasRequirements ? " -r requirements.txt" : ""}${isPackage ? " -e ." : ""}`;
  const pip = venv ? `python3 -m venv ${quoteForShell(venv)} && ${quoteForShell(`${venv}/bin/pip`)}` : "pip";
  return { steps: [SETUP_PYTHON], setup: wanted ? `${pip} install${wanted}` : undefined };
}

function forGo({ cwd, repository, command, program, has }: Clues): Toolchain {
  const folder = existsSync(join(cwd, "go.mod")) ? fromTop(repository, cwd) : "";
  const version: JsonObject = has("go.mod")
    ? { "go-version-file": posix.join(folder, "go.mod") }
    : { "go-version": "stable" };
  const steps = [{ uses: "actions/setup-go@v6", with: version }];
  // After a build, `go run` has only to link, and starts in time.
  if (program === "go") return { steps, setup: has("go.mod") ? "go build ./..." : undefined };
  const commands = existsSync(join(cwd, "cmd")) ? readdirSync(join(cwd, "cmd")) : [];
  const isMain = readdirSync(cwd).some(
    (file) => file.endsWith(".go") && /^package main\b/m.test(textOf(join(cwd, file))),
  );
  const own = commands.includes(program)
    ? program
    : !isMain && (commands.find((name) => /mcp|server/.test(name)) ?? commands[0]);
  const main = own ? quoteForShell(`./cmd/${own}`) : ".";
  return { steps, setup: command === program ? `go install ${main}` : `go build -o ${quoteForShell(command)} ${main}` };
}

/** GitHub's runners come with rustup, which follows the project's rust-toolchain.toml. */
function forRust({ command, program, args, has }: Clues): Toolchain {
  const locked = has("Cargo.lock") ? " --locked" : "";
  if (command === program && program !== "cargo") return { steps: [], setup: `cargo install --path .${locked}` };
  const isRelease = command.includes("/release/") || args.includes("--release") || args.includes("-r");
  return { steps: [], setup: `cargo build${isRelease ? " --release" : ""}${locked}` };
}

function fromTop(repository: string, folder: string): string {
  return relative(repository, folder).replaceAll(sep, "/");
}

function textOf(path: string): string {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : "";
}

function manifestIn(folder: string): JsonObject {
  const manifest = parseJson(textOf(join(folder, "package.json")));
  return objectIn(manifest);
}
