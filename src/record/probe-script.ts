import { sha256 } from "../support/hash.ts";
import { isJsonObject, type JsonObject, objectIn, parseJson } from "../support/json.ts";
import type { Primitive } from "./contract.ts";
import type { ProbedServer, Probes } from "./probes.ts";
import type { RequestRecord } from "./requests.ts";

// Hundreds of calls that say much the same, so a record keeps them compressed.

/** What an upstream API answers. */
export interface ApiReply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** The answer that a request got. */
export interface ApiExchange extends ApiReply {
  method: string;
  url: string;
}

/** A value in a call's input that an earlier result gave. Another process may give another, as with a random id. */
export interface ValueSource {
  value: string | number;
  /** The index of the earlier call. */
  call: number;
  /** The keys that lead to it in that call's JSON or, in text, which of the ids it is. */
  place: string[] | number;
}

export interface ProbeCall {
  kind: Primitive;
  /** The tool, prompt or resource; for a resource that fills a template, the template. */
  subject: string;
  /** The name or URI to ask for. */
  target: string;
  input: JsonObject;
  sources?: ValueSource[];
  /** It may change what the server holds. */
  writes?: boolean;
  /** It chooses what later calls work on. */
  isSetting?: boolean;
  /** The server keeps its first reply, and does not ask for it again. */
  fillsCache?: boolean;
  /** It differs from that earlier call in this one argument. */
  varies?: { call: number; argument: string };
  /** The text files that it changes in `{{tmp}}` are put back afterwards, so that the next call finds them too. */
  isUndone?: boolean;
  /** It reads what that earlier call wrote. */
  checks?: number;
  /** Its input is at an edge, such as empty text or a thing that does not exist. */
  isEdge?: boolean;
  /** The argument that it varies is free text, which nothing says that the server should take. */
  isGuess?: boolean;
  /** Its tool is slow by design, so a timeout is no fault. */
  isSlow?: boolean;
  /** How the upstream was made to fail, such as `HTTP 404`. */
  failure?: string;
  /** What its made-up replies have that the real API's may never have, such as `nulls`. */
  oddity?: string;
  /** Its made-up replies lack things on purpose, so its result may too. */
  isLacking?: boolean;
  exchanges: ApiExchange[];
}

/** What was observed of one call. */
export interface Seen {
  /** `invalid`: it broke its outputSchema. `skipped`: not made, or refused by the server's own rate limit. */
  outcome: "ok" | "error" | "invalid" | "crash" | "hang" | "skipped";
  /** The result's text, or what went wrong. */
  output: string;
  /** `structuredContent` as JSON. */
  structured?: string;
  /** How it broke its outputSchema. */
  violation?: string;
  /** It failed on input that the tool's own schema does not allow. */
  isRefused?: boolean;
  requests: RequestRecord[];
  /** By path: the lines that the call added (`+`) and removed (`-`), or a word for what else became of the file. */
  files: Record<string, string>;
  /** The hosts that were sent a credential, and `result` if the result held one. */
  credentials: string[];
  ms: number;
}

/** The calls of a script, made on one fresh process. */
export interface Play {
  /** When it began and ended. */
  at: number;
  until?: number;
  /** Tells one machine from another. */
  machine?: string | undefined;
  seen: Seen[];
}

/** All that a process is given. */
export interface ProbeScript {
  files: Record<string, string | { from: string }>;
  /** Which of the files are our own, and there only to have something to work on. */
  samples: string[];
  /** A hash of the files that are copied from the project, which the record does not hold. */
  copied: string;
  /** The answers to what it asks before the first call. */
  startup: ApiExchange[];
  calls: ProbeCall[];
}

export interface Probed {
  /** A hash of all that the calls were generated from, apart from the server's answers. */
  seed: string;
  /** The server as a fixture names or writes it. */
  server: string | JsonObject;
  /** The config's `mask`. */
  mask: string[];
  script: ProbeScript;
  /** Two plays, so that what differs between runs of one commit can be told from a change. */
  plays: Play[];
  /** The baseline's script, by its hash, as this commit played it. No plays: it is this record's own script. */
  replay?: { of: string; plays?: Play[] };
}

