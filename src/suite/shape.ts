import type * as z from "zod/mini";
import { isJsonObject, type Json, parseJson } from "../support/json.ts";
import { type JsonPath, valueIn } from "../support/json-paths.ts";
import { clip, didYouMean } from "../support/words.ts";
import { report, reportKey, respell, type Source, SPARE_KEY, UNREADABLE } from "./source.ts";

type Issue = z.core.$ZodIssue;

type Fault = { path: JsonPath } & (
  | { kind: "type"; expected: string[] }
  | { kind: "key"; known: string[] }
  | { kind: "value"; message: string }
);

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  record: "a mapping",
};

/**
 * Reports every way in which the mapping at `at` breaks its shape, and returns the keys that are sound, so that
 * the checks that follow can still find their problems. `adviseOn` may say where an unknown key belongs.
 */
export function checkShape<T>(
  source: Source,
  at: JsonPath,
  shape: z.ZodMiniType<T>,
  adviseOn?: (key: string) => string | undefined,
): Partial<T> {
  const value = valueIn(source.value, at);
  const find = (): Fault[] => faultsOf(shape.safeParse(value, { error: wordIssue }).error?.issues ?? [], at);
  let faults = find();
  const wantText = faults.filter((fault) => fault.kind === "type" && fault.expected.includes("string"));
  if (wantText.filter(({ path }) => respell(source, path)).length > 0) faults = find();

  for (const fault of faults) {
    const { path } = fault;
    const key = String(path.at(-1));
    const found = valueIn(source.value, path);
    if (fault.kind === "key") {
      const advice =
        adviseOn?.(key) ?? (didYouMean(key, fault.known) || ` The keys here are ${fault.known.join(", ")}.`);
      reportKey(source, path, `Unknown key "${key}".${advice}`);
    } else if (found === undefined) {
      if (!faults.some((other) => isMisspelling(other, path))) report(source, path, `"${key}" is missing.`);
    } else if (found !== UNREADABLE) {
      report(source, path, describeFault(fault, found));
    }
  }
  const unsound = new Set(faults.map(({ path }) => path[at.length]));
  const entries = isJsonObject(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter(([key, item]) => item !== null && !unsound.has(key))) as Partial<T>;
}

/** A key that is there but misspelt is reported as such, and not as missing too. */
function isMisspelling(fault: Fault, missing: JsonPath): boolean {
  if (fault.kind !== "key" || `${fault.path.slice(0, -1)}` !== `${missing.slice(0, -1)}`) return false;
  return didYouMean(String(fault.path.at(-1)), [String(missing.at(-1))]) !== "";
}

function describeFault(fault: Exclude<Fault, { kind: "key" }>, found: Json): string {
  const { path } = fault;
  const key = path.findLast((part) => typeof part === "string");
  const subject = key === undefined ? "The file" : typeof path.at(-1) === "number" ? `An item of "${key}"` : `"${key}"`;
  if (fault.kind === "value") return `${subject} ${fault.message}`;
  const wanted = [...new Set(fault.expected.map((type) => TYPE_WORDS[type] ?? type))].join(" or ");
  if (found === null) return `${subject} has no value. It must be ${wanted}.`;
  if (typeof found === "object") {
    const hint = fault.expected.includes("string") ? " Put it in quotes if it is text." : "";
    return `${subject} must be ${wanted}, not ${TYPE_WORDS[Array.isArray(found) ? "array" : "object"]}.${hint}`;
  }
  const isQuoted = typeof found === "string" && fault.expected.includes(typeof parseJson(found));
  return `${subject} must be ${wanted}, not ${clip(JSON.stringify(found), 80)}.${isQuoted ? " Remove the quotes." : ""}`;
}

function faultsOf(issues: Issue[], at: JsonPath): Fault[] {
  return issues.flatMap((issue): Fault[] => {
    const path = [...at, ...(issue.path as JsonPath)];
    if (issue.code === "invalid_type") return [{ kind: "type", path, expected: [issue.expected] }];
    if (issue.code === "invalid_union") return faultsOfUnion(issue.errors, path);
    if (issue.code !== "unrecognized_keys") return [{ kind: "value", path, message: issue.message }];
    return issue.keys
      .filter((key) => path.length > 0 || !SPARE_KEY.test(key))
      .map((key) => ({ kind: "key", path: [...path, key], known: issue.message.split(", ") }));
  });
}

/** The alternatives of our unions differ in type, so the one whose type fits is the one that was meant. */
function faultsOfUnion(alternatives: Issue[][], path: JsonPath): Fault[] {
  const expected: string[] = [];
  for (const issues of alternatives) {
    const faults = faultsOf(issues, path);
    const [first] = faults;
    if (first?.kind !== "type" || first.path.length > path.length) return faults;
    expected.push(...first.expected);
  }
  return [{ kind: "type", path, expected }];
}

/** Words that follow the name of the key. For unknown keys, the known ones, which zod's own issue leaves out. */
function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodMiniObject).shape).join(", ");
    case "invalid_value": {
      const values = issue.values.map(String);
      const choice = values.length > 1 ? `one of ${values.join(", ")}` : values[0];
      return `must be ${choice}.${typeof issue.input === "string" ? didYouMean(issue.input, values) : ""}`;
    }
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return "must not be empty.";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      return `must be at most ${issue.maximum}.`;
    default:
      return "is not valid.";
  }
}
