import { hideCredentials, madeUpSecret } from "../../../record/credentials.ts";
import type { ApiExchange, ApiReply } from "../../../record/probe-script.ts";
import type { SentRequest } from "../../../record/requests.ts";
import { groupBy, memo } from "../../../support/collections.ts";
import { isJsonObject, type Json, type JsonObject, objectIn, parseJson } from "../../../support/json.ts";
import { nodesOf } from "../../../support/json-paths.ts";
import { SourceLiterals } from "../literals.ts";
import type { Answerer } from "../player.ts";
import type { Subject } from "../subjects.ts";
import { keyOf } from "../vocabulary.ts";
import {
  demandedHeaders,
  echoOf,
  formatOf,
  JSON_TYPE,
  pageSizeOf,
  pathOf,
  STREAM,
  safelyDecoded,
  turnOf,
  wantsStream,
} from "./asking.ts";
import { type Endpoint, learnReads, reshape, wrappedForScout } from "./endpoint.ts";
import { failure } from "./failures.ts";
import { fieldsNamedIn, Lessons } from "./lessons.ts";
import { pageOf } from "./pages.ts";
import { objectsIn, type ReplyShape, shapeOfQuery, shapeOfSchema, sizeOf, usualShape } from "./reply-shapes.ts";
import { type Manner, type Rendering, render, totalOf } from "./reply-values.ts";
import type { Read } from "./scout.ts";

/** How the upstream behaves for one call. */
export interface Mood extends Pick<Rendering, "picks" | "length"> {
  manner?: Manner;
  /** `soft`: the status is 200, and the body says that it failed. */
  fails?: number | "soft";
  /** How many requests succeed before it fails. */
  after?: number;
  isScouted?: boolean;
}

export type RouteAnswer = (request: SentRequest) => ApiReply | undefined;

const TOTALS = ["x-total", "x-total-count", "total-results"];
/** Lists are cut so that a reply has about this many values at most. */
const MAX_VALUES = 10_000;
const MIN_LENGTH = 3;
export const LOGIN = /(?:^|\/)(?:oauth2?|token|access_token|login|authenticate|auth)(?:\/token)?\/?$/i;

/** The APIs behind a server, as far as the suite's routes know them, and made up from there on. */
export class MadeUpApi {
  readonly #routes: RouteAnswer;
  readonly #literals: SourceLiterals;
  readonly #endpoints = new Map<string, Endpoint>();
  /** By address, the endpoint as the tool that last asked it has it. */
  readonly #latest = new Map<string, Endpoint>();
  /** The fields that may not be null, and those that may not be missing. */
  readonly #needed = { bare: new Set<string>(), sparse: new Set<string>() };
  #latestReply: Json | undefined;
  readonly #pinned = new Map<string, ApiReply>();
  readonly #lessons = new Lessons();
  /** Those that the latest call was given made-up replies by. */
  asked: Endpoint[] = [];
  /** By a field's name, the value that let the server go on after it had refused others. */
  readonly accepted = new Map<string, ReplyShape | undefined>();

  constructor(routes: RouteAnswer, literals = new SourceLiterals()) {
    this.#routes = routes;
    this.#literals = literals;
  }

