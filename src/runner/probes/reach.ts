import { formsOf } from "../../json-schema/forms.ts";
import { succeeded } from "../../record/probe-script.ts";
import {
  asText,
  canonicalJson,
  isJsonObject,
  type Json,
  type JsonObject,
  objectIn,
  parseJson,
  sameJson,
} from "../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../support/json-paths.ts";
import { escapeRegex } from "../../support/regex.ts";
import { pinIfCached } from "./api/cached.ts";
import { withFittingReplies } from "./api/fitting.ts";
import { asValidatorAsks } from "./api/lessons.ts";
import { type Caller, isLocal, isReached, type Made } from "./calls.ts";
import { valuesQuotedIn } from "./examples.ts";
import type { Subject } from "./subjects.ts";
import { hintsFor, rootOf, type Slot, slotsOf, valuesFor, withoutSlot } from "./values.ts";
import { formatNamedIn, textFor } from "./vocabulary.ts";

// Finding one call of a subject that works: first an input that it takes, then replies that it can use.

const MAX_INPUTS = 10;
/** Of inputs that got as far as a request, and failed. */
const MAX_SENT = 2;
/** A path that an error gives as an example is on some other machine. */
const EXAMPLE_PATH = /^[/~]|\\/;
const EXCLUSION = /\bboth\b|only one|exactly one|mutually|together with|at the same time/i;

/** The best call that could be found, which has not worked if none did. */
export async function reach(
  subject: Subject,
  caller: Caller,
  tried: Set<string>,
  limit = MAX_INPUTS,
): Promise<Made | undefined> {
  const { knowledge, player } = caller;
  const root = rootOf(subject);
  const plain = valuesFor(root, knowledge).filter(isJsonObject);
  const queue = [...knowledge.inputsOf(subject).slice(0, 1), plain[0] ?? {}];
  const lastResorts = [...valuesFor(root, knowledge, true).filter(isJsonObject).slice(0, 1), ...plain.slice(1)];
  const refused = new Set<string>();
  const sent: Made[] = [];
  let made: Made | undefined;
  for (let attempts = 0; attempts < limit && player.mayCall(subject.name); ) {
    const input = queue.shift() ?? lastResorts.shift();
    if (!input) break;
    if (tried.has(canonicalJson(input))) continue;
    tried.add(canonicalJson(input));
    attempts++;
    made = await caller.call(subject, input);
    if (isReached(made)) {
      made = isLocal(made) ? made : await withFittingReplies(made, caller);
      await pinIfCached(made, caller);
      if (succeeded(made.seen) || made.seen.outcome === "invalid") return made;
      // It may have looked something up, only to ask for another argument.
      const [repaired] = sent.push(made) > MAX_SENT ? [] : repairsOf(made, caller, refused, {});
      if (!repaired) break;
      queue.unshift(repaired);
      continue;
    }
    const [likeliest, ...others] = [...mendsOf(made), ...repairsOf(made, caller, refused)];
    queue.unshift(...(likeliest ? [likeliest] : []));
    lastResorts.splice(1, 0, ...others);
  }
  return sent[0] ?? made;
}

/** Two items may clash, as two edits of one line do. */
function withSingleItems(value: Json): Json {
  if (Array.isArray(value)) return isJsonObject(value[0]) ? [withSingleItems(value[0])] : value;
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withSingleItems(inner)]));
}

/**
 * Inputs that differ from a refused one in one slot, those that its error points at first. What it shares with
 * `working` is not at fault, and then only a slot that the error points at is changed.
 */
