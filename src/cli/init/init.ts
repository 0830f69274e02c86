import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { startsContainer } from "../../client/sandbox/sandbox.ts";
import { openServer } from "../../project/open-server.ts";
import { type Project, projectPath } from "../../project/project.ts";
import { DEFAULT_SETTINGS } from "../../record/settings.ts";
import { type ServerSpec, SIMULATED } from "../../suite/fixture.ts";
import { loadSuite } from "../../suite/suite.ts";
import { expandVariables } from "../../suite/variables.ts";
import { writeAtomically } from "../../support/files.ts";
import { git } from "../../support/git.ts";
import { canonicalJson } from "../../support/json.ts";
import { explore, type Starter } from "./explore.ts";
import { exploreWithKeys, type KeyedServer } from "./keys.ts";
import { makePortable } from "./portable.ts";
import { ACTION, configFile, fixtureFile, secretFor, serverAsWritten, workflowFile } from "./templates.ts";
import { detectToolchain } from "./toolchain.ts";

export interface InitResult {
  files: { path: string; state: "written" | "draft" | "kept" }[];
  notes: string[];
}

/** For a server with nothing that is safe to call: it still starts the server, so its contract is compared. */
const SMOKE_TEST: Starter = {
  name: "refuses-unknown-resource",
  kind: "resource",
  target: "mcp-eval://no-such-resource",
  input: {},
  expect: { error: true },
};

/** The gate builds the base commit only where it is told how, even if there is nothing to do. */
const NOTHING_TO_BUILD = "true";

/** Writes a config, fixtures and a workflow from a live server. A file that exists is kept as it is. */
export async function initProject(project: Project, chosen: ServerSpec, signal: AbortSignal): Promise<InitResult> {
  const { cwd, config, settings } = project;
  const portable = chosen.name
    ? { spec: chosen, variables: {}, notes: [] }
    : makePortable(chosen, cwd, project.variables);
  const variables = { ...project.variables, ...portable.variables };
  const existing = existsSync(resolve(cwd, settings.fixtures))
    ? (await loadSuite(cwd, settings.fixtures, config)).fixtures
    : [];
  const { spec, starters, madeUp } = await exploreServer({ ...project, variables }, portable.spec, signal);
  signal.throwIfAborted();

  const repository = await describeRepository(cwd);
  const detected = detectToolchain(cwd, repository.root, spec);
  const toolchain = { ...detected, setup: config.settings.setup ?? detected.setup };
  const setup = toolchain.setup ?? NOTHING_TO_BUILD;
  // In CI, probes that cannot run fail the gate.
  const canProbe = spec.command !== undefined && !startsContainer(spec.command);
  const written = serverAsWritten(spec);
  const configured = config.servers.find((server) => canonicalJson(serverAsWritten(server)) === canonicalJson(written));
  const name = spec.name ?? configured?.name;
  const isUsual = !config.file || (typeof config.server === "object" && config.server === (configured ?? chosen));
  const fixtures = settings.fixtures === DEFAULT_SETTINGS.fixtures ? undefined : settings.fixtures;
  const secrets = [
    ...new Set([...Object.keys(expandVariables(spec, variables).passed), ...expandVariables(spec, {}).unset]),
  ];
  const inputs = config.file
    ? { config: project.options.config, fixtures, setup: config.settings.setup ? undefined : setup }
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
      configFile({
        server: name ?? serverName(cwd),
        definition: name ? undefined : written,
        fixtures,
        setup,
        canProbe,
      }),
    ),
    ...withDistinctNames(starters.every(({ draft }) => draft) ? [SMOKE_TEST, ...starters] : starters).map((starter) => {
      const path =
        existing.find(({ name }) => name === starter.name)?.file ?? `${settings.fixtures}/${starter.name}.yaml`;
      const text = fixtureFile(starter, isUsual ? undefined : (name ?? written), expandVariables(spec, {}).unset);
      return create(path, text, starter.draft ? "draft" : "written");
    }),
    create(workflow, workflowFile({ ...repository, toolchain, secrets, inputs })),
  ];
  const notes = [
    ...new Set(portable.notes),
    madeUp.length > 0 && `The server wants ${madeUp.join(", ")}, so its "env" has made-up values, which do for probes.`,
    toolchain.note,
    secrets.length > 0 && `Add these repository secrets for the workflow: ${secrets.map(secretFor).join(", ")}.`,
    config.file && canProbe && !settings.probe && `To have every tool called, add "probe: true" to ${config.file}.`,
    !spec.command &&
      "The workflow tests whatever answers at that URL. To test a pull request's own code, give the server a command as well.",
    ACTION.startsWith("org/") &&
      `In the workflow, replace "org" in ${ACTION} with the owner of the repository that you took this from.`,
  ];
  return { files, notes: notes.filter((note) => typeof note === "string" && note !== "") as string[] };
}

/** Only a server that is typed as a command is ours to give an `env`. */
async function exploreServer(project: Project, spec: ServerSpec, signal: AbortSignal): Promise<KeyedServer> {
  if (spec.command && !spec.name) return exploreWithKeys(project, spec, signal);
  return { spec, madeUp: [], ...(await explore(() => openServer(project, spec, signal), project)) };
}

function serverName(cwd: string): string {
  const name = fileName(basename(cwd));
  return name === SIMULATED ? "server" : name;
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
  writeAtomically(path, content);
  return true;
}
