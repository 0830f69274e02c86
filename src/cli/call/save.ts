import type { Project } from "../../project/project.ts";
import type { Primitive } from "../../record/contract.ts";
import { HIDDEN } from "../../record/hidden.ts";
import type { Redactor } from "../../record/redaction.ts";
import type { Reply } from "../../record/reply.ts";
import { DIRECT_HOST, type RequestRecord } from "../../record/requests.ts";
import type { StepRecord } from "../../record/run.ts";
import { maskText, type Volatile } from "../../record/volatile.ts";
import type { ServerSpec, Step } from "../../suite/fixture.ts";
import { UsageError } from "../../support/errors.ts";
import { isEmpty, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { escapeRegex } from "../../support/regex.ts";
import { expectationsFor } from "../init/expectations.ts";
import { makePortable } from "../init/portable.ts";
import { fixtureFile, serverAsWritten } from "../init/templates.ts";
import { addFixture, checkNameIsFree } from "../new-fixture.ts";
import { warn } from "../terminal.ts";

const MAX_COPIED_LENGTH = 200;

interface MadeCall {
  step: Step;
  result: StepRecord;
  reply: Reply;
  volatile: Volatile;
  redactor: Redactor;
}

/** Checks the name before the call is made, since a call may do what cannot be done twice. Saving gives the path. */
export async function prepareSave(
  name: string,
  chosen: ServerSpec,
  project: Project,
): Promise<(made: MadeCall) => Promise<string>> {
  if (name.trim() === "") throw new UsageError("--save needs the name of the new case.");
  await checkNameIsFree(project, name);
  return async (made) => {
    const { kind, target, input } = made.step;
    const written = JSON.stringify(input);
    if (made.redactor.text(written) !== written)
      throw new UsageError("Nothing was written: an argument holds a secret, and a fixture is committed.");
    const portable = chosen.name ? undefined : makePortable(chosen, project.cwd, project.variables);
    for (const note of portable?.notes ?? []) warn(note);
    const server = chosen.name ?? serverAsWritten(portable?.spec ?? chosen);
    const expect = { ...expectOfAnswer(made, project), ...expectOfRequests(made) };
    const [fixture] = await addFixture(
      project,
      name,
      fixtureFile({ name, kind: kind as Primitive, target, input, expect }, server),
    );
    return fixture?.file ?? "";
  };
}

/** There is one answer to go by, so only what no id, time or path is likely to be in. */
function isSteady(text: string, { step, volatile, redactor }: MadeCall): boolean {
  const given = JSON.stringify(step.input);
  return (
    text.length <= MAX_COPIED_LENGTH &&
    !text.includes("{{") &&
    maskText(redactor.text(text), volatile) === text &&
    (text.match(/\w*\d\w*/g) ?? []).every((word) => given.includes(word))
  );
}

function expectOfAnswer(made: MadeCall, { variables }: Project): JsonObject {
  const { step, reply, volatile, redactor } = made;
  const { output } = reply;
  const derived = expectationsFor(step.target, step.input, [reply, reply], variables);
  if (reply.error) return { error: output && isSteady(output, made) ? output : (derived.output_contains ?? true) };
  if (output.trim() === "") return { output_equals: output };
  // Any answer at all would pass that.
  const isIdle = "output_matches" in derived;
  if (!isIdle && parseJson(output) !== undefined) return derived;
  if (isSteady(output, made)) return { output_equals: output };
  return isIdle ? { output_matches: outlineOf(redactor.text(output), volatile) } : derived;
}

/** The start of the first line, with a gap for each number and for what is masked. */
function outlineOf(output: string, volatile: Volatile): string {
  const [line = ""] = maskText(output.trim(), volatile, () => "0").split(/\r?\n/, 1);
  const pieces = line.slice(0, MAX_COPIED_LENGTH / 4).split(/(?:\*\*\*|\{\{|[\w.-]*\d[\w.-]*)+/);
  return pieces.map(escapeRegex).join(".+");
}

function expectOfRequests(made: MadeCall): JsonObject {
  const { requests } = made.result;
  if (!requests) return {};
  const patternOf = ({ method, url, body = "" }: RequestRecord): JsonObject => {
    const { host, pathname } = new URL(url);
    const path = maskText(pathname, made.volatile, () => "*").replace(/\*+/g, "*");
    const json = steadyPart(parseJson(body), made);
    return { request: `${method} ${host === DIRECT_HOST ? "" : host}${path}`, ...(json !== undefined && { json }) };
  };
  return { requests: requests.map(patternOf) };
}

/** Undefined if nothing is left, since an empty list or mapping would ask for an empty one. */
function steadyPart(value: Json | undefined, made: MadeCall): Json | undefined {
  if (typeof value === "string") return isSteady(value, made) && !value.includes(HIDDEN) ? value : undefined;
  if (typeof value === "number") {
    return Number.isSafeInteger(Math.trunc(value)) && nodesOf(made.step.input).some(([, given]) => given === value)
      ? value
      : undefined;
  }
  if (typeof value !== "object" || value === null || isEmpty(value)) return value;
  const kept = Object.entries(value).flatMap(([key, item]): [string, Json][] => {
    const part = Array.isArray(value) || isSteady(key, made) ? steadyPart(item, made) : undefined;
    return part === undefined ? [] : [[key, part]];
  });
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}
