import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { openServer } from "../../project/open-server.ts";
import { type Project, projectPath } from "../../project/project.ts";
import { DEFAULT_SETTINGS } from "../../record/settings.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { loadSuite } from "../../suite/suite.ts";
import { expandVariables } from "../../suite/variables.ts";
import { git } from "../../support/git.ts";
import { canonicalJson } from "../../support/json.ts";
import { explore, type Starter } from "./explore.ts";
import { makePortable } from "./portable.ts";
import { configFile, fixtureFile, serverAsWritten, workflowFile } from "./templates.ts";
import { detectToolchain } from "./toolchain.ts";

export interface InitResult {
  files: { path: string; state: "written" | "draft" | "kept" }[];
  notes: string[];
}

/** Writes a config, fixtures and a workflow from a live server. A file that exists is kept as it is. */
export async function initProject(project: Project, chosen: ServerSpec, signal: AbortSignal): Promise<InitResult> {
  const { cwd, config, settings } = project;
  const portable = chosen.name
    ? { spec: chosen, variables: {}, notes: [] }
    : makePortable(chosen, cwd, project.variables);
  const { spec } = portable;
  const variables = { ...project.variables, ...portable.variables };
  const existing = existsSync(resolve(cwd, settings.fixtures))
    ? (await loadSuite(cwd, settings.fixtures, config)).fixtures
    : [];
  const starters = withDistinctNames(
    await explore(() => openServer({ ...project, variables }, spec, signal), variables),
  );
  signal.throwIfAborted();

  const repository = await describeRepository(cwd);
  const toolchain = detectToolchain(cwd, repository.root, spec.command);
  const written = serverAsWritten(spec);
  const configured = config.servers.find((server) => canonicalJson(serverAsWritten(server)) === canonicalJson(written));
  const newName = config.file || spec.name ? undefined : fileName(basename(cwd));
  const server = spec.name ?? configured?.name ?? newName ?? written;
  const fixtures = settings.fixtures === DEFAULT_SETTINGS.fixtures ? undefined : settings.fixtures;
  const secrets = Object.keys(expandVariables(spec, variables).passed);
  const inputs = config.file
    ? { config: project.options.config, fixtures, setup: settings.setup ? undefined : toolchain.setup }
    : {};
  const workflow = resolve(
    repository.root,
    `.github/workflows/mcp-eval${repository.folder && `-${fileName(repository.folder)}`}.yml`,
  );

  const create = (path: string, content: string, state: "written" | "draft" = "written"): InitResult["files"][0] => ({
    path: projectPath(cwd, path),
    state: writeIfAbsent(resolve(cwd, path), content) ? state : "kept",
  });
  const files = [
    create(
      config.file ?? "mcp-eval.yaml",
      configFile(newName ? { [newName]: written } : undefined, fixtures, toolchain.setup),
    ),
    ...starters.map((starter) => {
      const path =
        existing.find(({ name }) => name === starter.name)?.file ?? `${settings.fixtures}/${starter.name}.yaml`;
      return create(path, fixtureFile(starter, server), starter.draft ? "draft" : "written");
    }),
    create(workflow, workflowFile({ ...repository, toolchain, secrets, inputs })),
  ];
  const notes = [
    ...new Set(portable.notes),
    ...toolchain.notes,
    ...(secrets.length > 0 ? [`Add these repository secrets for the workflow: ${secrets.join(", ")}.`] : []),
    ...(spec.url && !spec.command
      ? [
          "The workflow tests whatever answers at that URL. To test a pull request's own code, give the server a command as well.",
        ]
      : []),
  ];
  return { files, notes };
}

async function describeRepository(cwd: string): Promise<{ root: string; folder: string; branch: string }> {
  const ask = (...args: string[]): Promise<string> => git(cwd, args).catch(() => "");
  const folder = (await ask("rev-parse", "--show-prefix")).replace(/\/$/, "");
  const remoteDefault = (await ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD")).replace("origin/", "");
  const usual = (await ask("branch", "--list", "--format=%(refname:short)", "main", "master")).split("\n")[0];
  const branch = remoteDefault || usual || (await ask("branch", "--show-current")) || "main";
  return { root: resolve(cwd, await ask("rev-parse", "--show-cdup")), folder, branch };
}

/** The name as a file's, which cannot leave its folder or be hidden. */
function fileName(name: string): string {
  return (
    name
      .replace(/[^\w-]+/g, "-")
      .replace(/^[_-]+|-+$/g, "")
      .slice(0, 80) || "server"
  );
}

function withDistinctNames(starters: Starter[]): Starter[] {
  const taken = new Set<string>();
  return starters.map((starter) => {
    const stem = fileName(starter.name);
    let name = stem;
    // Lower case, because some file systems ignore it.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return { ...starter, name };
  });
}

function writeIfAbsent(path: string, content: string): boolean {
  if (existsSync(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: "wx" });
  return true;
}
