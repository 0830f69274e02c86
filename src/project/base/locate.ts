import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { DEFAULT_SETTINGS } from "../../record/settings.ts";
import { CONFIG_FILES } from "../../suite/config.ts";
import { git, gitList } from "../../support/git.ts";
import { type Project, projectPath } from "../project.ts";
import type { BaseRepository } from "./repository.ts";

/** Where a commit keeps its suite. Paths are from the top of the repository, or absolute if outside it. */
export interface SuitePlace {
  cwd: string;
  /** Absent where the usual name, or that commit's own config, finds it. */
  config?: string | undefined;
  fixtures?: string | undefined;
  /** It has neither fixtures nor probes. That is no suite, but its servers can be probed as the head asks. */
  isOnlyConfig?: boolean;
}

// The base's files may be invalid, so they are recognised by their look.
const FIXTURE_FILES = ["*.yaml", "*.yml", "*.json"];
const key = (names: string): string => `(^|[{, \t])"?(${names})"?[ \t]*:`;
const LOOKS_LIKE_A_FIXTURE = ["--all-match", "-e", key("steps|transcript"), "-e", key("name")];
const CALLS_A_SERVER = ["-e", key("tool|resource|prompt|request|say")];

/** Finds the head's suite in the base commit, even if it has since moved. Undefined if the base has none. */
export async function locateSuite(
  head: Project,
  { root, headRoot }: BaseRepository,
  commit: string,
): Promise<SuitePlace | undefined> {
  const headFolder = realpathSync.native(head.cwd);
  const fromTop = (path: string): string => {
    const absolute = resolve(headFolder, projectPath(head.cwd, path));
    const inner = relative(headRoot, existsSync(absolute) ? realpathSync.native(absolute) : absolute);
    return inner.startsWith("..") || isAbsolute(inner) ? absolute : inner.replaceAll(sep, "/") || ".";
  };
  const files = await gitList(root, ["ls-tree", "-r", "-z", "--name-only", commit]);
  const has = (path: string): boolean => isAbsolute(path) || files.some((file) => isWithin(path, file));
  const grep = async (patterns: string[], paths: string[]): Promise<string[]> => {
    const found = await gitList(root, ["grep", "-lzE", ...patterns, commit, "--", ...paths]).catch(() => []);
    return found.map((entry) => entry.slice(commit.length + 1));
  };

  const cwd = fromTop(".");
  const [givenConfig, givenFixtures] = [head.options.config, head.options.overrides?.fixtures].map(
    (path) => path && fromTop(path),
  );
  const config = [givenConfig, ...CONFIG_FILES.map((name) => posix.join(cwd, name))].find((path) => path && has(path));
  const configText = config && !isAbsolute(config) ? await git(root, ["show", `${commit}:${config}`]) : "";
  const fixtures = await grep(LOOKS_LIKE_A_FIXTURE, FIXTURE_FILES);
  const holdsFixtures = (folder: string): boolean =>
    isAbsolute(folder) || has(`${folder}/__snapshots__`) || fixtures.some((file) => isWithin(folder, file));

  if (givenFixtures && holdsFixtures(givenFixtures) && has(cwd)) return { cwd, config, fixtures: givenFixtures };
  const ownFolder = /(?:^|[{,]\s*)"?fixtures"?\s*:\s*["']?([^"'#,}\r\n]+)/m.exec(configText)?.[1]?.trim();
  const usual = fromTop(ownFolder ?? DEFAULT_SETTINGS.fixtures);
  // Beside a folder that the head names and the base lacks, one that the head still has is another suite.
  const isAnother = givenFixtures !== undefined && givenFixtures !== usual && existsSync(resolve(headRoot, usual));
  if (holdsFixtures(usual) && !isAnother && has(cwd)) return { cwd, config };

  const isGone = (file: string): boolean => !existsSync(join(headRoot, file));
  const gone = (await grep([...LOOKS_LIKE_A_FIXTURE, ...CALLS_A_SERVER], FIXTURE_FILES)).filter(
    (file) => isGone(file) && !file.startsWith(".github/"),
  );
  const goneConfig = files.find((file) => CONFIG_FILES.includes(posix.basename(file)) && isGone(file));
  if (goneConfig && !config) return { cwd: posix.dirname(goneConfig), config: goneConfig };
  if (gone.length > 0) {
    const folder = commonFolder(gone);
    return { cwd: has(cwd) && isWithin(cwd, folder) ? cwd : posix.dirname(folder), config, fixtures: folder };
  }
  const hasProbes = /(?:^|[{,])\s*"?probe"?\s*:(?!\s*false)/m.test(configText);
  return config && has(cwd) ? { cwd, config, isOnlyConfig: !hasProbes } : undefined;
}

const isWithin = (folder: string, path: string): boolean => folder === "." || `${path}/`.startsWith(`${folder}/`);

function commonFolder(files: string[]): string {
  let folder = posix.dirname(files[0] ?? ".");
  while (!files.every((file) => isWithin(folder, file))) folder = posix.dirname(folder);
  return folder;
}
