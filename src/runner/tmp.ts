import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Files, Fixture } from "../suite/fixture.ts";
import { fillText } from "../suite/placeholders.ts";
import { escapeAsJson } from "../support/json.ts";

/** Whether the placeholder stands anywhere in the value. */
export function mentions(placeholder: "tmp" | "port" | "upstream", value: unknown): boolean {
  return new RegExp(`\\{\\{\\s*${placeholder}\\s*\\}\\}`).test(JSON.stringify(value));
}

/** Whether the case itself, apart from its servers, has a use for `{{tmp}}`. */
export function caseNeedsTmp({ servers: _servers, ...fixture }: Fixture): boolean {
  return (
    Object.keys(fixture.files).length > 0 ||
    fixture.steps.some(({ expect }) => "files" in expect) ||
    mentions("tmp", fixture)
  );
}

/** A new folder for `{{tmp}}`, holding the fixture's `files`. */
export function createTmp(files: Files = {}, cwd = "."): string {
  // Servers resolve symbolic links, and macOS's temp folder is behind one.
  const tmp = realpathSync.native(mkdtempSync(join(tmpdir(), "mcp-eval-")));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(tmp, name)), { recursive: true });
      if (typeof content === "string") writeFileSync(join(tmp, name), fillText(content, { tmp }));
      else copy(resolve(cwd, content.from), join(tmp, name));
    }
  } catch (error) {
    removeTmp(tmp);
    throw error;
  }
  return tmp;
}

/** Not `cpSync`, which keeps inner links as links on newer Nodes: a server would write to the project through them. */
function copy(from: string, to: string): void {
  if (!statSync(from).isDirectory()) {
    copyFileSync(from, to);
    return;
  }
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) copy(join(from, name), join(to, name));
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
