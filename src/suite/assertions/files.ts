import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { sameJson } from "../../support/json.ts";
import { text } from "../../support/shapes.ts";
import { listSome } from "../../support/words.ts";
import { isInsideTmp } from "../files.ts";
import type { Assertion, CheckResult, Observation } from "./assertion.ts";
import { jsonMatch } from "./json.ts";
import { outputContains, outputEquals, outputMatches, outputNotContains } from "./text.ts";

/** A file's text is checked as an output would be. */
const CHECKS: Record<string, Assertion> = {
  contains: outputContains,
  not_contains: outputNotContains,
  equals: outputEquals,
  matches: outputMatches,
  json_match: jsonMatch,
};

type Wanted = string | Record<string, unknown>;

const wantedShape = z.union([
  text.check(z.regex(/^(?:absent|present)$/, "must be absent, present, or a mapping such as { contains: … }.")),
  z.strictObject(Object.fromEntries(Object.entries(CHECKS).map(([key, { shape }]) => [key, z.optional(shape)]))),
]);

function checksOf(wanted: Wanted): [key: string, assertion: Assertion, value: unknown][] {
  return typeof wanted === "string"
    ? []
    : Object.entries(wanted).map(([key, value]) => [key, CHECKS[key] as Assertion, value]);
}

async function problemsOf(name: string, wanted: Wanted): Promise<string[]> {
  if (!isInsideTmp(name)) return [`has "${name}", which is not a path inside {{tmp}}, such as data/log.txt.`];
  if (typeof wanted !== "string" && checksOf(wanted).length === 0)
    return [`checks nothing of ${name}. Write present if it must only exist.`];
  const problems = checksOf(wanted).map(async ([key, assertion, value]) =>
    ((await assertion.problems?.(value)) ?? []).map((problem) => `has a "${key}" for ${name} that ${problem}`),
  );
  return (await Promise.all(problems)).flat();
}

async function failuresOf(name: string, wanted: Wanted, seen: Observation): Promise<CheckResult[]> {
  if (seen.tmp === undefined) throw new Error("the case has no {{tmp}}");
  const path = join(seen.tmp, name);
  const stats = statSync(path, { throwIfNoEntry: false });
  const failure = (what: string): CheckResult[] => [{ passed: false, message: `${name} ${what}` }];
  if (wanted === "absent") return stats ? failure("exists, which it must not") : [];
  if (!stats) return failure("does not exist");
  if (wanted === "present") return [];
  if (!stats.isFile()) return failure("is not a file");
  const asOutput = { ...seen, output: readFileSync(path, "utf8"), structured: undefined };
  const results = await Promise.all(checksOf(wanted).map(([, assertion, value]) => assertion.check(value, asOutput)));
  return results
    .filter(({ passed }) => !passed)
    .map((result) => ({ ...result, message: result.message.replace(/^(?:Output|The output|The JSON)/, () => name) }));
}

function isLoosened(was: Wanted, now: Wanted | undefined): boolean {
  if (now === undefined || was === "absent" || now === "absent") return was !== now;
  return checksOf(was).some(([key, assertion, value]) => {
    const other = typeof now === "string" ? undefined : now[key];
    return other === undefined || (!sameJson(value, other) && assertion.loosening(value, other) !== undefined);
  });
}

export const files: Assertion<Record<string, Wanted>> = {
  description: "What is in {{tmp}} after the call, by relative path: absent, present, or checks of the file's text.",
  shape: z.record(text, wantedShape),
  async problems(wanted): Promise<string[]> {
    if (Object.keys(wanted).length === 0) return ["is empty, so it cannot fail."];
    return (await Promise.all(Object.entries(wanted).map((entry) => problemsOf(...entry)))).flat();
  },
  async check(wanted, seen): Promise<CheckResult> {
    const failures = (
      await Promise.all(Object.entries(wanted).map(([name, what]) => failuresOf(name, what, seen)))
    ).flat();
    if (failures.length === 0) return { passed: true, message: `As expected: ${listSome(Object.keys(wanted))}` };
    const shown = failures.find(({ received }) => received !== undefined);
    return { ...shown, passed: false, message: failures.map(({ message }) => message).join("; ") };
  },
  loosening(base, head): string | undefined {
    const lost = Object.entries(base).flatMap(([name, was]) => (isLoosened(was, head[name]) ? name : []));
    return lost.length > 0 ? `checks less of ${listSome(lost)}` : undefined;
  },
};
