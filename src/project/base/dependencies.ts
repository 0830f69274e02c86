import { cpSync, lstatSync, readlinkSync, symlinkSync } from "node:fs";
import { basename, isAbsolute, join, resolve } from "node:path";
import { git, gitList } from "../../support/git.ts";
import { objectIn, parseJson } from "../../support/json.ts";
import { textOf } from "./head-files.ts";
import { relocate } from "./relocate.ts";
import { type BaseRepository, filesChanged } from "./repository.ts";

// With no `setup`, nothing may be installed. But where both commits ask for the same packages, the head's will do.

/** The files that decide what is in `node_modules`. */
const MANIFEST =
  /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|(?:yarn|bun|deno)\.lockb?|pnpm-(?:lock|workspace)\.yaml|\.(?:npm|yarn)rc(?:\.yml)?|.+\.(?:patch|prisma))$/;
/** Such a dependency may be a copy of the head's code. */
const COPIED_IN = /"file:|"injected"|^inject-?workspace-?packages/im;
const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|lib|out)\/$/;

/** Gives the base the head's packages, if they serve. Resolves with the command that then builds it, if it needs one. */
export async function borrowDependencies({ root, headRoot }: BaseRepository, cwd: string): Promise<string> {
  const [untracked, tracked, committed, edited] = await Promise.all([
    gitList(headRoot, ["ls-files", "-z", "--others", "--directory"]),
    gitList(root, ["ls-files", "-z"]),
    git(headRoot, ["rev-parse", "HEAD"]).then((head) => filesChanged(root, "HEAD", head)),
    // Not the lock files, which installing may have rewritten.
    gitList(headRoot, ["diff", "-z", "--name-only", "HEAD", "--", "*package.json"]),
  ]);
  const isManifest = (file: string): boolean => MANIFEST.test(basename(file));
  const copiesCode = tracked.filter(isManifest).some((file) => COPIED_IN.test(textOf(join(root, file))));
  if (![...committed, ...edited].some(isManifest) && !copiesCode) {
    for (const folder of untracked.filter((path) => basename(path) === "node_modules"))
      copyPackages(folder, headRoot, root);
  }
  const { scripts } = objectIn(parseJson(textOf(join(cwd, "package.json"))));
  return objectIn(scripts).build && untracked.some((path) => BUILD_OUTPUT.test(path)) ? "npm run build" : "";
}

/** A copy, since builds write there, and since a workspace's links must lead to the base's own code. */
function copyPackages(folder: string, headRoot: string, root: string): void {
  const moves = new Map([[headRoot, root]]);
  cpSync(resolve(headRoot, folder), resolve(root, folder), {
    recursive: true,
    verbatimSymlinks: true,
    filter(from, to) {
      const target = lstatSync(from).isSymbolicLink() ? readlinkSync(from) : "";
      if (isAbsolute(target)) symlinkSync(relocate(target, moves), to, "junction");
      return !isAbsolute(target);
    },
  });
}
