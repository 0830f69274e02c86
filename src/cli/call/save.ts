import type { Project } from "../../project/project.ts";
import type { Primitive } from "../../record/contract.ts";
import type { Redactor } from "../../record/redaction.ts";
import type { Reply } from "../../record/reply.ts";
import { DIRECT_HOST } from "../../record/requests.ts";
import type { StepRecord } from "../../record/run.ts";
import { maskText, type Volatile } from "../../record/volatile.ts";
import type { ServerSpec, Step } from "../../suite/fixture.ts";
import { UsageError } from "../../support/errors.ts";
import { type JsonObject, parseJson } from "../../support/json.ts";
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
function expectOfAnswer({ step, reply, volatile, redactor }: MadeCall, { variables }: Project): JsonObject {
  const { output } = reply;
  const given = JSON.stringify(step.input);
  const isSteady = (text: string): boolean =>
    text.length <= MAX_COPIED_LENGTH &&
    !text.includes("{{") &&
    maskText(redactor.text(text), volatile) === text &&
    (text.match(/\w*\d\w*/g) ?? []).every((word) => given.includes(word));
  const derived = expectationsFor(step.target, step.input, [reply, reply], variables);
  if (reply.error) return { error: output && isSteady(output) ? output : (derived.output_contains ?? true) };
  if (output.trim() === "") return { output_equals: output };
  // Any answer at all would pass that.
  const isIdle = "output_matches" in derived;
  if (!isIdle && parseJson(output) !== undefined) return derived;
  if (isSteady(output)) return { output_equals: output };
  return isIdle ? { output_matches: outlineOf(redactor.text(output), volatile) } : derived;
}

/** The start of the first line, with a gap for each number and for what is masked. */
function outlineOf(output: string, volatile: Volatile): string {
  const [line = ""] = maskText(output.trim(), volatile, () => "0").split(/\r?\n/, 1);
  const pieces = line.slice(0, MAX_COPIED_LENGTH / 4).split(/(?:\*\*\*|\{\{|[\w.-]*\d[\w.-]*)+/);
  return pieces.map(escapeRegex).join(".+");
}

function expectOfRequests({ result: { requests }, volatile }: MadeCall): JsonObject {
  if (!requests) return {};
  const patternOf = ({ method, url }: { method: string; url: string }): JsonObject => {
    const { host, pathname } = new URL(url);
    const path = maskText(pathname, volatile, () => "*").replace(/\*+/g, "*");
    return { request: `${method} ${host === DIRECT_HOST ? "" : host}${path}` };
  };
  return { requests: requests.map(patternOf) };
}
