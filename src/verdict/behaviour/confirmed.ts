import { type Play, type ProbeCall, type Seen, SKIPPED } from "../../record/probe-script.ts";
import { maskPatterns } from "../../record/volatile.ts";
import { memo } from "../../support/collections.ts";
import { type Json, mapStrings } from "../../support/json.ts";
import { type CallDifference, differencesOf, fieldName } from "./differences.ts";
import { withoutIds } from "./tokens.ts";

// Base and head have each played every call twice. A difference counts only if both pairs of plays show it, and in
// a place where neither commit ever differs from itself.

/** The two observations of a call by one commit. */
export type Twice = [Seen, Seen];

/** A call that both commits made. */
export interface Compared {
  /** Its index in base's script. */
  index: number;
  call: ProbeCall;
  base: Twice;
  head: Twice;
  differences: CallDifference[];
}

/** How far from its call a request or a write may be seen, if the server does not wait for it. */
const LATE_CALLS = 6;
const QUARTER_MS = 15 * 60_000;

export function compareCalls(calls: ProbeCall[], basePlays: Play[], headPlays: Play[], mask: string[]): Compared[] {
  const elapsed = (headPlays[0]?.at ?? 0) - (basePlays[0]?.at ?? 0);
  const moments = [...basePlays, ...headPlays].flatMap(({ at, until }) => [at, until ?? Number.NaN]);
  const isSameQuarter = new Set(moments.map((moment) => Math.floor(moment / QUARTER_MS))).size === 1;
  const isOtherMachine = basePlays[0]?.machine !== headPlays[0]?.machine;
  const twice = (plays: Play[], index: number): Twice =>
    [0, 1].map((play) => masked(plays[play]?.seen[index] ?? SKIPPED, mask)) as Twice;
  const unsteady = new Map<string, Set<string>>();
  const unsteadyIn = (subject: string): Set<string> => memo(unsteady, subject, () => new Set());

  const compared = calls.map((call, index): Compared => {
    const [base, head] = [twice(basePlays, index), twice(headPlays, index)];
    const given = JSON.stringify(call.input) + call.exchanges.map(({ body }) => body).join();
    for (const [first, second] of [base, head]) {
      const own = differencesOf(first, second, { isSameQuarter, given });
      // A call that ended in another way differs everywhere, which says nothing about its other calls.
      for (const difference of first.outcome === second.outcome ? own : own.slice(0, 1)) {
        if (isLate(difference)) unsteadyIn("").add(difference.of);
        else unsteadyIn(call.subject).add(spotOf(difference));
      }
    }
    const differences =
      isOtherMachine && listsFilesAnew(call, base[0], head[0])
        ? []
        : differencesOf(base[0], head[0], { elapsed, isSameQuarter, given });
    const again = new Set(
      differences.length ? differencesOf(base[1], head[1], { elapsed, isSameQuarter, given }).map(signatureOf) : [],
    );
    return {
      index,
      call,
      base,
      head,
      differences: differences.filter((difference) => again.has(signatureOf(difference))),
    };
  });

  const near = (index: number): Compared[] => compared.slice(Math.max(0, index - LATE_CALLS), index + LATE_CALLS + 1);
  const isSteady = (difference: CallDifference, { call, index, base }: Compared): boolean => {
    // Whether a slow call ends in time says more of the machine than of the commit.
    if (difference.part === "outcome" && difference.before === "hang") return false;
    // A server may die just after it has answered, which a later call finds out.
    const isCrash = difference.part === "outcome" && [difference.before, difference.after].includes("crash");
    const side = difference.after === "crash" ? "base" : "head";
    if (isCrash)
      return !near(index).some((other) => other[side][0].outcome === "crash" && other.differences.length > 0);
    if (difference.part === "outcome" && difference.after !== "error" && difference.after !== "ok") return true;
    if (measuresCheckout(difference, base[0])) return false;
    if (difference.of && unsteadyIn("").has(difference.of)) return false;
    return !unsteadyIn(call.subject).has(spotOf(difference)) && !hasOnlyMoved(difference, index);
  };
  const hasOnlyMoved = (difference: CallDifference, index: number): boolean =>
    isLate(difference) &&
    near(index).some(
      (each) =>
        each.call.subject !== calls[index]?.subject &&
        each.differences.some((other) => isLate(other) && other.of === difference.of && other.kind !== difference.kind),
    );
  return compared.map((each) => {
    const differences = each.differences.filter((difference) => isSteady(difference, each));
    const isChance = each.base[0].outcome !== each.head[0].outcome && differences[0]?.part !== "outcome";
    return { ...each, differences: isChance ? [] : differences };
  });
}

function masked(seen: Seen, patterns: string[]): Seen {
  if (patterns.length === 0) return seen;
  const { outcome, ...rest } = seen;
  return {
    outcome,
    ...(mapStrings(rest as unknown as Json, (text) => maskPatterns(text, patterns)) as unknown as typeof rest),
  };
}

/** Each file system lists a folder in an order of its own. */
function listsFilesAnew({ input, writes }: ProbeCall, before: Seen, after: Seen): boolean {
  const piecesOf = ({ output }: Seen): string =>
    withoutIds(output)
      .split(/[\s,[\]{}│├└─]+/)
      .sort()
      .join();
  const isOnFiles = !writes && before.requests.length === 0 && /\w\.[a-z]{2,4}\b/.test(before.output);
  return isOnFiles && !/sort|order/i.test(Object.keys(input).join()) && piecesOf(before) === piecesOf(after);
}

/** The checkout's path is masked, but a result that holds it may also say how long it is. */
function measuresCheckout({ part, path, label, before, after }: CallDifference, { output }: Seen): boolean {
  const isMeasure = /size|length|bytes|chars|tokens|percent/i.test(`${path.at(-1)} ${label}`);
  const areNumbers = [before, after].every((text) => /^[\d.]+$/.test(text));
  return (part === "result" || part === "structured") && isMeasure && areNumbers && output.includes("<cwd>");
}

/** A whole request or file that one side lacks, which it may be sending or writing in the background. */
function isLate({ part, path, kind }: CallDifference): boolean {
  return (part === "request" || part === "file") && path.length === 0 && (kind === "lost" || kind === "added");
}

function spotOf({ part, path, label = "" }: CallDifference): string {
  return `${part} ${fieldName(path)} ${label}`;
}

function signatureOf(difference: CallDifference): string {
  const { of, kind, before, after } = difference;
  return [
    spotOf(difference),
    of,
    kind,
    ...(kind === "changed" || kind === "resized" ? [before, after].map(withoutIds) : []),
  ].join("\n");
}