  answerer(subject?: Subject, input: JsonObject = {}, mood: Mood = {}): Answerer {
    const { manner = "usual", fails, after = 0, picks } = mood;
    this.asked = [];
    const leaves = nodesOf(input).filter(([, value]) => typeof value !== "object");
    const given = new Set(leaves.flatMap(([, value]) => String(value).toLowerCase().split("/")));
    const named = leaves.filter(([, value]) => !String(value).includes("{{"));
    const byKey = groupBy(named, ([path]) => keyOf(String(path.findLast((key) => typeof key === "string"))));
    const sought = new Map([...byKey].map(([key, nodes]) => [key, nodes.map(([, value]) => value)]));
    let sent = "";
    return (request, earlier) => {
      const { pathname } = new URL(request.url);
      const isLogin = LOGIN.test(pathname) && !subject?.nouns.some((noun) => /token|login|auth/.test(noun));
      const others = earlier.filter(({ url }) => !LOGIN.test(pathOf(url)));
      const pinned = request.method === "GET" ? this.#pinned.get(hideCredentials(request.url)) : undefined;
      if (pinned) return pinned;
      if (fails && !isLogin && others.length >= after) return failure(fails);
      const { turn, isPastTheEnd } = turnOf(request, earlier);
      const routed = (manner === "usual" && !picks) || isLogin ? this.#routes(request) : undefined;
      // A route that names a next page would be asked for it without end.
      if (routed && turn < 3) return routed;
      if (isLogin) return login();
      if (pathname === "/robots.txt") return robots(manner);
      if (manner === "none") return { status: 204, headers: {}, body: "" };

      const endpoint = this.#endpointFor(request, given, subject);
      if (!routed) this.asked.push(endpoint);
      if (endpoint.format !== "json") return pageOf(endpoint.format, manner);
      sent += `${safelyDecoded(request.url.replaceAll("&", " "))} ${request.body}`.toLowerCase();
      const isKept = (value: Json): value is string => typeof value === "string" && !sent.includes(value.toLowerCase());
      const next =
        manner === "paged" && turn === 0 ? `${hideCredentials(request.url.replace(/\?.*/s, ""))}?page=2` : undefined;
      const how: Rendering = {
        manner,
        picks,
        length: isPastTheEnd ? 0 : (mood.length ?? (next && endpoint.read?.size ? pageSizeOf(request) : undefined)),
        most: Math.max(MIN_LENGTH, Math.floor(MAX_VALUES / sizeOf(endpoint.shape))),
        turn,
        seed: others.length - turn,
        next,
        echo: echoOf(request),
        sought,
        kept: [...sought].flatMap(([key, values]) =>
          values
            .filter(isKept)
            .slice(0, 1)
            .map((value) => ({ key, value })),
        ),
        needed: this.#needed[manner === "bare" ? "bare" : "sparse"],
        literalsOf: (name) => (endpoint.read?.has(name) ? this.#literals.of(name) : undefined),
      };
      const reply = render(endpoint.shape, how);
      this.#latestReply = reply;
      const totals = Object.fromEntries(TOTALS.map((name) => [name, String(totalOf(how))]));
      const paging = next && { link: `<${next}>; rel="next"`, "x-next-page": "2", "x-total-pages": "2" };
      const body = JSON.stringify(mood.isScouted ? wrappedForScout(endpoint, reply, turn) : reply);
      if (wantsStream(request))
        return { status: 200, headers: { "content-type": STREAM }, body: `data: ${body}\n\ndata: [DONE]\n\n` };
      return { status: 200, headers: { ...JSON_TYPE, ...demandedHeaders(request), ...totals, ...paging }, body };
    };
  }

  /** Gives this reply to this address from now on, in any mood. Says how many addresses have one. */
  pin({ url, ...reply }: ApiExchange): number {
    return this.#pinned.set(url, reply).size;
  }

  isPinned(url: string): boolean {
    return this.#pinned.has(url);
  }

  /** Changes the replies that a call failed on, by what its error says. False if it says nothing of use. */
  learn(error: string): boolean {
    const endpoint = this.asked.at(-1);
    if (!endpoint) return false;
    const before = JSON.stringify(endpoint);
    if (/xml|not well-formed|syntax error: line|non-whitespace before first tag/i.test(error)) endpoint.format = "xml";
    else if (/JSON|Expecting value/.test(error) && endpoint.format !== "json") endpoint.format = "json";
    else reshape(endpoint, this.#lessons.mend(endpoint.shape, error, endpoint, this.#latestReply));
    return JSON.stringify(endpoint) !== before;
  }

  /** Gives the latest call's replies the fields that a scout has read. False if they had them all. */
  learnReads(reads: Read[]): boolean {
    for (const { path, use } of reads) {
      const name = String(path.at(-1));
      if ((use === "needed" || use === "text") && !this.#literals.of(name).isOptional)
        for (const names of Object.values(this.#needed)) names.add(name);
    }
    const ownOf = ({ key }: Endpoint): Read[] => reads.filter(({ endpoint }) => endpoint === key);
    return [...new Set(this.asked)].map((each) => learnReads(each, ownOf(each), this.#literals)).includes(true);
  }

  /** Keeps the fields that an error names from being left out again. False if it names no new one. */
  learnNeeded(error: string, manner: "bare" | "sparse"): boolean {
    const needed = this.#needed[manner];
    const { size } = needed;
    for (const name of fieldsNamedIn(error)) needed.add(name);
    return needed.size > size;
  }

  #endpointFor(request: SentRequest, given: Set<string>, subject: Subject | undefined): Endpoint {
    const { query } = objectIn(request.json);
    const graphql =
      typeof query === "string" && /^\s*(?:query|mutation|fragment|\{).*\}/s.test(query) ? query : undefined;
    const isGiven = (segment: string): boolean =>
      given.has(segment) ||
      /^\d+$/.test(segment) ||
      [...given].some((text) => text.length > 4 && segment.includes(text) && !/^[a-z_-]+$/.test(segment));
    const segments = new URL(request.url).pathname
      .split("/")
      .map((segment) => (isGiven(safelyDecoded(segment).toLowerCase()) ? "*" : segment));
    const path = segments.join("/").replace(/\*(?:\/\*)+/g, "*");
    const address = `${request.method} ${segments.join("/")} ${graphql?.replace(/\([^)]*\)/g, "") ?? ""}`;
    // Each tool has its own copy, so that what is tried for one cannot spoil another's replies.
    const endpoint = memo(
      this.#endpoints,
      `${subject?.name} ${request.method} ${graphql ? address : path}`,
      (): Endpoint => {
        const known = segments.length > 2 ? this.#latest.get(address) : undefined;
        const { shape, format } = known ?? this.#guess(request, path, graphql, subject);
        return {
          key: String(this.#endpoints.size),
          shape: structuredClone(shape),
          format,
          scoutGets: "object",
          entered: new Set(),
          absent: [],
        };
      },
    );
    this.#latest.set(address, endpoint);
    return endpoint;
  }

  #guess(
    request: SentRequest,
    path: string,
    query: string | undefined,
    subject: Subject | undefined,
  ): Pick<Endpoint, "shape" | "format"> {
    const known = parseJson(this.#routes(request)?.body ?? "");
    if (known !== undefined) return { shape: shapeOfSample(known), format: "json" };
    if (query) return { shape: { data: shapeOfQuery(query) }, format: "json" };
    const shape = usualShape(path, subject?.nouns ?? []);
    // A tool often hands on what it was given.
    const declared = objectsIn(subject?.outputSchema && shapeOfSchema(subject.outputSchema, subject.outputSchema))[0];
    return { shape: { ...shape, ...declared }, format: formatOf(request) };
  }
}

function robots(manner: Manner): ApiReply {
  const body = `User-agent: *\nDisallow: /${manner === "other" ? "" : "private"}\n`;
  return { status: 200, headers: { "content-type": "text/plain" }, body };
}

function shapeOfSample(sample: Json): ReplyShape {
  if (Array.isArray(sample)) return sample.slice(0, 1).map(shapeOfSample);
  if (!isJsonObject(sample)) return typeof sample === "boolean" ? false : sample;
  return Object.fromEntries(Object.entries(sample).map(([key, value]) => [key, shapeOfSample(value)]));
}

function login(): ApiReply {
  const token = madeUpSecret("access_token");
  return {
    status: 200,
    headers: JSON_TYPE,
    body: JSON.stringify({ access_token: token, token, token_type: "Bearer", expires_in: 86_400, ok: true }),
  };
}
