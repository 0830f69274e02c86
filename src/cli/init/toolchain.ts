import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isJsonObject, type JsonObject, parseJson } from "../../support/json.ts";

/** How CI gets from a bare checkout to a server that starts. */
export interface Toolchain {
  /** Workflow steps that install the tools. */
  steps: JsonObject[];
  /** The shell command that installs and builds the project; absent if there is nothing to build. */
  setup?: string;
  notes: string[];
}

const SETUP_NODE = { uses: "actions/setup-node@v6", with: { "node-version": 24 } };
const SETUP_UV = { uses: "astral-sh/setup-uv@v7" };

export function detectToolchain(cwd: string, repository: string, command: string | undefined): Toolchain {
  // A package of a monorepo has its lockfile at the top.
  const has = (file: string): boolean => [cwd, repository].some((folder) => existsSync(join(folder, file)));
  const program = basename(command ?? "");
  const isPython = /^(?:uvx?|python[\d.]*)$/.test(program) || !existsSync(join(cwd, "package.json"));
  if (isPython && (has("pyproject.toml") || has("uv.lock"))) {
    const notes =
      program.startsWith("python") && command === program
        ? [`In CI, "${program}" will not see the project's packages. Start the server with "uv run" instead.`]
        : [];
    return { steps: [SETUP_UV], setup: has("uv.lock") ? "uv sync --locked" : "uv sync", notes };
  }
  if (program.startsWith("uv")) return { steps: [SETUP_UV], notes: [] };
  if (isPython && program.startsWith("python")) {
    const setup = has("requirements.txt") ? "pip install -r requirements.txt" : undefined;
    return { steps: [{ uses: "actions/setup-python@v6", with: { "python-version": "3.13" } }], setup, notes: [] };
  }
  if (existsSync(join(cwd, "package.json"))) return nodeToolchain(manifestIn(cwd), manifestIn(repository), has);
  const notes =
    command && !/^(?:node|npx)$/.test(program)
      ? ["Add the steps that build your server to the workflow, and the same command as its setup input."]
      : [];
  return { steps: [], notes };
}

function nodeToolchain(manifest: JsonObject, topManifest: JsonObject, has: (file: string) => boolean): Toolchain {
  const withBuild = (install: string, manager: string): string =>
    isJsonObject(manifest.scripts) && manifest.scripts.build ? `${install} && ${manager} run build` : install;
  if (has("pnpm-lock.yaml") || String(topManifest.packageManager).startsWith("pnpm")) {
    // The action refuses a version beside the one in packageManager.
    const pnpm = { uses: "pnpm/action-setup@v4", ...(topManifest.packageManager ? {} : { with: { version: 10 } }) };
    return { steps: [pnpm, SETUP_NODE], setup: withBuild("pnpm install", "pnpm"), notes: [] };
  }
  if (has("yarn.lock"))
    return { steps: [SETUP_NODE, { run: "corepack enable" }], setup: withBuild("yarn install", "yarn"), notes: [] };
  return {
    steps: [SETUP_NODE],
    setup: withBuild(has("package-lock.json") ? "npm ci" : "npm install", "npm"),
    notes: [],
  };
}

function manifestIn(folder: string): JsonObject {
  const path = join(folder, "package.json");
  const manifest = existsSync(path) ? parseJson(new TextDecoder().decode(readFileSync(path))) : undefined;
  return isJsonObject(manifest) ? manifest : {};
}
