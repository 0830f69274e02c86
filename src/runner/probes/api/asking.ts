import { hideCredentials } from "../../../record/credentials.ts";
import type { ApiExchange } from "../../../record/probe-script.ts";
import type { SentRequest } from "../../../record/requests.ts";
import { type Json, type JsonObject, objectIn } from "../../../support/json.ts";
import { nodesOf } from "../../../support/json-paths.ts";
import { keyOf, PAGE_HOST } from "../vocabulary.ts";
import type { Endpoint } from "./endpoint.ts";

// What a request says of the reply that it expects.

const PAGE_SIZE = /^(?:per_page|page_size|limit|count|size|first|max_result|max_record|top)$/;
const PAGING = /page|offset|cursor|after|before|start|token|continu|skip|from|since|marker/i;
const MAX_PAGE_SIZE = 200;
export const JSON_TYPE = { "content-type": "application/json" };
export const STREAM = "text/event-stream";

/** Not `new URL`, since a recorded address may have lost its host to the redactor. */
export const pathOf = (url: string): string => url.replace(/\?.*/s, "").replace(/^\w+:\/\/[^/]*/, "");

export function safelyDecoded(segment: string): string {
  return new URLSearchParams(`=${segment}`).get("") ?? segment;
}

/** How often the call has asked this path before, and whether it has paged far enough: some page until a page is empty. */
export function turnOf({ method, url }: SentRequest, earlier: ApiExchange[]): { turn: number; isPastTheEnd: boolean } {
  const own = hideCredentials(url);
  const same = earlier.filter((exchange) => exchange.method === method && pathOf(exchange.url) === pathOf(own));
  const question = (address: string): string =>
    address
      .split(/[?&]/)
      .filter((part, at) => at > 0 && !PAGING.test(part.replace(/=.*/s, "")))
      .join();
  const pages = same.filter((exchange) => question(exchange.url) === question(own));
  return { turn: same.length, isPastTheEnd: pages.length >= 3 || same.length >= 12 };
}

/** Some servers ask for a next page only after a full one. */
export function pageSizeOf({ url, json }: SentRequest): number | undefined {
  const fields = [...new URL(url).searchParams, ...nodesOf(json).map(([path, value]) => [path.at(-1), value])];
  const size = Number(fields.find(([name]) => PAGE_SIZE.test(keyOf(String(name))))?.[1]);
  return size > 0 && size <= MAX_PAGE_SIZE ? Math.floor(size) : undefined;
}

export const wantsStream = ({ headers, json }: SentRequest): boolean =>
  headers.accept === STREAM || objectIn(json).stream === true;

/** Elastic's clients take no reply that lacks this. */
export const demandedHeaders = ({ headers }: SentRequest): Record<string, string> =>
  "x-elastic-client-meta" in headers ? { "x-elastic-product": "Elasticsearch" } : {};

export function formatOf({ url, headers: { accept = "" } }: SentRequest): Endpoint["format"] {
  const { host, pathname } = new URL(url);
  if (/\.(?:txt|md|csv|diff|patch)$/.test(pathname) && !/json/.test(accept))
    return host === PAGE_HOST || !/api/.test(url) ? "text" : "json";
  if (/^text\/html/.test(accept) || /\.html?$/.test(pathname) || host === PAGE_HOST) return "html";
  if (/^[^,]*(?:xml|rss|atom)/.test(accept) || /\.(?:xml|rss|atom)$/.test(pathname)) return "xml";
  return /^text\/(?!event)|\.(?:diff|patch)$/.test(accept) ? "text" : "json";
}

/** What the request said of the thing, which an API gives back. */
export function echoOf({ json }: SentRequest): JsonObject {
  const fields = Object.entries(objectIn(json));
  const isPlain = ([name, value]: [string, Json]): boolean => {
    const text = JSON.stringify({ [name]: value });
    return typeof value !== "object" && hideCredentials(text) === text && !text.includes("mcp-eval-");
  };
  return Object.fromEntries(fields.filter(isPlain));
}
