import { existsSync, statSync } from "node:fs";
import { posix, resolve, win32 } from "node:path";
import * as z from "zod/mini";
import type { JsonPath } from "../support/json-paths.ts";
import { filledText, text } from "../support/shapes.ts";
import type { Files } from "./fixture.ts";
import { placeholdersIn } from "./placeholders.ts";
import { report, type Source } from "./source.ts";

export const filesShape = z.record(
  text,
  z.union([
    text,
    z.strictObject({ from: filledText.check(z.describe("The file or folder to copy, from the working directory.")) }),
  ]),
);

/** Whether a path, as a fixture writes it, stays inside `{{tmp}}`. */
export function isInsideTmp(name: string): boolean {
  return (
    !win32.isAbsolute(name) && !/^\.\.(?:\/|$)|^[a-z]:|^\{\{\s*tmp/i.test(posix.normalize(name.replaceAll("\\", "/")))
  );
}

/** The `files` of a case or of the probes, with their problems reported. */
export function readFiles(source: Source, at: JsonPath, files: Files, cwd: string): Files {
  for (const [name, content] of Object.entries(files)) {
    const complain = (message: string): void => report(source, [...at, name], message);
    const origin = typeof content === "string" ? undefined : resolve(cwd, content.from);
    const isFolder = origin !== undefined && statSync(origin, { throwIfNoEntry: false })?.isDirectory();
    const namesFolder = /^\.$|\/$/.test(posix.normalize(name.replaceAll("\\", "/")));
    if (!isInsideTmp(name) || (namesFolder && !isFolder)) {
      complain(`"${name}" must be the path of a file inside {{tmp}}, such as data/seed.txt.`);
    }
    if (typeof content !== "string") {
      if (!existsSync(origin ?? "")) complain(`${content.from} does not exist. Paths start at the working directory.`);
      continue;
    }
    for (const placeholder of placeholdersIn(content).filter(({ kind }) => kind !== "tmp")) {
      complain(`A file is written before anything runs, so it can use {{tmp}} but not ${placeholder.text}.`);
    }
  }
  return files;
}
