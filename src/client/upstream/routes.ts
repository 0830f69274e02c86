import { readFileSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import type { RequestRecord, SentRequest } from "../../record/requests.ts";
import type { Route, RouteReply } from "../../suite/upstream.ts";
import { fits, type Pattern } from "../../suite/upstream-patterns.ts";
import { listOf } from "../../support/shapes.ts";
import { MAX_BODY_BYTES, MAX_BODY_MB } from "./bodies.ts";
import type { Answer, Arrival } from "./listener.ts";

/** A kind of request that would be answered. */
export interface Offer {
  pattern: Pattern;
  /** The request itself, if it is from a recording. */
  recorded?: RequestRecord;
}

/** One `upstream` of a case or a server: routes, a recording, or the real API while it is recorded. */
export interface Responder {
  /** Undefined if nothing fits. */
  answer(request: SentRequest, arrival: Arrival): Promise<(Answer & Pick<Route, "background">) | undefined>;
  /** Its first answer to the request, which takes no turn. */
  peek?(request: SentRequest): Answer | undefined;
  /** What it would answer, to show beside a request that it did not. */
  offers: Offer[];
  /** The routes that nothing has asked for. */
  unused?(): Pattern[];
  /** Called once the case has run to its end. */
  finish?(): void;
}

const PACKERS = new Map([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
]);

/** The item for a turn, counted from 0. The last repeats. */
function inTurn<T>(items: T[], turn: number): T {
  return items[Math.min(turn, items.length - 1)] as T;
}

export function routeResponder(routes: Route[], cwd: string): Responder {
  const states = routes.map((route) => ({
    ...route,
    answers: listOf(route.reply ?? {}).map((reply) => toAnswer(reply, cwd)),
    uses: 0,
  }));
  return {
    offers: routes.map(({ when }) => ({ pattern: when })),
    async answer(request) {
      const route = states.find(({ when }) => fits(request, when));
      return route && { ...inTurn(route.answers, route.uses++), background: route.background };
    },
    peek: (request) => states.find(({ when }) => fits(request, when))?.answers[0],
    unused: () => states.filter(({ uses, background }) => uses === 0 && !background).map(({ when }) => when),
  };
}

export function toAnswer({ status = 200, headers, json, body, file, delay, drop }: RouteReply, cwd: string): Answer {
  if (drop) return { delay };
  const given = Object.fromEntries(Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  const answer = (type: string | undefined, bytes: Buffer): Answer => ({
    status,
    delay,
    headers: { ...(type && { "content-type": type }), ...given },
    body: bytes,
  });
  if (file !== undefined) return answer(lookup(extname(file)) ?? "application/octet-stream", readReplyFile(file, cwd));
  const bytes = Buffer.from(json === undefined ? (body ?? "") : JSON.stringify(json));
  const type = json === undefined ? body && "text/plain; charset=utf-8" : "application/json";
  return answer(type, PACKERS.get(String(given["content-encoding"]))?.(bytes) ?? bytes);
}

export function readReplyFile(file: string, cwd: string): Buffer {
  const path = resolve(cwd, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new Error(`The reply's file ${file} does not exist. Its path is from the working directory.`);
  if (stats.size > MAX_BODY_BYTES) throw new Error(`The reply's file ${file} is past the limit of ${MAX_BODY_MB} MB.`);
  return readFileSync(path);
}
