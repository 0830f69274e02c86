import { hideCredentials, madeUpSecret } from "../../record/credentials.ts";
import type { ApiReply } from "../../record/probe-script.ts";
import type { SentRequest } from "../../record/requests.ts";
import { groupBy, memo } from "../../support/collections.ts";
import { isJsonObject, type Json, type JsonObject, objectIn, parseJson } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { fieldsNamedIn, Lessons } from "./lessons.ts";
import type { Answerer } from "./player.ts";
import { objectsIn, type ReplyShape, shapeOfQuery, shapeOfSchema, usualShape } from "./reply-shapes.ts";
import { type Manner, pageOf, type Rendering, render } from "./reply-values.ts";
import type { SourceFields } from "./source-fields.ts";
import type { Subject } from "./subjects.ts";
import { keyOf, PAGE_HOST } from "./vocabulary.ts";

/** How the upstream behaves for one call. */
export interface Mood {
  manner?: Manner;
  /** `soft`: the status is 200, and the body says that it failed. */
  fails?: number | "soft";
  /** How many requests succeed before it fails. */
  after?: number;
}

/** `read` gives the fields that the server's source reads. `isLast`: the call asked this endpoint last. */
export type Reshaping = (shape: ReplyShape, read: () => JsonObject, isLast: boolean) => ReplyShape;

export type RouteAnswer = (request: SentRequest) => ApiReply | undefined;

/** What is believed of one endpoint's replies. */
interface Endpoint {
  /** With `*` for what came from the input. */
  path: string;
  shape: ReplyShape;
  format: "json" | "html" | "xml" | "text";
}

const JSON_TYPE = { "content-type": "application/json" };
export const LOGIN = /(?:^|\/)(?:oauth2?|token|access_token|login|authenticate|auth)(?:\/token)?\/?$/i;

/** Not `new URL`, since a recorded address may have lost its host to the redactor. */
export const pathOf = (url: string): string => url.replace(/\?.*/s, "").replace(/^\w+:\/\/[^/]*/, "");

/** The APIs behind a server, as far as the suite's routes know them, and made up from there on. */
export class MadeUpApi {
  readonly #routes: RouteAnswer;
  readonly #source: SourceFields | undefined;
  readonly #endpoints = new Map<string, Endpoint>();
  /** By address, the endpoint as the tool that last asked it has it. */
  readonly #latest = new Map<string, Endpoint>();
  readonly #needed = new Set<string>();
  readonly #lessons = new Lessons();
  /** Those that the latest call was given made-up replies by. */
  #asked: Endpoint[] = [];

  constructor(routes: RouteAnswer, source?: SourceFields) {
    this.#source = source;
    this.#routes = routes;
  }

