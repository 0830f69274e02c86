import { basename, dirname, join } from "node:path";
import { withoutCredentials } from "../../record/credentials.ts";
import { HIDDEN } from "../../record/hidden.ts";
import { DIRECT_HOST, fieldsOf, type RequestRecord, requestLine, type SentRequest } from "../../record/requests.ts";
import { maskLiterals, maskPatterns, stableOutput, type Volatile } from "../../record/volatile.ts";
import type { Pattern } from "../../suite/upstream-patterns.ts";
import { canonicalJson, parseJson } from "../../support/json.ts";
import { parseRequest } from "./bodies.ts";
import { type Recording, readEntries, type StoredEntry, TRANSFER_HEADER } from "./har.ts";
import type { Answer } from "./listener.ts";
import { type Responder, readReplyFile } from "./routes.ts";

/** What tells requests apart. Headers do not: a browser's are not the server's. */
interface Likeness {
  method: string;
  host: string;
  path: string;
  query: string;
  body: string;
}

interface Exchange {
  entry: StoredEntry;
  request: RequestRecord;
  likeness: Likeness;
  /** False where the file does not say what the body was. */
  hasBody: boolean;
  isUsed: boolean;
}

/** Answers from a HAR file. Answers to one request come in turn, and the last repeats. */
export async function replayer(recording: Recording): Promise<Responder> {
  const { file, caseName, volatile } = recording;
  const entries = readEntries(recording);
  if (!entries) {
    throw new Error(
      `${file} does not exist. Record it with "mcp-eval run --record-upstream". Its path is from the working directory.`,
    );
  }
  const all = await Promise.all(entries.filter(isReplayable).map((entry) => exchangeOf(entry, recording)));
  // Cases that share a file may have met the API in different states.
  const own = all.filter(({ entry }) => entry._case === caseName);
  const exchanges = own.length > 0 ? own : all;

  function exchangesFor(request: SentRequest): Exchange[] {
    const sent = likenessOf(withoutCredentials(request, String), volatile);
    const near = exchanges.filter(({ likeness }) => goesToSamePlace(likeness, sent));
    const fitting = (mask: (text: string, also_at: number) => string): Exchange[] =>
      near.filter(({ entry, likeness, hasBody }) => {
        const then = Date.parse(entry.startedDateTime ?? "") || volatile.at;
        const agrees = (part: "query" | "body"): boolean => isAlike(mask(likeness[part], then), mask(sent[part], then));
        return agrees("query") && (!hasBody || agrees("body"));
      });
    // Masks come second, since a UUID may be all that tells two recorded requests apart.
    const exact = fitting((text) => text);
    return exact.length > 0 ? exact : fitting((text, also_at) => stableOutput(text, { ...volatile, also_at }));
  }

  return {
    offers: exchanges.map(({ request }) => ({ pattern: patternOf(request), recorded: request })),
    async answer(request) {
      const candidates = exchangesFor(request);
      const exchange = candidates.find(({ isUsed }) => !isUsed) ?? candidates.at(-1);
      if (!exchange) return undefined;
      exchange.isUsed = true;
      return answerOf(exchange.entry, recording);
    },
    peek(request) {
      const [first] = exchangesFor(request);
      return first && answerOf(first.entry, recording);
    },
  };
}

/** A browser also notes requests that failed or were blocked, and those that its cache answered. */
function isReplayable({ request, response: { status, content } }: StoredEntry): boolean {
  const hasContent = Boolean(content?.text ?? content?._file);
  return /^https?:/.test(request.url) && URL.canParse(request.url) && status >= 200 && (status !== 304 || hasContent);
}

function attached(name: string, { file, cwd }: Recording): Buffer {
  return readReplyFile(join(dirname(file), basename(name)), cwd);
}