export function repairsOf(
  { subject, input, seen: { output } }: Made,
  { knowledge }: Caller,
  refused: Set<string>,
  working?: JsonObject,
): JsonObject[] {
  const names = (text: string): boolean =>
    text.length > 1 && new RegExp(`(?<![\\w-])${escapeRegex(text.slice(0, 200))}(?![\\w-])`, "i").test(output);
  const blameOf = (slot: Slot): number => {
    const value = valueIn(input, slot.path);
    const isNamed = names(slot.name) || names(slot.name.replaceAll("_", " "));
    if (value === undefined) return isNamed ? 3 : -1;
    return 2 * Number(nodesOf(value).some(([, leaf]) => typeof leaf === "string" && names(leaf))) + Number(isNamed);
  };
  const slots = slotsOf(rootOf(subject), input).filter(
    ({ path }) => !nodesOf(valueIn(input, path)).some(([, inner]) => isJsonObject(inner)),
  );
  const isShared = ({ path }: Slot): boolean =>
    valueIn(input, path) !== undefined && sameJson(valueIn(input, path), valueIn(working, path));
  const blamed = slots
    .map((slot) => ({ slot, blame: blameOf(slot) }))
    .filter(({ slot, blame }) =>
      working ? blame > 0 && !isShared(slot) : blame >= Number(hintsFor(slot, knowledge).length > 0),
    )
    .sort((a, b) => b.blame - a.blame);
  const choices = /one of|must be|valid|support|allowed|available|\bexpected/i.test(output)
    ? valuesQuotedIn(output.replace(/(?:available|valid|supported|allowed)[\w ]*:/i, "one of:"))
    : [];
  const format = formatNamedIn(output) ?? (/\boctets\b/.test(output) ? "cidr" : undefined);
  if (format) choices.unshift(textFor(format, 0));
  return blamed.flatMap(({ slot, blame }) => {
    const current = valueIn(input, slot.path);
    const keyOfValue = (value: Json | undefined): string => `${slot.path} ${asText(value ?? null)}`;
    // Of two arguments that exclude each other, one must go.
    if (working && !slot.isRequired && slot.path.length === 1 && current !== undefined && EXCLUSION.test(output))
      return [withoutSlot(input, slot)];
    if (blame > 0 || blamed.length === 1) refused.add(keyOfValue(current));
    const isFree = formsOf(slot.schema, subject.schema).some((form) => !form.enum && form.const === undefined);
    const isValue = (choice: string): boolean =>
      choice !== current && !EXAMPLE_PATH.test(choice) && !slots.some(({ name }) => name === choice);
    const offered =
      isFree && typeof current === "string" && blame > 0 && !current.includes("/")
        ? choices.filter(isValue).slice(0, 2)
        : [];
    const next = [...offered, ...valuesFor(slot, knowledge)].find(
      (value) => !refused.has(keyOfValue(value)) && keyOfValue(value) !== keyOfValue(current),
    );
    return next === undefined ? [] : [withValue(withFirstItemOnly(input, slot), slot.path, next)];
  });
}

/** For a server that checks more than its schema says: inside an open object or a text of JSON, or against a counter. */
function mendsOf({ input, seen: { output } }: Made): JsonObject[] {
  const mended = Object.entries(input).map(([name, value]): [string, Json] => {
    const data = typeof value === "string" && /^[[{]/.test(value) ? parseJson(value) : undefined;
    if (data !== undefined) return [name, JSON.stringify(asValidatorAsks(data, output))];
    const current = /(?:current|latest|actual)\w*\W{1,3}(?:version\W{1,4})?(\d+)/i.exec(output)?.[1];
    if (typeof value === "number" && /version|revision/i.test(name) && current) return [name, Number(current)];
    return [
      name,
      typeof value === "object" ? (objectIn(asValidatorAsks({ [name]: value }, output))[name] ?? value) : value,
    ];
  });
  return [Object.fromEntries(mended), withSingleItems(input) as JsonObject].filter((each) => !sameJson(each, input));
}

/** Only the first item of a list is repaired, and the others would be refused as before. */
function withFirstItemOnly(input: JsonObject, { path }: Slot): JsonObject {
  const list = path.slice(0, Math.max(0, path.indexOf(0)));
  return list.length > 0 ? withValue(input, list, [valueIn(input, [...list, 0]) ?? null]) : input;
}
