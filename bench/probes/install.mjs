// Published servers, each release in a folder of its own under .installed/.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const INSTALLED = fileURLToPath(new URL(".installed", import.meta.url));
const UV = "uv==0.13.8";

const run = (command, ...args) => execFileSync(command, args, { stdio: ["ignore", "ignore", "inherit"] });

/** Fills a folder unless that has been done to the end before. */
function once(name, fill) {
  const folder = join(INSTALLED, name.replaceAll("/", "+"));
  const stamp = join(folder, "complete");
  if (existsSync(stamp)) return folder;
  console.error(`Installing ${name}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  fill(folder);
  writeFileSync(stamp, "");
  return folder;
}

function uv(...args) {
  const folder = once(UV, (into) => {
    run("python3", "-m", "venv", into);
    run(join(into, "bin/pip"), "install", "--quiet", UV);
  });
  run(join(folder, "bin/uv"), "--quiet", "--no-python-downloads", ...args);
}

/**
 * Installs a release with its dependencies as they stood on `date`, running none of their scripts.
 * Gives the folder of the server's own `code`, and the `dependencies` to link beside a copy of it.
 */
export function install({ npm, pypi, module }, { version, date }) {
  if (npm) {
    const folder = once(`${npm}@${version}-${date}`, (into) => {
      const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", `--before=${date}`];
      run("npm", "install", "--prefix", into, ...flags, `${npm}@${version}`);
    });
    return { code: join(folder, "node_modules", npm), dependencies: join(folder, "node_modules") };
  }
  const folder = once(`${pypi}@${version}-${date}`, (into) => {
    const flags = ["--python", join(into, ".venv"), "--only-binary=:all:", `--exclude-newer=${date}`];
    uv("venv", "--python", "python3", join(into, ".venv"));
    uv("pip", "install", ...flags, "--compile-bytecode", `${pypi}==${version}`);
    uv("pip", "install", ...flags, "--no-deps", "--target", join(into, "code"), `${pypi}==${version}`);
  });
  return { code: join(folder, "code", module), dependencies: join(folder, ".venv") };
}
