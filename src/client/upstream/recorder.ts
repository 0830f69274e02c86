import { once } from "node:events";
import { type IncomingMessage, request as requestOverHttp } from "node:http";
import { request as requestOverHttps } from "node:https";
import { resolve } from "node:path";
import type { Content, Entry, Har, Header, PostData } from "har-format";
import { hideCredentials, hideHeader, isDistinctive, withoutCredentials } from "../../record/credentials.ts";
import type { Redact, Redactor } from "../../record/redaction.ts";
import { DIRECT_HOST, type RequestRecord, requestLine, type SentRequest } from "../../record/requests.ts";
import { maskLiterals } from "../../record/volatile.ts";
import { messageOf } from "../../support/errors.ts";
import { isText, writeAtomically } from "../../support/files.ts";
import { type Json, mapStrings } from "../../support/json.ts";
import { PRODUCT } from "../../support/product.ts";
import { BodyError, readBody, unpack } from "./bodies.ts";
import { type Recording, readEntries, TRANSFER_HEADER } from "./har.ts";
import type { Arrival } from "./listener.ts";
import type { Responder } from "./routes.ts";

interface RealAnswer {
  status: number;
  headers: Record<string, string[]>;
  body: Buffer;
}

interface Exchange {
  request: SentRequest;
  answer: RealAnswer;
  at: Date;
}

const COOKIE_HEADER = /^(?:set-)?cookie2?$/;

/** Passes each request on to the real API, and writes the HAR file once the case has run to its end. */
export function recorder(recording: Recording, redactor: Redactor): Responder {
  // A file that is something else is refused before a real API is called, and is never written over.
  readEntries(recording);
  const exchanges: Exchange[] = [];
  const learnt = new Set<string>();
  const learn = (secret: string): void => {
    if (!isDistinctive(secret) || learnt.has(secret)) return;
    learnt.add(secret);
    redactor.learn(secret);
  };
  return {
    offers: [],
    async answer(request, arrival) {
      const line = requestLine(withoutCredentials(request, redactor.text, learn));
      if (new URL(request.url).host === DIRECT_HOST) {
        throw new Error(
          `Cannot record ${line}: {{upstream}} names no real host. Give the server the API's own URL while recording.`,
        );
      }
      const answer = await forward(request, arrival).catch((error: unknown) => {
        throw new Error(`Cannot record ${line}: ${error instanceof BodyError ? "its reply " : ""}${messageOf(error)}`);
      });
      const exchange = { request, answer, at: new Date() };
      // Now, for what it teaches: the server may repeat a token from this reply in its result.
      entryOf(exchange, recording, redactor.text, learn);
      exchanges.push(exchange);
      return answer;
    },
    finish: () =>
      save(
        exchanges.map((exchange) => entryOf(exchange, recording, redactor.text, learn)),
        recording,
      ),
  };
}

async function forward({ method, url }: SentRequest, { message, bytes, signal }: Arrival): Promise<RealAnswer> {
  const kept = Object.entries(message.headers).filter(
    ([name]) => !TRANSFER_HEADER.test(name) || name === "content-encoding",
  );
  const headers = {
    ...Object.fromEntries(kept),
    "accept-encoding": "gzip",
    ...(bytes.length > 0 && { "content-length": bytes.length }),
  };
  const send = url.startsWith("https:") ? requestOverHttps : requestOverHttp;
  const outgoing = send(url, { method, headers, signal }).on("error", () => {});
  const [reply] = (await once(outgoing.end(bytes), "response")) as [IncomingMessage];
  const replyHeaders = Object.entries(reply.headersDistinct).filter(([name]) => !TRANSFER_HEADER.test(name));
  return {
    status: reply.statusCode ?? 200,
    headers: Object.fromEntries(replyHeaders) as RealAnswer["headers"],
    body: unpack(await readBody(reply), reply.headers["content-encoding"]),
  };
}

type Learn = (secret: string) => void;

function entryOf(
  { request, answer, at }: Exchange,
  { caseName, volatile }: Recording,
  redact: Redact,
  learn: Learn,
): Entry {
  const { credentials = [], ...hidden } = withoutCredentials(request, redact, learn);
  const sent = mapStrings(hidden as Json, (text) => maskLiterals(text, volatile.literals)) as RequestRecord;
  const sentHeaders = Object.entries(sent.headers).filter(([name]) => !credentials.includes(`header ${name}`));
  const headers = Object.entries(answer.headers)
    .flatMap(([name, values]) =>
      values.map((value): Header => ({ name, value: hideHeader(name, redact(value), learn) })),
    )
    .filter(({ name }) => !COOKIE_HEADER.test(name));
  const common = { httpVersion: "HTTP/1.1", cookies: [], headersSize: -1, bodySize: -1 };
  const headerOf = (wanted: string): string => headers.find(({ name }) => name === wanted)?.value ?? "";
  return {
    _case: caseName,
    startedDateTime: at.toISOString(),
    time: 0,
    request: {
      method: sent.method,
      url: sent.url,
      headers: sentHeaders.map(([name, value]) => ({ name, value })),
      queryString: Array.from(new URL(sent.url).searchParams, ([name, value]) => ({ name, value })),
      postData: postDataOf(sent),
      ...common,
    },
    response: {
      status: answer.status,
      statusText: "",
      headers,
      content: contentOf(answer.body, headerOf("content-type"), (text) => hideCredentials(redact(text), learn)),
      redirectURL: headerOf("location"),
      ...common,
    },
    cache: {},
    timings: { send: 0, wait: 0, receive: 0 },
  };
}

function postDataOf({ headers, body, form }: RequestRecord): PostData | undefined {
  const mimeType = headers["content-type"] ?? "";
  if (!form) return body === undefined ? undefined : { mimeType, text: body };
  return {
    mimeType,
    params: Object.entries(form).flatMap(([name, values]) => values.map((value) => ({ name, value }))),
  };
}

function contentOf(body: Buffer, mimeType: string, hide: Redact): Content {
  if (isText(body)) return { size: body.length, mimeType, text: hide(body.toString()) };
  const text = Buffer.from(hide(body.toString("latin1")), "latin1").toString("base64");
  return { size: body.length, mimeType, text, encoding: "base64" };
}

/** What other cases recorded in the file stays, so that one case can be recorded again alone. */
function save(own: Entry[], recording: Recording): void {
  const others = (readEntries(recording) ?? []).filter(({ _case }) => _case && _case !== recording.caseName);
  const nameOf = ({ _case }: Entry): string => String(_case);
  const entries = [...(others as unknown as Entry[]), ...own].sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en"));
  const har: Har = { log: { version: "1.2", creator: PRODUCT, entries } };
  writeAtomically(resolve(recording.cwd, recording.file), `${JSON.stringify(har, null, 2)}\n`);
}
