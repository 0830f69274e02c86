import type { Offer } from "../client/upstream/routes.ts";
import { withoutCredentials } from "../record/credentials.ts";
import { HIDDEN } from "../record/hidden.ts";
import type { Redact } from "../record/redaction.ts";
import { type RequestRecord, requestLine, type SentRequest, stableRequests } from "../record/requests.ts";
import type { AssertionRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import { contrast, fits, gapBetween, nearest, type Pattern, patternLine } from "../suite/upstream-patterns.ts";
import { groupBy } from "../support/collections.ts";
import { listSome } from "../support/words.ts";

const MAX_ROUTES_OFFERED = 10;

export function upstreamFault(message: string): AssertionRecord {
  return { type: "upstream", passed: false, message };
}

interface UnfittedContext {
  offers: Offer[];
  /** The HAR file, if the case replays one. */
  recording: string | undefined;
  redact: Redact;
  volatile: Volatile;
}

/** One failure for the requests that no route fitted: the first beside its nearest route, and routes to paste. */
export function unfittedFault(
  unfitted: SentRequest[],
  { offers, recording, redact, volatile }: UnfittedContext,
): AssertionRecord {
  const lineOf = (request: SentRequest): string => requestLine(withoutCredentials(request, redact));
  const byLine = groupBy(unfitted, lineOf);
  const lines = [...byLine.keys()].sort();
  const first = byLine.get(lines[0] ?? "")?.[0] as SentRequest;
  const near = nearest(offers, ({ pattern }) => gapBetween(first, pattern));

  if (recording && (!near || near.recorded)) {
    const text = (request: RequestRecord): string => redact(stableRequests([{ ...request, headers: {} }], volatile));
    return {
      ...upstreamFault(
        `${recording} has no answer to ${listSome(lines)}.${near ? " The diff is with its nearest request." : ""} If the request is right, run --record-upstream.`,
      ),
      ...(near?.recorded && { expected: text(near.recorded), received: text(withoutCredentials(first, redact)) }),
    };
  }
  const routes = lines.slice(0, MAX_ROUTES_OFFERED).flatMap((line) => {
    const when = line.replaceAll(HIDDEN, "*");
    return [`  - when: ${/^[\w /.*%~@-]+$/.test(when) ? when : JSON.stringify(when)}`, "    reply: { json: {} }"];
  });
  const shown = near ? ` The nearest is ${patternLine(near.pattern)}.` : "";
  const local = /^\S+ (?:localhost|127\.0\.0\.1):(\d+)/.exec(lines[0] ?? "")?.[1];
  const hint = local ? ` To let it through to that local port, give the server sandbox_ports: [${local}].` : "";
  const message = [`No route fits ${listSome(lines)}.${shown}${hint} To answer it, add:`, "upstream:", ...routes];
  return { ...upstreamFault(message.join("\n")), ...(near && contrast(first, near.pattern, redact)) };
}

/** Why a case fails whose route nothing asked for. `seen` are some of the requests that did come. */
export function describeUnused(route: Pattern, seen: SentRequest[], redact: Redact): string {
  const start = `Nothing asked for the route ${patternLine(route)}.`;
  const near = nearest(seen, (request) => gapBetween(request, route));
  if (!near)
    return `${start} No request came at all. If the server sent one, it ignores the proxy variables: use the sandbox, or give it {{upstream}} as its base URL.`;
  const line = requestLine(withoutCredentials(near, redact));
  return fits(near, route)
    ? `${start} An earlier route answered ${line}.`
    : `${start} The nearest request was ${line}.`;
}
