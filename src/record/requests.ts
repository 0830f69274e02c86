import * as z from "zod/mini";
import type { Json } from "../support/json.ts";
import { stableOutput, type Volatile } from "./volatile.ts";

/** The host of a request that was sent to `{{upstream}}`, whose real address differs from run to run. */
export const DIRECT_HOST = "upstream";

/** A request of a server to the API behind it, as routes and assertions see it: with its credentials. */
export interface SentRequest {
  method: string;
  url: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** Unpacked. What is not text is given by its size and hash. */
  body: string;
  json?: Json | undefined;
  /** The fields of a URL-encoded or multipart form. A file `f` also gives `f.filename` and `f.type`. */
  form?: Record<string, string[]> | undefined;
}

export const requestShape = z.object({
  method: z.string(),
  url: z.string(),
  /** Without those that only carry the message, such as `content-length`. */
  headers: z.record(z.string(), z.string()),
  /** Absent for a form, and when it is empty. */
  body: z.optional(z.string()),
  form: z.optional(z.record(z.string(), z.array(z.string()))),
  /** Where it held a credential: `header authorization`, `url` or `body`. */
  credentials: z.optional(z.array(z.string())),
  /** Of the reply that it got. Absent when the connection was dropped. */
  status: z.optional(z.number()),
});
export type RequestRecord = z.infer<typeof requestShape>;

/** `POST api.example.com/v1/issues`, as a pattern would name it. */
export function requestLine({ method, url }: Pick<SentRequest, "method" | "url">): string {
  const { host, pathname } = new URL(url);
  return `${method} ${host === DIRECT_HOST ? "" : host}${pathname}`;
}

/** Each name with its values, in the order that they came. */
export function fieldsOf(pairs: Iterable<[string, string]>): Record<string, string[]> {
  const fields: Record<string, string[]> = Object.create(null);
  for (const [name, value] of pairs) {
    fields[name] ??= [];
    fields[name].push(value);
  }
  return fields;
}

/** Requests in the form that diffs compare: masked, one fact a line, and in an order that timing cannot change. */
export function stableRequests(requests: RequestRecord[], volatile: Volatile): string {
  return requests
    .map((request) => stableRequest(request, volatile))
    .sort()
    .join("\n");
}

function stableRequest({ method, url, headers, body, form = {} }: RequestRecord, volatile: Volatile): string {
  const { host, origin, pathname, searchParams } = new URL(url);
  const stable = (text: string): string => stableOutput(text, volatile);
  const lines = (kind: string, fields: Record<string, string | string[]>): string[] =>
    Object.keys(fields)
      .sort()
      .flatMap((name) => [fields[name] ?? []].flat().map((value) => stable(`${kind} ${name}: ${value}`)));
  return [
    stable(`${method} ${host === DIRECT_HOST ? "" : origin}${pathname}`),
    ...lines("header", headers),
    ...lines("query", fieldsOf(searchParams)),
    ...lines("form", form),
    ...(body ? [stable(body)] : []),
  ]
    .join("\n")
    .replaceAll("\n", "\n  ");
}
