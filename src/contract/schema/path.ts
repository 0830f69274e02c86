import { clip } from "../../support/words.ts";

const MAX_PATH_LENGTH = 200;

/** A move from a value to a part of it: `.name`, `.*` for other properties, `[0]`, or `[]` for other items. */
export type PathStep = `.${string}` | `[${string}]` | "";

/** Paths read like `filters[].name`. The root is the empty path. */
export function extendPath(path: string, step: PathStep): string {
  return clip(path === "" ? step.replace(/^\./, "") : path + step, MAX_PATH_LENGTH);
}
