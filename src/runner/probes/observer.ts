import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname, release } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import type { ChangedFile } from "../../client/sandbox/changes.ts";
import { holdsMadeUpSecret } from "../../record/credentials.ts";
import { type Seen, UNZIPPED } from "../../record/probe-script.ts";
import type { RequestRecord } from "../../record/requests.ts";
import type { StepRecord } from "../../record/run.ts";
import { maskLiterals } from "../../record/volatile.ts";
import { isText } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { type Json, mapStrings } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { clip } from "../../support/words.ts";
import type { RunContext } from "../context.ts";
import type { CaseResources } from "../resources.ts";

const MAX_PATHS = 200;
const MAX_FILES_FOR_A_CALL = 30;
const MAX_NEW_FILES = 300;
const MAX_CHANGE_LENGTH = 6000;
const MAX_SEED_BYTES = 1024 * 1024;
/** What programs write for themselves, when it suits them. */
const BOOKKEEPING =
  /\/(?:\.git|\.cache|\.npm|node_modules|_?logs?)\/|\.(?:log|lock|pid|tmp|swp)$|-(?:wal|shm|journal)$/;
/** Its line numbers move with every edit. */
const STACK_FRAME = /(?:\n|\\n) +(?:at (?:(?!\\n)[^\n"])+|File \\?"[^"\n]+", line \d+(?:(?!\\n)[^\n])*)/g;
/** Whether the line that holds it has changed since the last write depends on whether the clock has ticked. */
const RECENT_MOMENT = /20(?:2[3-9]|[3-9]\d)-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?/g;
const MIN_VARIABLES_IN_A_DUMP = 5;

/** Turns what a process did in one call into what the record keeps of it. */
export class Observer {
  /** What `{{tmp}}` held at the start. A folder's path ends in a slash. */
  readonly paths: string[];
  readonly #resources: CaseResources;
  readonly #context: RunContext;
  readonly #literals: Record<string, string>;
  /** By path, the text that each known file had when last seen. */
  readonly #texts = new Map<string, string | undefined>();
  readonly #bytes = new Map<string, Buffer | undefined>();
  readonly #looked = new Set<string>();
  #hasWritten = false;
  /** The files that the last look found changed, with what they held before that; nothing for a new one. */
  #replaced: [string, Buffer | undefined][] = [];

  constructor(resources: CaseResources, context: RunContext) {
    const tmp = resources.tmp ?? "";
    this.#resources = resources;
    this.#context = context;
    const ofMachine = { [homedir()]: "home", [hostname()]: "host", [release()]: "system", [process.version]: "node" };
    // A short name, such as `/` or `dev`, is part of ordinary text.
    const distinctive = Object.entries(ofMachine).filter(([text]) => /[\d/-]/.test(text) && text.length > 4);
    this.#literals = { ...Object.fromEntries(distinctive), ...resources.servers[0]?.literals };
    this.paths = entriesUnder(tmp);
    for (const path of this.paths) {
      const file = join(tmp, path);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      const bytes = stats?.isFile() && stats.size < MAX_SEED_BYTES ? readFileSync(file) : undefined;
      this.#bytes.set(file, bytes);
      this.#texts.set(file, bytes && (textsInZip(bytes) ?? textOf(bytes)));
    }
    this.#changedFiles();
    this.#hasWritten = false;
  }

  observe(result: StepRecord, requests: RequestRecord[], raw: Json | undefined): Seen {
    const { error_kind, assertions, status } = result;
    const violation = assertions.find(({ type, passed }) => type === "output_schema" && !passed)?.message;
    const answered = violation ? "invalid" : status === "pass" ? "ok" : "error";
    const outcome = error_kind === "timeout" ? "hang" : error_kind === "crash" ? "crash" : answered;
    const text = this.#withBlobsAsText(result.output, raw) || (result.error ?? "");
    const isDump = this.#dumpsEnvironment(text);
    const hosts = requests.flatMap(({ credentials, url }) => (credentials ? (url.split("/")[2] ?? []) : []));
    return {
      outcome,
      output: isDump ? "<environment>" : this.#stable(text),
      ...(result.structured && !isDump && { structured: this.#stable(result.structured) }),
      ...(violation && { violation: this.#stable(violation.replace(/^[^:]*outputSchema:\s*/, "")) }),
      requests: mapStrings(requests as Json, (each) => this.#stable(each)) as RequestRecord[],
      files: this.#mayHaveWritten(result, requests) ? this.#changedFiles(true) : {},
      credentials: [...new Set(hosts), ...(holdsMadeUpSecret(text + result.structured) ? ["result"] : [])],
      ms: Math.round(result.duration_ms),
    };
  }

  /** Puts back the text files in `{{tmp}}` that the last call changed, and removes those that it made. */
  undo(): void {
    const tmp = `${this.#resources.tmp}/`;
    for (const [path, before] of this.#replaced.filter(([each]) => each.startsWith(tmp) && !each.endsWith("/"))) {
      try {
        if (isBehindLink(path)) continue;
        rmSync(path, { force: true });
        if (before !== undefined) writeFileSync(path, before, { flag: "wx" });
      } catch {
        // Its folder is gone too. Every play finds it so.
      }
    }
    this.#changedFiles();
  }

  /** Looking costs as much as a call, so an API's tool is looked after only until it has shown that it writes nothing. */
  #mayHaveWritten({ tool, input }: StepRecord, requests: RequestRecord[]): boolean {
    const call = `${tool} ${Object.keys(input ?? {})}`;
    const isKnown = this.#looked.has(call);
    this.#looked.add(call);
    return requests.length === 0 || this.#hasWritten || !isKnown;
  }

  /** A clock reading can be masked in text, but not in its size and hash. */
  #withBlobsAsText(output: string, raw: Json | undefined): string {
    const blobs = output.includes(" bytes, sha256 ")
      ? nodesOf(raw).filter(([path]) => /^(?:blob|data)$/.test(String(path.at(-1))))
      : [];
    return blobs.reduce((rest, [, encoded]) => {
      const bytes = Buffer.from(String(encoded), "base64");
      const text = textOf(bytes);
      const label = `${bytes.length} bytes, sha256 ${sha256(bytes).slice(0, 16)}`;
      return text === undefined
        ? rest
        : rest.replace(label, () => clip(this.#context.redactor.text(text), MAX_CHANGE_LENGTH));
    }, output);
  }

  #stable(text: string): string {
    const { tmp } = this.#resources;
    const inUrl = tmp ? text.replaceAll(encodeURIComponent(tmp), "<tmp>").replaceAll(`${tmp}-`, "{{tmp}}-") : text;
    // As a placeholder, the folder can be given back in a later call, and stand in a fixture.
    const word = (label: string, value: string): string => (value === tmp ? "{{tmp}}" : `<${label}>`);
    return maskLiterals(inUrl.replace(STACK_FRAME, ""), this.#literals, word);
  }

  /** It would differ on every machine, and belongs in no record. */
  #dumpsEnvironment(text: string): boolean {
    if (!/\bPATH\b/.test(text)) return false;
    const names = Object.keys({ ...this.#context.env, ...this.#resources.upstream?.env });
    return names.filter((name) => text.includes(name)).length >= MIN_VARIABLES_IN_A_DUMP;
  }

  /** A copy that ran away would slow every later look, and how far it got is chance. Gives the other changes. */
  #withoutFlood(changes: ChangedFile[]): ChangedFile[] {
    const isMade = ({ path, isNew }: ChangedFile): boolean =>
      isNew === true && path.startsWith(`${this.#resources.tmp}/`) && !BOOKKEEPING.test(path);
    const made = changes.filter(isMade);
    if (made.length <= MAX_NEW_FILES) return changes;
    const all = new Set(made.map(({ path }) => resolve(path)));
    const tops = [...all].filter((path) => !all.has(dirname(path)) && existsSync(dirname(path)) && !isBehindLink(path));
    // Unlike `rmSync`, `rm` gets below the longest path that a system call takes.
    spawnSync("xargs", ["-0", "rm", "-rf", "--"], { input: tops.join("\0") });
    this.#resources.sandbox?.changedFiles();
    return changes.filter((change) => !isMade(change));
  }

  #changedFiles(mayBeFlood = false): Seen["files"] {
    this.#replaced = [];
    const found = this.#resources.sandbox?.changedFiles() ?? [];
    const kept = mayBeFlood ? this.#withoutFlood(found) : found;
    const changes = kept.flatMap(({ path, change, content }): [string, string][] => {
      const inside = content && textsInZip(content);
      const name = this.#stable(this.#context.redactor.text(path)) + (inside === undefined ? "" : UNZIPPED);
      if (BOOKKEEPING.test(name)) return [];
      const [isKnown, before] = [this.#texts.has(path), this.#texts.get(path)];
      const after = inside ?? (content && textOf(content));
      if (!isKnown || before !== undefined) this.#replaced.push([path, this.#bytes.get(path)]);
      this.#bytes.set(path, after === undefined ? undefined : content);
      if (change === "deleted") {
        this.#texts.delete(path);
        return [[name, "deleted"]];
      }
      this.#texts.set(path, after);
      // A database is written back when it suits the library, so only the reads that follow can speak for it.
      if (after === undefined) return isKnown ? [] : [[name, "created"]];
      const [was = "", is = ""] = [before ?? "", after].map((text) => text.replace(RECENT_MOMENT, "<time>"));
      const lines = [...(isKnown ? [] : ["created"]), ...linesOnlyIn(was, is, "-"), ...linesOnlyIn(is, was, "+")];
      if (lines.length === 0 && before !== undefined && was === is) return [];
      return [
        [name, clip(this.#stable(this.#context.redactor.text(lines.join("\n") || "reordered")), MAX_CHANGE_LENGTH)],
      ];
    });
    if (kept !== found) changes.push(["{{tmp}}/", "filled with files"]);
    this.#hasWritten ||= changes.length > 0;
    return Object.fromEntries(changes.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, MAX_FILES_FOR_A_CALL));
  }
}

/** We work outside the sandbox, and so must not follow a link that a server has made. Throws if its folder is gone. */
export const isBehindLink = (path: string): boolean => realpathSync(dirname(path)) !== dirname(path);

const textOf = (bytes: Buffer): string | undefined => (isText(bytes) ? bytes.toString() : undefined);

/** The texts in a zip file, such as a workbook, with each XML tag on a line. Undefined for any other file. */
function textsInZip(bytes: Buffer): string | undefined {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    size += originalSize;
    return size < MAX_SEED_BYTES && !name.includes("theme");
  };
  try {
    const entries = Object.entries(bytes.subarray(0, 2).toString() === "PK" ? unzipSync(bytes, { filter }) : {});
    // A cell's value must share a line with its address.
    const texts = entries.map(
      ([name, data]) => `${name}\n${textOf(Buffer.from(data))?.replace(/(?<=(?:<\/[\w:]+|\/)>)(?=<\w)/g, "\n")}`,
    );
    return texts.join("\n") || undefined;
  } catch {
    // It is still being written.
    return undefined;
  }
}

/** Unlike a diff, it takes time linear in the file. */
function linesOnlyIn(text: string, other: string, sign: string): string[] {
  const left = new Map<string, number>();
  for (const line of other.split("\n")) left.set(line, (left.get(line) ?? 0) + 1);
  return (text ? text.split("\n") : []).flatMap((line) => {
    const times = left.get(line) ?? 0;
    left.set(line, times - 1);
    return times > 0 ? [] : sign + line;
  });
}

/** Those near the top first, and in the same order on every file system. */
export function entriesUnder(root: string): string[] {
  const paths = [""];
  for (const folder of paths) {
    if ((folder && !folder.endsWith("/")) || paths.length > MAX_PATHS) continue;
    const entries = readdirSync(join(root, folder), { withFileTypes: true }).filter(({ name }) => name !== ".git");
    paths.push(
      ...entries
        .map((entry) => `${folder}${entry.name}${entry.isDirectory() ? "/" : ""}`)
        .sort()
        .slice(0, MAX_PATHS),
    );
  }
  return paths.slice(1);
}
