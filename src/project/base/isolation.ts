import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join, parse, resolve } from "node:path";
import type { Variables } from "../../record/secrets.ts";
import { type ExpandedServer, expandServer } from "../../runner/environment.ts";
import type { Fixture, ServerSpec } from "../../suite/fixture.ts";
import { expandText, expandVariables } from "../../suite/variables.ts";
import { escapeAsJson } from "../../support/json.ts";
import type { Project } from "../project.ts";
import { needsOtherPackages, textOf, watchFiles } from "./head-files.ts";
import { keepImages } from "./images.ts";
import { OUTPUT_VARIABLES, redirectInstalls } from "./installs.ts";
import { ownLauncher } from "./launchers.ts";
import { ownPrograms } from "./programs.ts";
import { createTwin, describePythons, interpreterOf, pythonOf, SCRIPTS_FOLDER } from "./python.ts";
import {
  findProgram,
  isInside,
  type Moves,
  pathsIn,
  pathVariable,
  realPath,
  relocate,
  relocateCommand,
  relocateValues,
  searchPath,
} from "./relocate.ts";
import type { BaseRepository } from "./repository.ts";
import { shadowTargets } from "./shadows.ts";

/** Variables that name a file which the job, and no commit, put in the checkout. */
const CREDENTIAL_VARIABLE = /CREDENTIAL|KEY|CERT|_CA_|TOKEN|SECRET|KUBECONFIG|USERCONFIG/i;

/** The surroundings in which the base is built and run, apart from all that the head runs. */
export interface Isolation {
  env: Variables;
  variables: Variables;
  setup: string;
  /** Whether the head's servers can run during the build: it takes no image of theirs, and they change nothing watched. */
  leavesHeadFree: boolean;
  /** Call it after the build. Names a file that the head uses and that the build has changed all the same. */
  finishSetup(): string | undefined;
  /** Call it last. Names a container image of the head's that could not be put back. */
  restoreImages(): Promise<string | undefined>;
  expandServer(written: ServerSpec, variables: Variables): ExpandedServer;
  /** Programs that the base's servers started and that are the head's build. */
  borrowed(): string[];
  /** Puts the user's own paths back into what the base's servers said. */
  restore(json: string): string;
}

export interface IsolationInput extends BaseRepository {
  head: Project;
  headFixtures: Fixture[];
  scratch: string;
  /** The base's working directory. */
  cwd: string;
  setup: string;
}

export async function isolate(input: IsolationInput): Promise<Isolation> {
  const { head, scratch, root, headRoot, cwd, setup } = input;
  const { programs, named, modules } = whatHeadRuns(input);
  const moves: Moves = new Map([
    [headRoot, root],
    [scratch, scratch],
  ]);
  for (const name of OUTPUT_VARIABLES) {
    const folder = realPath(resolve(head.cwd, head.env[name] || "."));
    if (folder && !isInside(headRoot, folder)) moves.set(folder, join(scratch, name));
  }
  const home = head.env.HOME ?? homedir();
  const spelt = expandText(setup.replace(/~(?=\/)/g, "$HOME").replace(/\$(\w+)/g, "$${$1}"), head.env).text;
  const pythons = await twinPythons(input, [...programs, ...named, ...pathsIn(spelt)], moves);
  const targets = pathsIn(spelt.replace(/(?<=^|[;&|\n])\s*[^\s;&|]+/g, " "));
  const used = [...programs, ...named, ...modules];
  shadowTargets({ targets, used, onPath: searchPath(head.env), scratch, home }, moves);
  const installs = redirectInstalls(join(scratch, "installs"), head.env, setup);
  const ofProject = ownPrograms({ scratch, folders: [cwd, root], installed: installs.programs, moves });

  // What the checkout puts first on PATH stays first. The rest of it comes after what the base installs.
  const path = searchPath(head.env).map((folder) => relocate(folder, moves));
  const firstOutside = path.findIndex((folder) => !isInside(root, folder));
  path.splice(
    Math.max(0, firstOutside),
    0,
    ...installs.conda,
    ...pythons.scripts,
    ...installs.programs,
    ofProject.standIns,
  );
  // HOME stays the user's: pyenv and its like write their own location into files that the user keeps.
  const own = {
    ...installs.variables,
    [pathVariable(head.env)]: [installs.wrappers, ...path].join(delimiter),
    PWD: cwd,
  };
  const env = { ...relocateValues(head.env, moves), ...own };
  const credentials = Object.entries(head.variables).filter(([name]) => CREDENTIAL_VARIABLE.test(name));
  for (const file of [join(head.cwd, ".env"), ...credentials.map(([, value]) => value ?? "")]) carryOver(file, moves);

  const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();
  const files = [...programs, ...named].filter(isFile);
  // A server may write to a file that it names, and `uv run` installs as it starts.
  const mayWriteWatched =
    named.some(isFile) || modules.length > 0 || programs.some((file) => parse(file).name === "uv");
  const changedFile = watchFiles(files, [...pythons.sites, ...modules]);
  const launchers = { scratch, headRoot, moves, home };
  const images = await keepImages(serversOf(input), input);
  let lacksPackages = false;

  function ownArgument(word: string, folder: string): string {
    const moved = relocateCommand(word, moves, home);
    const file = resolve(folder, moved);
    const own = ownLauncher(file, launchers);
    return own === file ? moved : own;
  }

  function ownCommand(command: string, serverEnv: Variables, folder: string): string {
    const found = findProgram(command, { ...env, ...serverEnv }, folder);
    // A wrapper of ours already names the program that it should start, which a twin may not have.
    if (!found || isInside(installs.wrappers, found)) return command;
    // Past its stand-in, which could not take notes in the sandbox.
    const outside = { PATH: path.filter((entry) => entry !== ofProject.standIns).join(delimiter) };
    const real = isInside(ofProject.standIns, found) ? (findProgram(command, outside, folder) ?? found) : found;
    const chosen = ofProject.choose(ownLauncher(real, launchers));
    lacksPackages ||=
      !setup && pythons.twins.some((twin) => isInside(twin, chosen)) && needsOtherPackages(head.cwd, cwd);
    return chosen === found ? command : chosen;
  }

  return {
    env,
    variables: { ...relocateValues(head.variables, moves), ...own },
    setup: relocateCommand(setup, moves, home),
    leavesHeadFree: !images.isShared && !mayWriteWatched,
    borrowed: () => [...ofProject.borrowed(), ...images.borrowed, ...(lacksPackages ? ["Python packages"] : [])],
    restoreImages: images.restore,
    finishSetup() {
      ofProject.coverPath(env);
      return changedFile();
    },
    expandServer(written, variables) {
      // A variable that only the base names, as after a rename, must not cost the whole comparison.
      const blanks = Object.fromEntries(expandVariables(written, variables).unset.map((name) => [name, ""]));
      const expanded = expandServer(written, { ...variables, ...blanks });
      const { command, args, cwd: folder } = expanded.spec;
      const serverEnv = relocateValues(expanded.spec.env, moves);
      const serverFolder = folder && relocate(folder, moves);
      const startsIn = resolve(cwd, serverFolder ?? "");
      const spec = {
        ...expanded.spec,
        command: command && ownCommand(relocate(command, moves), serverEnv, startsIn),
        args: args.map((word) => ownArgument(word, startsIn)),
        cwd: serverFolder,
        env: serverEnv,
      };
      return { ...expanded, spec };
    },
    restore(json) {
      const back = [...moves].filter(([, to]) => !isInside(root, to));
      return back.reduce((text, [from, to]) => text.split(escapeAsJson(to)).join(escapeAsJson(from)), json);
    },
  };
}

