import type { Call, Transcript } from "../../record/transcript.ts";
import { assistantTurnsOf, callsOf } from "../../record/turns.ts";
import { type JsonObject, sameJson } from "../../support/json.ts";
import { withRegexLimit } from "../../support/regex.ts";

/** A matcher's finding, worded for both polarities. */
export interface Match {
  pass: boolean;
  /** The expectation, then what happened: the failure message when `pass` is false. */
  message: string;
  /** The failure message under negation, when `pass` is true. */
  negatedMessage: string;
}

/** Compares one argument. Test frameworks pass their own, for asymmetric matchers. */
export type Equals = (actual: unknown, expected: unknown) => boolean;
type Arguments = Record<string, unknown>;

/** Extra arguments are allowed; each one given must be equal at every depth. */
export function hasArguments(actual: JsonObject, expected: Arguments, equals: Equals = sameJson): boolean {
  return Object.entries(expected).every(([key, value]) => equals(actual[key], value));
}

export function calledToolOnce(transcript: Transcript, name: string, args?: Arguments, equals?: Equals): Match {
  const [only, ...others] = successful(transcript).filter((call) => call.name === name);
  const pass = only !== undefined && others.length === 0 && hasArguments(only.arguments, args ?? {}, equals);
  return aboutCalls(transcript, pass, `call "${name}" exactly once${args ? ` with ${showArguments(args)}` : ""}`);
}

export function calledToolWith(transcript: Transcript, name: string, args: Arguments, equals?: Equals): Match {
  const pass = successful(transcript).some((call) => call.name === name && hasArguments(call.arguments, args, equals));
  return aboutCalls(transcript, pass, `call "${name}" with ${showArguments(args)}`);
}

export function neverCalledTool(transcript: Transcript, name: string): Match {
  const isCalled = callsOf(transcript).some((call) => call.name === name);
  return negate(aboutCalls(transcript, isCalled, `call "${name}"`));
}

export function failedToolCall(transcript: Transcript, name: string): Match {
  const pass = callsOf(transcript).some((call) => call.name === name && call.failed !== undefined);
  return aboutCalls(transcript, pass, `make a call to "${name}" that fails`);
}

export function calledNoTools(transcript: Transcript): Match {
  return negate(aboutCalls(transcript, callsOf(transcript).length > 0, "call a tool"));
}

export function calledToolsInOrder(transcript: Transcript, names: string[]): Match {
  if (names.length === 0) throw new Error("Name at least one tool whose order to check");
  const found = successful(transcript).reduce((next, call) => (call.name === names[next] ? next + 1 : next), 0);
  const after = found > 0 ? ` after "${names[found - 1]}"` : "";
  const gap = found < names.length ? `, but no call to "${names[found]}" succeeded${after}` : "";
  return aboutCalls(transcript, !gap, `call ${names.map((name) => `"${name}"`).join(", then ")}${gap}`);
}

export function said(transcript: Transcript, expected: string | RegExp): Match {
  const turns = assistantTurnsOf(transcript);
  const isText = typeof expected === "string";
  // `search`, because `test` keeps its place in a global regex.
  const pass = isText
    ? turns.some((turn) => normalize(turn).includes(normalize(expected)))
    : withRegexLimit(`The regex ${expected}`, () => turns.some((turn) => turn.search(expected) >= 0));
  const quoted = turns.map((turn) => JSON.stringify(turn));
  const happened = numbered("It said:", quoted) ?? "It said nothing.";
  return worded(pass, isText ? `say ${JSON.stringify(expected)}` : `say something matching ${expected}`, happened);
}

export function negate({ pass, message, negatedMessage }: Match): Match {
  return { pass: !pass, message: negatedMessage, negatedMessage: message };
}

/** The expectation "to `action`" in both polarities, followed by what happened. */
export function worded(pass: boolean, action: string, happened: string): Match {
  return {
    pass,
    message: `Expected the model to ${action}.\n${happened}`,
    negatedMessage: `Expected the model not to ${action}.\n${happened}`,
  };
}

function aboutCalls(transcript: Transcript, pass: boolean, action: string): Match {
  const calls = callsOf(transcript).map(
    ({ name, arguments: args, failed }) =>
      `${name} ${JSON.stringify(args)}${failed === undefined ? "" : ` (failed: ${failed})`}`,
  );
  return worded(pass, action, numbered("Calls made:", calls) ?? "No tool was called.");
}

function successful(transcript: Transcript): Call[] {
  return callsOf(transcript).filter(({ failed }) => failed === undefined);
}

function numbered(heading: string, items: string[]): string | undefined {
  return items.length > 0 ? [heading, ...items.map((item, index) => `  ${index + 1}. ${item}`)].join("\n") : undefined;
}

function normalize(text: string): string {
  return text.toLowerCase().trim().replace(/\s+/g, " ");
}

/** An asymmetric matcher is shown by its name, and not by its fields. */
function showArguments(args: Arguments): string {
  return JSON.stringify(args, (_key, value) =>
    typeof value?.asymmetricMatch === "function"
      ? (value.toAsymmetricMatcher?.() ?? `${value}<${value.sample}>`)
      : value,
  );
}
