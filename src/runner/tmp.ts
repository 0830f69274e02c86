import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fillText } from "../suite/placeholders.ts";
import { escapeAsJson } from "../support/json.ts";

/** Whether `{{tmp}}` or `{{port}}` stands anywhere in the value. */
export function mentions(placeholder: "tmp" | "port", value: unknown): boolean {
  return new RegExp(`\\{\\{\\s*${placeholder}\\s*\\}\\}`).test(JSON.stringify(value));
}

/** A new folder for `{{tmp}}`, holding the fixture's `files`. */
export function createTmp(files: Record<string, string> = {}): string {
  // Servers resolve symbolic links, and macOS's temp folder is behind one.
  const tmp = realpathSync.native(mkdtempSync(join(tmpdir(), "mcp-eval-")));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(tmp, name)), { recursive: true });
      writeFileSync(join(tmp, name), fillText(content, { tmp }));
    }
  } catch (error) {
    removeTmp(tmp);
    throw error;
  }
  return tmp;
}

export function removeTmp(tmp: string | undefined): void {
  try {
    if (tmp) rmSync(tmp, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A server may leave files that we cannot delete. That says nothing about the case.
  }
}

/** A folder's spellings in plain text, in JSON and in a URL, each standing for the label. */
export function pathLiterals(path: string | undefined, label: string): Record<string, string> {
  if (path === undefined || dirname(path) === path) return {};
  const spellings = [path, escapeAsJson(path), encodeURI(path.replaceAll("\\", "/"))];
  return Object.fromEntries(spellings.map((spelling) => [spelling, label]));
}

export function tmpLiterals(tmp: string | undefined): Record<string, string> {
  return tmp === undefined ? {} : { ...pathLiterals(tmp, "tmp"), [basename(tmp)]: "tmp" };
}