/** Raised when calls are observed in a new way, which makes older plays useless to compare with. */
const VERSION = 4;
/** Ends the path of a zip file, such as a workbook, whose change is that of the texts in it. */
export const UNZIPPED = " (unzipped)";
const MAX_UNPACKED_BYTES = 400 * 1024 * 1024;

/** Loaded on use, since every run loads this file and few have probes. */
const zlib = (): typeof import("node:zlib") => process.getBuiltinModule("node:zlib");

export function hashOfScript(script: ProbeScript): string {
  return sha256(JSON.stringify(script));
}

export function packProbes(probed: Probed): string {
  const { brotliCompressSync, constants } = zlib();
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(JSON.stringify({ version: VERSION, ...probed }), { params }).toString("base64");
}

/** Undefined if there is nothing that this version can compare with. */
export function unpackProbes(packed: string | undefined): Probed | undefined {
  if (packed === undefined) return undefined;
  try {
    const text = zlib().brotliDecompressSync(Buffer.from(packed, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES });
    const value = parseJson(text.toString());
    return isJsonObject(value) && value.version === VERSION ? (value as unknown as Probed) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a result that is not marked as an error reads as one, as when a server catches and prints it. */
export function readsAsError(output: string): boolean {
  if (!/^\s*\{/.test(output)) return ERROR_TEXT.test(output.slice(0, 200));
  const { error, ok, success, status } = objectIn(output.length < MAX_ERROR_LENGTH ? parseJson(output) : undefined);
  return Boolean(error) || ok === false || success === false || /^(?:error|failed)$/i.test(String(status));
}

const MAX_ERROR_LENGTH = 20_000;
const ERROR_TEXT =
  /^\W*(?:(?:\w+ ){0,3}\w*(?:error|exception)\b(?!")|(?:\w+ ){0,3}failed\b|an? (?:\w+ )?error|unable to|could ?n[o']t|cannot|invalid|unknown tool)/i;

/** Whether the call gave a real answer. */
export function worked({ outcome, output }: Seen): boolean {
  return outcome === "ok" && !readsAsError(output);
}

/** What one of head's probed servers was on base: the one of that id or, after a rename, the only one left over. */
export function counterpartOf(id: string, headIds: string[], base: Probes | undefined): ProbedServer | undefined {
  const servers = base?.servers ?? [];
  const lost = servers.filter(({ server }) => !headIds.includes(server));
  const found = headIds.filter((other) => !servers.some(({ server }) => server === other));
  return servers.find(({ server }) => server === id) ?? (lost.length === 1 && found.length === 1 ? lost[0] : undefined);
}

export const SKIPPED: Seen = { outcome: "skipped", output: "", requests: [], files: {}, credentials: [], ms: 0 };

const NOT_FOUND = /\b(?:not (?:be )?found|does ?n[o']t exist)\b|"status":\s*"\w*not_?found"|找不到|見つかりません/i;
/** A failed part of a result, a runtime's own words, a heading, and the word for an error in some other languages. */
const WENT_WRONG =
  /"(?:result|status)":\s*"error"|"success":\s*false|is not valid JSON|Invalid Date|Cannot read properties of|\n#+ (?:\w+ )?error\n|^\W*[^\n{"]{0,30}(?:[錯错][誤误]|失[敗败]|エラー|오류|\berreur\b|\bfehler\b)/i;
const MAX_REFUSAL_LENGTH = 300;

/** Whether it also found what it was about. To find nothing may be the right answer, so no verdict rests on this. */
export function succeeded(seen: Seen): boolean {
  const { output } = seen;
  const isRefusal =
    (output.length < MAX_REFUSAL_LENGTH && NOT_FOUND.test(output)) || WENT_WRONG.test(output.slice(0, 120));
  return worked(seen) && !isRefusal;
}
