import { expect, test } from "@jest/globals";
import { detectToolchain } from "../../../src/cli/init/toolchain.ts";
import { createProject } from "../../helpers/project.ts";

const GO = { "go.mod": "", "main.go": "package main\n" };
const BUILT = { "package.json": { scripts: { build: "tsc" } } };

test.each([
  [GO, "go run .", "setup-go", "go build ./..."],
  [{ ...GO, "package.json": {} }, "./bin/notes", "setup-go", "go build -o ./bin/notes ."],
  [{ "go.mod": "", "cmd/admin/a.go": "", "cmd/notes/a.go": "" }, "notes", "setup-go", "go install ./cmd/notes"],
  [{ "Cargo.toml": "", "Cargo.lock": "" }, "./target/release/notes", "[]", "cargo build --release --locked"],
  [{ "Cargo.toml": "" }, "cargo run -q", "[]", "cargo build"],
  [{ "Cargo.toml": "" }, "notes", "[]", "cargo install --path ."],
  [
    { "pyproject.toml": "", "poetry.lock": "" },
    "poetry run python a.py",
    "pipx install poetry",
    "poetry install --no-root",
  ],
  [{ "pyproject.toml": "[tool.poetry.scripts]\n" }, "notes", "virtualenvs.create false", "poetry install"],
  [{ "pyproject.toml": "", "uv.lock": "" }, "python a.py", "activate-environment", "uv sync --locked"],
  [{ "pyproject.toml": "[build-system]\n" }, "notes", "setup-python", "pip install -e ."],
  [{ "setup.py": "", "requirements.txt": "" }, "notes", "setup-python", "pip install -r requirements.txt -e ."],
  [{ "pyproject.toml": "[project]\n" }, "python a.py", "activate-environment", "uv sync"],
  [
    { "requirements.txt": "" },
    "uv run a.py",
    "setup-uv",
    "uv venv --allow-existing && uv pip install -r requirements.txt",
  ],
  [{ "requirements.txt": "" }, "python3 a.py", "setup-python", "pip install -r requirements.txt"],
  [
    { "requirements.txt": "" },
    ".venv/bin/python a.py",
    "setup-python",
    "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt",
  ],
  [{ ...BUILT, "bun.lock": "" }, "bun a.ts", "setup-bun", "bun install --frozen-lockfile && bun run build"],
  [{ "package.json": {}, "package-lock.json": {} }, "bun a.ts", "setup-bun", "npm ci"],
  [{ "package.json": { bin: { notes: "a.js" } } }, "notes", "setup-node", "npm install && npm link --ignore-scripts"],
  [BUILT, "docker run -i notes", "[]", undefined],
  [{}, "uvx notes", "setup-uv", undefined],
  [{}, "node a.js", "[]", undefined],
])("%j, started by %s", (files, line, step, setup) => {
  const { dir } = createProject(files);
  const [command, ...args] = line.split(" ");
  const toolchain = detectToolchain(dir, dir, { command, args });
  expect([JSON.stringify(toolchain.steps), toolchain.setup]).toEqual([expect.stringContaining(step), setup]);
});

test("the lockfile at the top serves only a workspace", () => {
  const setupUnder = (top) => {
    const project = createProject({ "package.json": top, "package-lock.json": {}, "mcp/package.json": {} });
    return detectToolchain(project.path("mcp"), project.dir, { command: "node", args: [] }).setup;
  };
  expect([setupUnder({ workspaces: ["mcp"] }), setupUnder({})]).toEqual(["npm ci", "npm install"]);
});
