import { withoutCredentials } from "../record/credentials.ts";
import { HIDDEN } from "../record/hidden.ts";
import { requestLine, type SentRequest } from "../record/requests.ts";
import type { AssertionRecord } from "../record/run.ts";
import { contrast, fits, gapBetween, nearest, type Pattern, patternLine } from "../suite/upstream-patterns.ts";
import { listSome } from "../support/words.ts";

type Redact = (text: string) => string;

const MAX_ROUTES_OFFERED = 10;

export function upstreamFault(message: string): AssertionRecord {
  return { type: "upstream", passed: false, message };
}

/** One failure for the requests that no route fitted: the first beside its nearest route, and routes to paste. */
export function unfittedFault(
  unfitted: SentRequest[],
  patterns: Pattern[],
  recording: string | undefined,
  redact: Redact,
): AssertionRecord {
  const lineOf = (request: SentRequest): string => requestLine(withoutCredentials(request, redact));
  const sorted = unfitted
    .map((request) => ({ request, line: lineOf(request) }))
    .sort((a, b) => (a.line < b.line ? -1 : 1));
  const lines = [...new Set(sorted.map(({ line }) => line))];
  const first = sorted[0]?.request as SentRequest;
  const near = nearest(patterns, (pattern) => gapBetween(first, pattern));
  // A recording asks for more than a pattern can say: no parameter or field may be added.
  const beside = near !== undefined && !fits(first, near) ? contrast(first, near, redact) : undefined;
  const shown = beside ? ` The nearest is ${patternLine(near ?? "")}.` : "";
  if (recording) {
    const message = `${recording} has no answer to ${listSome(lines)}.${shown} If the request is right, run --record-upstream.`;
    return { ...upstreamFault(message), ...beside };
  }
  const routes = lines.slice(0, MAX_ROUTES_OFFERED).flatMap((line) => {
    const when = line.replaceAll(HIDDEN, "*");
    return [`  - when: ${/^[\w /.*%~@-]+$/.test(when) ? when : JSON.stringify(when)}`, "    reply: { json: {} }"];
  });
  const message = [`No route fits ${listSome(lines)}.${shown} If the request is right, add:`, "upstream:", ...routes];
  return { ...upstreamFault(message.join("\n")), ...beside };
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