async function exchangeOf(entry: StoredEntry, recording: Recording): Promise<Exchange> {
  const { method, url, postData } = entry.request;
  const { mimeType, text, params, _file } = postData ?? {};
  const bytes = _file ? attached(_file, recording) : Buffer.from(text ?? "");
  const sent: SentRequest = await parseRequest(
    { method: method.toUpperCase(), url, headers: { "content-type": mimeType ?? "" } },
    bytes,
  );
  if (bytes.length === 0 && params?.length) sent.form = fieldsOf(params.map(({ name, value }) => [name, value ?? ""]));
  const request = withoutCredentials(sent, String);
  // A browser leaves the files out of a multipart body.
  const hasBody = /boundary=/i.test(mimeType ?? "") ? false : Boolean(request.body ?? request.form);
  return { entry, request, likeness: likenessOf(request, recording.volatile), hasBody, isUsed: false };
}

function likenessOf({ method, url, body = "", form }: RequestRecord, volatile: Volatile): Likeness {
  const { host, pathname, searchParams } = new URL(url);
  const json = /\d{16}/.test(body) ? undefined : parseJson(body);
  const path = maskLiterals(maskPatterns(pathname, volatile.patterns), volatile.literals).replace(
    /%3C(\w+)%3E/g,
    "<$1>",
  );
  return {
    method,
    host,
    path,
    query: canonicalJson(fieldsOf(searchParams)),
    body: form || json ? canonicalJson(form ?? json) : body,
  };
}

function goesToSamePlace(recorded: Likeness, sent: Likeness): boolean {
  if (recorded.method !== sent.method) return false;
  // What was hidden may be a base URL, with a path of its own.
  if (recorded.host === HIDDEN) return isAlike(HIDDEN + recorded.path.replace(/^\/$/, ""), sent.path);
  return [recorded.host, DIRECT_HOST].includes(sent.host) && isAlike(recorded.path, sent.path);
}

/** Equal, except where either has a credential hidden. */
function isAlike(a: string, b: string): boolean {
  return a === b || fillsGaps(a, b) || fillsGaps(b, a);
}

function fillsGaps(withGaps: string, whole: string): boolean {
  const [start = "", ...pieces] = withGaps.split(HIDDEN);
  const end = pieces.pop();
  if (end === undefined || !whole.startsWith(start) || !whole.endsWith(end)) return false;
  let from = start.length;
  const gaps: string[] = [];
  for (const piece of pieces) {
    const found = whole.indexOf(piece, from);
    if (found < 0) return false;
    gaps.push(whole.slice(from, found));
    from = found + piece.length;
  }
  // A gap is part of one value: it must not swallow a field that was added after it.
  const last = whole.slice(from, whole.length - end.length);
  return from <= whole.length - end.length && [...gaps, last].every((gap) => !/(?<!\\)"/.test(gap));
}

function patternOf(request: RequestRecord): Pattern {
  const { url, body, form } = request;
  const json = parseJson(body ?? "");
  const line = requestLine(request).replaceAll(HIDDEN, "*");
  const shown = (fields: Record<string, string[]> = {}): Record<string, string[]> =>
    Object.fromEntries(Object.entries(fields).filter(([, values]) => !values.join().includes(HIDDEN)));
  return {
    request: line,
    query: shown(fieldsOf(new URL(url).searchParams)),
    form: shown(form),
    ...(json === undefined ? { body } : { json }),
  };
}

function answerOf({ response: { status, headers, content } }: StoredEntry, recording: Recording): Answer {
  const { mimeType, text, encoding, _file } = content ?? {};
  const kept = (headers ?? []).filter(({ name }) => !TRANSFER_HEADER.test(name));
  // Firefox and Playwright join the values of a repeated header with line breaks.
  const pairs = kept.flatMap(({ name, value }) =>
    (value ?? "").split(/\r?\n/).map((line): [string, string] => [name.toLowerCase(), line]),
  );
  return {
    status: status === 304 ? 200 : status,
    headers: { ...(mimeType && { "content-type": mimeType }), ...fieldsOf(pairs) },
    body: _file ? attached(_file, recording) : Buffer.from(text ?? "", encoding === "base64" ? "base64" : "utf8"),
  };
}
