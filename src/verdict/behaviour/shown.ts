import type { ProbeCall, Seen } from "../../record/probe-script.ts";
import { diffText } from "../../support/diff.ts";
import { canonicalJson, parseJson } from "../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../support/json-paths.ts";
import { clip } from "../../support/words.ts";
import type { Compared, Twice } from "./confirmed.ts";
import type { CallDifference } from "./differences.ts";
import { steadyText } from "./tokens.ts";

const CALL_LENGTH = 400;
const MAX_MASKED = 200;
const DIFF_LINES = 40;

export function describeCall({ kind, target, input, failure, oddity }: ProbeCall): string {
  const call = kind === "resource" ? target : `${target} ${clip(JSON.stringify(input), CALL_LENGTH)}`;
  if (failure) return `${call}, with the upstream answering ${failure}`;
  return oddity ? `${call}, with ${oddity} in the upstream's answer` : call;
}

const spread = (text = ""): string => {
  const value = parseJson(text);
  return typeof value === "object" ? canonicalJson(value, 2) : text;
};

/** Masks the fields in which base and head differ though no change was found there. */
function withoutChance(plays: Twice, { base, head, differences }: Compared): Twice {
  const results = [...base, ...head].map(({ output }) => parseJson(output));
  const changed = new Set(differences.map(({ path }) => path.join()));
  const varying = nodesOf(results[0]).filter(([path, value]) => {
    const others = results.map((result) => valueIn(result, path));
    return (
      typeof value !== "object" &&
      !changed.has(path.join()) &&
      !others.includes(undefined) &&
      others.some((other) => other !== value)
    );
  });
  const mask = (output: string): string =>
    JSON.stringify(varying.reduce((result, [path]) => withValue(result, path, "<varies>"), parseJson(output) ?? null));
  return varying.length === 0 || varying.length > MAX_MASKED
    ? plays
    : (plays.map((seen) => ({ ...seen, output: mask(seen.output) })) as Twice);
}

/** The parts of a call that differ, from base to head. */
export function diffOfCall(compared: Compared): string {
  const { differences } = compared;
  const [base, head] = [withoutChance(compared.base, compared), withoutChance(compared.head, compared)];
  const differs = (...parts: CallDifference["part"][]): boolean => differences.some(({ part }) => parts.includes(part));
  const headers = new Set(
    differences.flatMap(({ part, path }) => (part === "request" && path[0] === "headers" ? path[1] : [])),
  );
  const describe = (seen: Seen): string =>
    [
      ...(differs("request", "credential") ? seen.requests : []).flatMap(({ method, url, body, form, ...request }) => [
        `${method} ${url}`,
        ...Object.entries(request.headers).flatMap(([name, value]) => (headers.has(name) ? `${name}: ${value}` : [])),
        spread(form ? JSON.stringify(form) : body),
      ]),
      ...Object.entries(differs("file") ? seen.files : {}).map(
        ([path, change]) => `${path}:\n${change.replace(/^/gm, "  ")}`,
      ),
      differs("outcome") && seen.outcome !== "ok" ? `[${seen.violation ?? seen.outcome}]` : "",
      differs("outcome", "result", "credential")
        ? spread(seen.output)
        : differs("structured")
          ? spread(seen.structured)
          : "",
    ]
      .filter(Boolean)
      .join("\n");
  const steady = ([first, second]: Twice): string => steadyText(describe(first), describe(second));
  const lines = diffText(steady(base), steady(head)).split("\n");
  // A result that gave way to an error need not be read to its end.
  const isSurplus = (line: string, at: number): boolean =>
    differs("outcome") &&
    line.startsWith("-") &&
    lines.slice(0, at).filter((other) => other.startsWith("-")).length > 5;
  return lines
    .filter((line, at) => !isSurplus(line, at))
    .slice(0, DIFF_LINES)
    .join("\n");
}
