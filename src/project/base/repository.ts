import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import type { Variables } from "../../record/secrets.ts";
import { git, gitList } from "../../support/git.ts";

// The base gets a repository of its own, which borrows the objects of the user's. A linked worktree would share the
// config and the hooks, which builds write to, would need a `.git` that can be written, and would outlive a kill.

/** The part of the user's config that says how to fetch and how to check out. */
const BORROWED_CONFIG =
  /^(?:(?:remote|url|http|credential|filter|lfs|submodule)\.|core\.(?:sshcommand|autocrlf|eol|longpaths)$)/;
const LFS_POINTER = "version https://git-lfs.";

export interface BaseRepository {
  root: string;
  /** The top of the user's checkout. */
  headRoot: string;
  /** The environment of the commands that fetch, which may hold a credential. */
  fetchEnv?: Variables | undefined;
}

/** Makes a repository with no files, which knows all the commits and refs of the user's. */
export async function createRepository({ root, headRoot }: BaseRepository): Promise<void> {
  const [facts, config, refs, head] = await Promise.all([
    git(headRoot, ["rev-parse", "--git-common-dir", "--show-object-format"]),
    gitList(headRoot, ["config", "--local", "--includes", "--list", "-z"]),
    git(headRoot, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes", "refs/tags"]),
    git(headRoot, ["rev-parse", "--verify", "--quiet", "HEAD"]).catch(() => undefined),
  ]);
  const [commonDir = "", format] = facts.split("\n");
  const theirs = (name: string): string => resolve(headRoot, commonDir, name);
  const ours = (name: string): string => join(root, ".git", name);
  mkdirSync(root, { recursive: true });
  await git(root, ["-c", "init.defaultRefFormat=files", "init", "--quiet", `--object-format=${format}`]);
  writeFileSync(ours("objects/info/alternates"), `${theirs("objects")}\n`);
  if (existsSync(theirs("shallow"))) copyFileSync(theirs("shallow"), ours("shallow"));
  // Builds take their version from the tags.
  if (refs) writeFileSync(ours("packed-refs"), `${refs}\n`);
  if (head) writeFileSync(ours("HEAD"), `${head}\n`);
  appendFileSync(ours("config"), config.map((entry) => asConfigText(entry, headRoot)).join(""));
}

function asConfigText(entry: string, headRoot: string): string {
  const [, key = "", value = "true"] = /^([^\n]+)(?:\n(.*))?$/s.exec(entry) ?? [];
  const [, section, subsection, name] = /^([^.]+)\.(?:(.*)\.)?([^.]+)$/.exec(key) ?? [];
  if (!BORROWED_CONFIG.test(key) || key === "lfs.storage") return "";
  const absolute = name === "url" && value.startsWith(".") ? resolve(headRoot, value) : value;
  return `[${section}${subsection ? ` ${JSON.stringify(subsection)}` : ""}]\n${name} = ${JSON.stringify(absolute)}\n`;
}

/** The commit that a ref names, fetched from `origin` when the user's clone lacks it. */
export async function findCommit({ root, headRoot, fetchEnv }: BaseRepository, ref: string): Promise<string> {
  const commitIn = (folder: string, name: string): Promise<string> =>
    git(folder, ["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`], fetchEnv);
  const known = await commitIn(headRoot, ref)
    .catch(() => commitIn(headRoot, `origin/${ref}`))
    .catch(() => undefined);
  if (known) return known;

  const isShallow = existsSync(join(root, ".git/shallow"));
  const fetch = (...args: string[]): Promise<string> =>
    git(root, ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...args], fetchEnv);
  if (isShallow && /[~^]/.test(ref)) return fetch("--deepen=50", "origin").then(() => commitIn(root, ref));
  await fetch(...(isShallow ? ["--depth=1"] : []), "--", "origin", ref.replace(/^origin\//, ""));
  return commitIn(root, "FETCH_HEAD");
}

/** A branch that has moved on since the checkout left it stands for where they parted: its later gains are no losses. */
export async function wherePartedFrom({ headRoot }: BaseRepository, ref: string, commit: string): Promise<string> {
  const ask = (...args: string[]): Promise<string> => git(headRoot, args).catch(() => "");
  const [branch, parting, head] = await Promise.all([
    ask("for-each-ref", "--count=1", `refs/heads/${ref}`, `refs/remotes/${ref}`, `refs/remotes/origin/${ref}`),
    ask("merge-base", "HEAD", commit),
    ask("rev-parse", "HEAD"),
  ]);
  return branch && parting && parting !== head ? parting : commit;
}

export const filesChanged = (root: string, from: string, to: string): Promise<string[]> =>
  gitList(root, ["diff", "-z", "--name-only", "--no-renames", from, to, "--"]);

/** Checks the commit out as far as the head is: with LFS files and submodules where the head has them. */
export async function checkOut(repository: BaseRepository, commit: string): Promise<void> {
  const { root, headRoot, fetchEnv = process.env } = repository;
  const env = (await hasOnlyLfsPointers(headRoot)) ? { ...fetchEnv, GIT_LFS_SKIP_SMUDGE: "1" } : fetchEnv;
  await git(root, ["-c", `core.hooksPath=${devNull}`, "checkout", "--quiet", "--force", "--detach", commit], env);
  if (!existsSync(join(root, ".gitmodules"))) return;

  const inHead = await submodulesOf(headRoot);
  for (const [path, pinned] of await submodulesOf(root)) {
    const submodule = { root: join(root, path), headRoot: join(headRoot, path), fetchEnv };
    if (existsSync(join(submodule.headRoot, ".git"))) {
      await createRepository(submodule);
      await checkOut(submodule, await findCommit(submodule, pinned));
    } else if (!inHead.has(path)) {
      // The head dropped or moved it. If the base cannot do without it, its build or its server will say so.
      await git(root, ["submodule", "update", "--init", "--recursive", "--", path], env).catch(() => {});
    }
  }
}

/** Each submodule's path, with its commit. */
async function submodulesOf(root: string): Promise<Map<string, string>> {
  const entries = await gitList(root, ["ls-files", "--stage", "-z"]);
  const links = entries.map((entry) => /^160000 (\w+) \d\t(.+)$/s.exec(entry)).filter((link) => link !== null);
  return new Map(links.map(([, commit = "", path = ""]) => [path, commit]));
}

async function hasOnlyLfsPointers(root: string): Promise<boolean> {
  const files = await gitList(root, ["ls-files", "-z", "--", ":(attr:filter=lfs)"]);
  return files.every((file) => {
    const size = statSync(join(root, file), { throwIfNoEntry: false })?.size;
    return !size || (size < 1024 && readFileSync(join(root, file), "utf8").startsWith(LFS_POINTER));
  });
}
