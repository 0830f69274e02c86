import { extname } from "node:path";
import type { JsonObject } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { extensionsIn, type Knowledge } from "./knowledge.ts";
import type { Slot } from "./values.ts";
import { keyOf, numberFor, word } from "./vocabulary.ts";

const FRESH_PATHS = 12;
const MAX_PATHS = 24;

const DESTINATION = /dest|dst|target/i;

/** A folder that is copied into itself never ends. */
export function copiesIntoItself(input: JsonObject): boolean {
  const valuesOf = (name: RegExp): string[] =>
    nodesOf(input).flatMap(([path, value]) =>
      typeof value === "string" && name.test(String(path.at(-1))) ? value : [],
    );
  const destinations = valuesOf(DESTINATION);
  return valuesOf(/source|src/i).some((source) => source && destinations.some((path) => path.startsWith(`${source}/`)));
}

/** The files and folders to try in one slot: those that exist, or new ones for what makes them. */
export function pathsFor({ subject, name }: Slot, description: string, knowledge: Knowledge): string[] {
  const { paths, created, wantsAbsolute } = knowledge;
  const key = keyOf(name);
  const folders = paths.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
  const about = `${description} ${subject.description}`;
  const kind = /\b(markdown|image|csv|json)\b/i
    .exec(about)?.[1]
    ?.toLowerCase()
    .replace("markdown", "md")
    .replace("image", "png");
  const asked = knowledge.extensionsFor(subject);
  const extensions = asked.length > 0 ? asked : [...extensionsIn(about), ...(kind ? [kind] : [])];
  const isOfKind = (path: string): number => Number(extensions.some((extension) => path.endsWith(`.${extension}`)));
  const seeded = paths.filter((path) => !path.endsWith("/")).sort((a, b) => isOfKind(b) - isOfKind(a));
  // A file of a kind that we cannot write, such as a workbook, is one that the server has made.
  const isOwnKind = (path: string): boolean =>
    extensions.length > 0 ? isOfKind(path) > 0 : !seeded.some((other) => extname(other) === extname(path));
  const made = seeded.some(isOfKind) ? [] : created.filter(isOwnKind);
  const files = made.length > 0 ? made : seeded;
  const wantsFolder =
    made.length === 0 &&
    (/dir|folder|cwd|root|repo|project|workspace/.test(key) ||
      (!/file/.test(key) && /director|folder|tree|dir\b|list|search|find|glob/i.test(subject.name)));
  // With a file of the server's own at hand, most tools that add something add it to that file.
  const isNew = /dest|dst|target|new|out/.test(key) || (subject.role === "create" && made.length === 0);
  const home = folders[0] ? `${folders[0]}/` : "";
  const parent = DESTINATION.test(key) ? "" : home;
  const fresh = Array.from(
    { length: FRESH_PATHS },
    (_, turn) =>
      `${parent}${turn === 1 ? "new/" : ""}${word(turn).toLowerCase()}-${numberFor(subject.name, 90)}${wantsFolder ? "" : `.${extensions[0] ?? "txt"}`}`,
  );
  const [existing, others] = wantsFolder ? [folders, files] : [files, folders];
  const ordered = isNew
    ? // What it overwrites is the last, so that the first stay whole for the reads.
      [...fresh.slice(0, 1), ...existing.slice(-1), ...fresh.slice(1), ...existing]
    : [
        ...existing.slice(0, 3),
        ...(made.length > 0 ? fresh.slice(0, 1) : []),
        ...others.slice(0, 1),
        ...existing.slice(3, MAX_PATHS),
        ...fresh,
      ];
  const absolute = ordered.map((path) => `{{tmp}}/${path}`);
  absolute.splice(wantsFolder && subject.role === "read" ? 2 : absolute.length, 0, "{{tmp}}");
  // A path may start at {{tmp}}, or at a folder in it that another argument names.
  const relative = ordered.slice(0, 3).flatMap((path) => [path, path.slice(home.length) || path]);
  const [first, second] = wantsAbsolute || /absolute/i.test(description) ? [absolute, relative] : [relative, absolute];
  return [...first.slice(0, 2), ...second.slice(0, 2), ...first.slice(2), ...second.slice(2)];
}