function serversOf({ head, headFixtures }: IsolationInput): ServerSpec[] {
  const written = new Set([head.config, ...headFixtures].flatMap(({ servers }) => servers));
  return [...written].map((server) => expandServer(server, head.variables).spec);
}

/** The programs that the head's servers start, the other absolute paths that they name, and their module folders. */
function whatHeadRuns(input: IsolationInput): { programs: string[]; named: string[]; modules: string[] } {
  const { cwd, env } = input.head;
  const servers = serversOf(input);
  const programs = servers.flatMap(
    (server) =>
      (server.command && findProgram(server.command, { ...env, ...server.env }, resolve(cwd, server.cwd ?? ""))) || [],
  );
  const named = servers.flatMap((server) => [...server.args, ...Object.values(server.env)].flatMap(pathsIn));
  const modules = [env, ...servers.map((server) => server.env)]
    .flatMap(({ PYTHONPATH = "", NODE_PATH = "" }) =>
      [PYTHONPATH, NODE_PATH].flatMap((value) => value.split(delimiter)),
    )
    .filter((folder) => isAbsolute(folder));
  return { programs: [...new Set(programs)], named: [...new Set(named)], modules: [...new Set(modules)] };
}

/** Twins the Pythons on PATH and those that the servers or `setup` name, and adds them to `moves`. */
async function twinPythons(
  { head, scratch, headRoot, setup }: IsolationInput,
  named: string[],
  moves: Moves,
): Promise<{ twins: string[]; scripts: string[]; sites: string[] }> {
  const { cwd, env } = head;
  const onPath = ["python", "python3", "pip", "pip3"].flatMap((name) => findProgram(name, env, cwd) ?? []);
  const active = [...onPath, ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : [])].flatMap(
    (file) => interpreterOf(file) ?? [],
  );
  // An environment in the checkout that is not active is the build's to make, if there is a build.
  const others = named
    .flatMap((file) => interpreterOf(file) ?? [])
    .filter((python) => !setup || !isInside(headRoot, realPath(dirname(python)) ?? python));
  const originals = await describePythons([...active, ...others], { cwd, env });

  const twins = originals.map((original, index) => {
    const prefix = realPath(original.prefix) ?? original.prefix;
    const twin = isInside(headRoot, prefix) ? relocate(prefix, moves) : join(scratch, `python-${index}`);
    if (original.isVirtual) moves.set(prefix, twin);
    return { original, twin, inherited: join(scratch, `packages-${index}`) };
  });
  await Promise.all(twins.map(({ original, ...places }) => createTwin(original, { ...places, headRoot, moves })));
  for (const { original, twin } of twins) {
    if (!original.isVirtual) moves.set(realPath(original.executable) ?? original.executable, pythonOf(twin));
  }
  const isOnPath = (index: number): boolean => index === 0 || !originals[index]?.isVirtual;
  return {
    twins: twins.map(({ twin }) => twin),
    scripts: twins.flatMap(({ twin }, index) => (isOnPath(index) ? [join(twin, SCRIPTS_FOLDER)] : [])),
    sites: originals.flatMap(({ sites }) => sites),
  };
}

/** Gives the base a copy of a file that is in the head's checkout and in no commit. */
function carryOver(file: string, moves: Moves): void {
  const copy = relocate(file, moves);
  if (existsSync(copy) || !existsSync(file) || !statSync(file).isFile()) return;
  mkdirSync(dirname(copy), { recursive: true });
  // Servers read .env by themselves too, and it may name the checkout.
  const content = file.endsWith(".env") ? relocate(textOf(file), moves) : readFileSync(file);
  writeFileSync(copy, content, { mode: statSync(file).mode });
}