  answerer(subject?: Subject, input: JsonObject = {}, { manner = "usual", fails, after = 0 }: Mood = {}): Answerer {
    this.#asked = [];
    const given = new Set(
      nodesOf(input).flatMap(([, value]) => (typeof value === "object" ? [] : String(value).split("/"))),
    );
    const named = nodesOf(input).filter(([, value]) => typeof value !== "object" && !String(value).includes("{{"));
    const byKey = groupBy(named, ([path]) => keyOf(String(path.findLast((key) => typeof key === "string"))));
    const sought = new Map([...byKey].map(([key, nodes]) => [key, nodes.map(([, value]) => value)]));
    return (request, earlier) => {
      const { pathname } = new URL(request.url);
      const isLogin = LOGIN.test(pathname) && !subject?.nouns.some((noun) => /token|login|auth/.test(noun));
      const others = earlier.filter(({ url }) => !LOGIN.test(pathOf(url)));
      if (fails && !isLogin && others.length >= after) return failure(fails);
      const turn = earlier.filter(
        ({ method, url }) => method === request.method && pathOf(url) === hideCredentials(pathname),
      ).length;
      const routed = manner === "usual" || isLogin ? this.#routes(request) : undefined;
      // A route that names a next page would be asked for it without end.
      if (routed && turn < 3) return routed;
      if (isLogin) return login();
      if (pathname === "/robots.txt")
        return {
          status: 200,
          headers: { "content-type": "text/plain" },
          body: `User-agent: *\nDisallow: /${manner === "other" ? "" : "private"}\n`,
        };

      const query =
        isJsonObject(request.json) &&
        typeof request.json.query === "string" &&
        /^\s*(?:query|mutation|fragment|\{).*\}/s.test(request.json.query)
          ? request.json.query
          : undefined;
      const segments = pathname
        .split("/")
        .map((segment) => (given.has(safelyDecoded(segment)) || /^\d+$/.test(segment) ? "*" : segment));
      const path = segments.join("/").replace(/\*(?:\/\*)+/g, "*");
      const address = `${request.method} ${segments.join("/")} ${query?.replace(/\([^)]*\)/g, "") ?? ""}`;
      // Each tool has its own copy, so that what is tried for one cannot spoil another's replies.
      const endpoint = memo(this.#endpoints, `${subject?.name} ${request.method} ${query ? address : path}`, () =>
        structuredClone(
          (segments.length > 2 && this.#latest.get(address)) || this.#guess(request, path, query, subject),
        ),
      );
      this.#latest.set(address, endpoint);
      if (!routed) this.#asked.push(endpoint);
      return replyOf(endpoint, request, { manner, turn, seed: others.length - turn, sought, needed: this.#needed });
    };
  }

  /** Changes the replies that a call failed on, by what its error says. False if it says nothing of use. */
  learn(error: string): boolean {
    const endpoint = this.#asked.at(-1);
    if (!endpoint) return false;
    const before = JSON.stringify(endpoint);
    if (/xml|not well-formed|syntax error: line|non-whitespace before first tag/i.test(error)) endpoint.format = "xml";
    else if (/JSON|Expecting value/.test(error) && endpoint.format !== "json") endpoint.format = "json";
    else endpoint.shape = this.#lessons.mend(endpoint.shape, error, endpoint);
    return JSON.stringify(endpoint) !== before;
  }

  /** Keeps the fields that an error names from being null again. False if it names no new one. */
  learnNeeded(error: string): boolean {
    const { size } = this.#needed;
    for (const name of fieldsNamedIn(error)) this.#needed.add(name);
    return this.#needed.size > size;
  }

  /** Gives the latest call's endpoints other shapes, and returns a way to take that back if any has changed. */
  reshape(change: Reshaping, { name }: Subject): (() => void) | undefined {
    const endpoints = [...new Set(this.#asked)].filter(({ format }) => format === "json");
    const before = endpoints.map(({ shape }) => shape);
    for (const endpoint of endpoints) {
      const written = endpoint.path
        .split("*")
        .findLast((part) => /\w/.test(part))
        ?.replace(/\/$/, "")
        .split("/")
        .at(-1);
      const read = (): JsonObject => this.#source?.near([name, ...(written ? [`/${written}`] : [])]) ?? {};
      endpoint.shape = change(structuredClone(endpoint.shape), read, endpoint === this.#asked.at(-1));
    }
    const undo = (): void => {
      for (const [at, endpoint] of endpoints.entries()) endpoint.shape = before[at] ?? {};
    };
    return JSON.stringify(endpoints.map(({ shape }) => shape)) === JSON.stringify(before) ? undefined : undo;
  }

  #guess(request: SentRequest, path: string, query: string | undefined, subject: Subject | undefined): Endpoint {
    const known = parseJson(this.#routes(request)?.body ?? "");
    if (known !== undefined) return { path, shape: shapeOfSample(known), format: "json" };
    if (query) return { path, shape: { data: shapeOfQuery(query) }, format: "json" };
    const shape = usualShape(path, subject?.nouns ?? []);
    // A tool often hands on what it was given.
    const declared = objectsIn(subject?.outputSchema && shapeOfSchema(subject.outputSchema, subject.outputSchema))[0];
    return { path, shape: { ...shape, ...declared }, format: formatOf(request) };
  }
}

function safelyDecoded(segment: string): string {
  return new URLSearchParams(`=${segment}`).get("") ?? segment;
}

function formatOf({ url, headers: { accept = "" } }: SentRequest): Endpoint["format"] {
  const { host, pathname } = new URL(url);
  if (/\.(?:txt|md|csv|diff|patch)$/.test(pathname) && !/json/.test(accept))
    return host === PAGE_HOST || !/api/.test(url) ? "text" : "json";
  if (/^text\/html/.test(accept) || /\.html?$/.test(pathname) || host === PAGE_HOST) return "html";
  if (/^[^,]*(?:xml|rss|atom)/.test(accept) || /\.(?:xml|rss|atom)$/.test(pathname)) return "xml";
  return /^text\/|\.(?:diff|patch)$/.test(accept) ? "text" : "json";
}

function shapeOfSample(sample: Json): ReplyShape {
  if (Array.isArray(sample)) return sample.slice(0, 1).map(shapeOfSample);
  if (!isJsonObject(sample)) return typeof sample === "boolean" ? false : sample;
  return Object.fromEntries(Object.entries(sample).map(([key, value]) => [key, shapeOfSample(value)]));
}

function replyOf({ shape, format }: Endpoint, request: SentRequest, how: Omit<Rendering, "next" | "echo">): ApiReply {
  if (format !== "json") return pageOf(format, how.manner);
  const next = new URL(request.url.replace(/\?.*/s, "?page=2")).href.replace(/(?:\?page=2)?$/, "?page=2");
  const hasMore = how.manner === "paged" && how.turn === 0;
  const body = JSON.stringify(
    render(shape, { ...how, next: hasMore ? hideCredentials(next) : undefined, echo: echoOf(request) }),
  );
  const paging = hasMore && {
    link: `<${hideCredentials(next)}>; rel="next"`,
    "x-next-page": "2",
    "x-total-pages": "2",
  };
  return { status: 200, headers: { ...JSON_TYPE, ...paging }, body };
}

/** What the request said of the thing, which an API gives back. */
function echoOf({ json }: SentRequest): JsonObject {
  const fields = Object.entries(objectIn(json));
  const isPlain = ([name, value]: [string, Json]): boolean => {
    const text = JSON.stringify({ [name]: value });
    return typeof value !== "object" && hideCredentials(text) === text && !text.includes("mcp-eval-");
  };
  return Object.fromEntries(fields.filter(isPlain));
}

function login(): ApiReply {
  const token = madeUpSecret("access_token");
  return {
    status: 200,
    headers: JSON_TYPE,
    body: JSON.stringify({ access_token: token, token, token_type: "Bearer", expires_in: 86_400, ok: true }),
  };
}

function failure(kind: number | "soft"): ApiReply {
  const message = kind === 404 ? "Not Found" : "Made-up failure";
  const body = {
    ok: false,
    success: false,
    status: kind === "soft" ? "error" : kind,
    message,
    error: message,
    error_message: message,
    errors: [{ message }],
  };
  return {
    status: kind === "soft" ? 200 : kind,
    headers: { ...JSON_TYPE, "retry-after": "0" },
    body: JSON.stringify(body),
  };
}
