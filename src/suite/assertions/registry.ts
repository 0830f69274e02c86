import { validatorOf } from "../../json-schema/validate.ts";
import type { AssertionRecord } from "../../record/run.ts";
import { messageOf } from "../../support/errors.ts";
import type { Json, JsonObject } from "../../support/json.ts";
import { clip } from "../../support/words.ts";
import type { Assertion, CheckResult, Observation } from "./assertion.ts";
import { latencyUnder, llmJudge, toolCalled } from "./call.ts";
import { EXCHANGE_ASSERTIONS, exchangeFailures, expectsError } from "./exchange.ts";
import { files } from "./files.ts";
import { gatherVerdicts } from "./gather.ts";
import { jsonAbsent, jsonMatch, jsonPath, schemaFailure, schemaMatch } from "./json.ts";
import { requests } from "./requests.ts";
import { snapshot } from "./snapshot.ts";
import { expectedError, outputContains, outputEquals, outputMatches, outputNotContains } from "./text.ts";

/** What a tool, resource or prompt step may expect. Validation, editor schemas, checks and `weakened` all read this. */
export const ASSERTIONS: Record<string, Assertion> = {
  output_contains: outputContains,
  output_not_contains: outputNotContains,
  output_equals: outputEquals,
  output_matches: outputMatches,
  json_match: jsonMatch,
  json_path: jsonPath,
  json_absent: jsonAbsent,
  schema_match: schemaMatch,
  error: expectedError,
  snapshot,
  files,
  requests,
  ...EXCHANGE_ASSERTIONS,
  tool_called: toolCalled,
  latency_under: latencyUnder,
  llm_judge: llmJudge,
};

/**
 * The checks that every step gets, then one record for each key of `expect`, whose placeholders are filled.
 * `failures` are those already known.
 */
export async function checkStep(
  expect: JsonObject,
  seen: Observation,
  failures: AssertionRecord[] = [],
): Promise<AssertionRecord[]> {
  const records = [...failures, ...exchangeFailures(seen, expect)];
  const isUnexpectedError = seen.error !== undefined && !expectsError(expect) && !seen.faults;
  if (isUnexpectedError) records.push({ type: "error", ...unexpectedError(seen) });
  if (!seen.error && seen.outputSchema !== undefined && seen.outputSchema !== null) {
    const failure = await checkOutputSchema(seen.outputSchema, seen.structured);
    if (failure) records.push({ type: "output_schema", ...failure });
  }
  const isBroken = records.length > 0;
  const run = ([type, value]: [string, Json], observation: Observation): Promise<AssertionRecord>[] => {
    const assertion = ASSERTIONS[type];
    if (!assertion) throw new Error(`"${type}" is not an assertion`);
    if (assertion.isActive?.(value) === false || (isBroken && assertion.hasEffects)) return [];
    return [evaluate(type, assertion, value, observation).then((result) => ({ type, ...result }))];
  };
  const others = Object.entries(expect).filter(([type]) => type !== "snapshot");
  records.push(...(await gatherVerdicts(others.flatMap((entry) => run(entry, seen)))));
  if (expect.snapshot === undefined) return records;
  // Last, because a result that is known to be wrong must not become the snapshot.
  const mayWrite = seen.snapshot.mode === "check" || records.every(({ passed }) => passed);
  const forSnapshot: Observation = mayWrite ? seen : { ...seen, snapshot: { ...seen.snapshot, mode: "keep" } };
  records.push(...(await Promise.all(run(["snapshot", expect.snapshot], forSnapshot))));
  const order = Object.keys(expect);
  return records.sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
}

async function evaluate(type: string, assertion: Assertion, value: Json, seen: Observation): Promise<CheckResult> {
  try {
    // Once more, because a placeholder may have made it empty or invalid since the fixture was loaded.
    const [problem] = (await assertion.problems?.(value)) ?? [];
    return problem ? { passed: false, message: `${type} ${problem}` } : await assertion.check(value, seen);
  } catch (error) {
    if (assertion.hasEffects) throw error;
    return { passed: false, message: `${type} could not be checked: ${messageOf(error)}` };
  }
}

function unexpectedError({ error, output, redact }: Observation): CheckResult {
  const kind = error === "result" ? "an isError result" : "a JSON-RPC error";
  return { passed: false, message: `The call gave ${kind}: ${clip(redact(output), 1000) || "(no message)"}` };
}

export async function checkOutputSchema(schema: Json, structured: Json | undefined): Promise<CheckResult | undefined> {
  if (structured === undefined) {
    return { passed: false, message: "The tool declares an outputSchema, but the result has no structuredContent" };
  }
  try {
    const violations = (await validatorOf(schema, "server"))(structured);
    return violations.length > 0 ? schemaFailure("The result breaks the tool's outputSchema", violations) : undefined;
  } catch (error) {
    return { passed: false, message: `The tool's outputSchema cannot be used: ${messageOf(error)}` };
  }
}
