import * as z from "zod/mini";
import { withoutCredentials } from "../../record/credentials.ts";
import { requestLine, type SentRequest } from "../../record/requests.ts";
import { isEmpty, type Json } from "../../support/json.ts";
import { count, listSome } from "../../support/words.ts";
import {
  contrast,
  fits,
  gapBetween,
  implies,
  nearest,
  type Pattern,
  patternLine,
  patternShape,
} from "../upstream-patterns.ts";
import type { Assertion, CheckResult, Observation } from "./assertion.ts";
import { pairItems } from "./subset.ts";

const MAX_CONTRASTS = 20;

/** The patterns that have no request of their own, and the requests that have no pattern. */
function unpaired(sent: SentRequest[], patterns: Pattern[]): { missing: Pattern[]; spare: SentRequest[] } {
  const pairs = pairItems(sent, patterns, fits);
  const found = new Set(pairs.values());
  return {
    missing: patterns.filter((_pattern, index) => !found.has(index)),
    spare: sent.filter((_request, index) => !pairs.has(index)),
  };
}

export const requests: Assertion<Pattern[]> = {
  description: "All the requests that the step sends upstream, in any order. [] for none.",
  shape: z.array(patternShape),
  problems: (patterns) =>
    patterns.some((pattern) => isEmpty(pattern as Json))
      ? ["has an empty mapping, which any request fits. For none, write []."]
      : [],
  check(patterns, { requests: sent, redact }: Observation & { requests?: SentRequest[] }): CheckResult {
    if (!sent) return { passed: false, message: "Requests can be seen only for a server that the case starts" };
    const { missing, spare } = unpaired(sent, patterns);
    if (missing.length + spare.length === 0) {
      return { passed: true, message: `Sent ${count(sent.length, "request")}, as expected` };
    }
    const lineOf = (request: SentRequest): string => requestLine(withoutCredentials(request, redact));
    const rows = missing.slice(0, MAX_CONTRASTS).map((pattern) => {
      const near = nearest(spare, (request) => gapBetween(request, pattern));
      if (!near) return { expected: patternLine(pattern), received: "", fault: `Did not send ${patternLine(pattern)}` };
      spare.splice(spare.indexOf(near), 1);
      return { ...contrast(near, pattern, redact), fault: `Sent ${lineOf(near)}, but not as expected` };
    });
    const others = spare.map(lineOf);
    const faults = [
      ...rows.map(({ fault }) => fault),
      ...(others.length > 0 ? [`Sent ${listSome(others)}, which no pattern expects`] : []),
    ];
    const lines = (texts: string[]): string => texts.filter(Boolean).join("\n") || "(nothing)";
    return {
      passed: false,
      message: faults.slice(0, 3).join(". "),
      expected: lines(rows.map(({ expected }) => expected)),
      received: lines([...rows.map(({ received }) => received), ...others]),
    };
  },
  loosening(base, head): string | undefined {
    if (head.length !== base.length) return `now expects ${count(head.length, "request")}, not ${base.length}`;
    return pairItems(head, base, implies).size === base.length ? undefined : "no longer checks all that it did";
  },
};
