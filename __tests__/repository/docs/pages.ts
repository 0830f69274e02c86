import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../helpers/project.ts";

export const read = (file) => readFileSync(join(ROOT, file), "utf8");

export const PAGES = [".", "docs", "docs/contributing", "examples/shop", "examples/tracker"].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith(".md"))
    .map((file) => join(folder, file)),
);

/** A page's YAML blocks, each with the path that its first line gives. */
export function examplesIn(page) {
  return [...read(page).matchAll(/^```ya?ml\n((?:# )?(.*)\n[\s\S]*?)^```/gm)].map(([, text, path]) => ({
    page,
    path,
    text,
  }));
}
