import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Variables } from "../../record/secrets.ts";
import { quoteForShell } from "../reproduce.ts";
import { findProgram } from "./relocate.ts";

// Package managers install outside the checkout, over what the head runs. Each is told to use a folder of the base's.

/** Folders that a user may have set, to share a build's output between checkouts. */
export const OUTPUT_VARIABLES = [
  "CARGO_TARGET_DIR",
  "CARGO_BUILD_TARGET_DIR",
  "UV_PROJECT_ENVIRONMENT",
  "PIP_TARGET",
  "PIP_PREFIX",
];

export interface Installs {
  variables: Variables;
  /** Where the programs that they install appear. */
  programs: string[];
  /** A folder of commands that must come before the real ones. */
  wrappers: string;
  /** The programs of a conda environment, whose Python must come before the twin's. */
  conda: string[];
}

export function redirectInstalls(folder: string, env: Variables, setup: string): Installs {
  const at = (name: string): string => join(folder, name);
  const bin = at("bin");
  mkdirSync(bin, { recursive: true });
  const node = findProgram("node", env, folder) ?? process.execPath;
  const npmConfig = join(env.npm_config_prefix ?? env.NPM_CONFIG_PREFIX ?? dirname(dirname(node)), "etc/npmrc");
  const conda = /\b(?:conda|mamba|micromamba)\b/.test(setup) ? condaEnvironment(at("conda"), env) : undefined;
  wrapUv(at("wrappers"), env);
  const variables = {
    // Yarn 1 follows npm's prefix too. npm's global config lives under the prefix, and must not move with it.
    npm_config_prefix: folder,
    NPM_CONFIG_PREFIX: folder,
    ...(existsSync(npmConfig) &&
      !env.NPM_CONFIG_GLOBALCONFIG && { npm_config_globalconfig: env.npm_config_globalconfig ?? npmConfig }),
    PNPM_HOME: at("pnpm"),
    YARN_GLOBAL_FOLDER: at("yarn"),
    BUN_INSTALL_GLOBAL_DIR: at("bun"),
    BUN_INSTALL_BIN: bin,
    DENO_INSTALL_ROOT: folder,
    GOBIN: bin,
    CARGO_INSTALL_ROOT: folder,
    PYTHONUSERBASE: folder,
    PIPX_HOME: at("pipx"),
    PIPX_BIN_DIR: bin,
    UV_TOOL_DIR: at("uv"),
    UV_TOOL_BIN_DIR: bin,
    UV_SYSTEM_PYTHON: "false",
    // The twin of an active `.venv` stands where `uv venv` would make one.
    UV_VENV_CLEAR: "true",
    POETRY_VIRTUALENVS_PATH: at("poetry"),
    WORKON_HOME: at("pipenv"),
    ...(/\b(?:gem|bundle)\b/.test(setup) && {
      GEM_HOME: folder,
      // An empty last entry keeps Ruby's own folders.
      GEM_PATH: [env.GEM_HOME, env.GEM_PATH].filter(Boolean).join(delimiter) + delimiter,
    }),
    ...conda,
  };
  const ofConda = conda ? [join(conda.CONDA_PREFIX, "bin")] : [];
  // On Windows npm puts programs in the prefix itself.
  return { variables, wrappers: at("wrappers"), conda: ofConda, programs: [bin, at("pnpm"), at("pnpm/bin"), folder] };
}

/** An empty environment of the active one's name, so that `conda install` and `conda env update` both fill it. */
function condaEnvironment(
  root: string,
  { CONDA_DEFAULT_ENV: name = "base" }: Variables,
): Variables & { CONDA_PREFIX: string } {
  const prefix = join(root, "envs", /^[\w.-]+$/.test(name) ? name : "active");
  mkdirSync(join(prefix, "conda-meta"), { recursive: true });
  writeFileSync(join(prefix, "conda-meta/history"), "");
  return { CONDA_PREFIX: prefix, CONDA_ENVS_PATH: join(root, "envs"), MAMBA_ROOT_PREFIX: root };
}

/** `uv pip install --system` passes over every virtual environment, so it is given the first Python on PATH. */
function wrapUv(folder: string, env: Variables): void {
  const uv = findProgram("uv", env, folder);
  if (!uv) return;
  const isSystem = /^(?:1|true)$/i.test(env.UV_SYSTEM_PYTHON ?? "");
  const lines = [
    "#!/bin/sh",
    `system=${isSystem ? "yes" : ""}`,
    'for word; do shift; if [ "$word" = --system ]; then system=yes; else set -- "$@" "$word"; fi; done',
    'if [ "$1" = pip ] && [ -n "$system" ]; then UV_PYTHON=$(command -v python3); export UV_PYTHON; fi',
    `exec ${quoteForShell(uv)} "$@"`,
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "uv"), `${lines.join("\n")}\n`, { mode: 0o755 });
}
