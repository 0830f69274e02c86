// dist/ carries a hash of what it was built from, so that tests cannot pass on an old build.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

export const STAMP_FILE = "inputs.sha256";

const FOLDERS = ["src", "scripts/bundle"];
const FILES = ["scripts/bundle.mjs", "package-lock.json", "tsconfig.json"];

const fromRoot = (path) => new URL(`../../${path}`, import.meta.url);

/** The code in a folder, without what editors and file managers leave there. */
const sourcesIn = (folder) =>
  readdirSync(fromRoot(folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\.(ts|[cm]js|json)$/.test(path) && !path.includes("/."))
    .sort();

export function hashOfInputs() {
  const hash = createHash("sha256");
  for (const path of [...FOLDERS.flatMap(sourcesIn), ...FILES]) {
    hash.update(`${path}\0`).update(readFileSync(fromRoot(path)));
  }
  return `${hash.digest("hex")}\n`;
}

export function isDistCurrent() {
  const stamp = fromRoot(`dist/${STAMP_FILE}`);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === hashOfInputs();
}
