import { worked } from "../../record/probe-script.ts";
import {
  asText,
  canonicalJson,
  isJsonObject,
  type Json,
  type JsonObject,
  parseJson,
  sameJson,
} from "../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../support/json-paths.ts";
import { escapeRegex } from "../../support/regex.ts";
import { type Caller, isLocal, isReached, type Made } from "./calls.ts";
import type { Reshaping } from "./replies.ts";
import { merged, objectsIn, type ReplyShape, ZERO } from "./reply-shapes.ts";
import { valuesQuotedIn } from "./scalars.ts";
import type { Subject } from "./subjects.ts";
import { rootOf, type Slot, slotsOf, valuesFor } from "./values.ts";

// Finding one call of a subject that works: first an input that it takes, then replies that it can use.

const MAX_INPUTS = 10;
const MAX_MENDS = 8;
/** A path that an error gives as an example is on some other machine. */
const EXAMPLE_PATH = /^[/~]|\\/;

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
  let made: Made | undefined;
  for (let attempts = 0; attempts < limit && player.mayCall(subject.name); ) {
    const input = queue.shift() ?? lastResorts.shift();
    if (!input) break;
    if (tried.has(canonicalJson(input))) continue;
    tried.add(canonicalJson(input));
    attempts++;
    made = await caller.call(subject, input);
    if (isReached(made)) return isLocal(made) ? made : pastReplies(made, caller);
    const [likeliest, ...others] = repairsOf(made, caller, refused);
    queue.unshift(...(likeliest ? [likeliest] : []));
    lastResorts.splice(1, 0, ...others);
  }
  return made;
}

/** Inputs that differ from a refused one in one slot, those that its error points at first. */
function repairsOf(
  { subject, input, seen: { output } }: Made,
  { knowledge }: Caller,
  refused: Set<string>,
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
  const blamed = slots
    .map((slot) => ({ slot, blame: blameOf(slot) }))
    .filter(({ blame }) => blame >= 0)
    .sort((a, b) => b.blame - a.blame);
  const choices = /one of|must be|valid|support|allowed|available|expected/i.test(output)
    ? valuesQuotedIn(output.replace(/(?:available|valid|supported|allowed)[\w ]*:/i, "one of:"))
    : [];
  return blamed.flatMap(({ slot, blame }) => {
    const current = valueIn(input, slot.path);
    const keyOfValue = (value: Json | undefined): string => `${slot.path} ${asText(value ?? null)}`;
    if (blame > 0 || blamed.length === 1) refused.add(keyOfValue(current));
    const offered =
      typeof current === "string" && blame > 0 && !current.includes("/")
        ? choices.filter((choice) => choice !== slot.name && !EXAMPLE_PATH.test(choice)).slice(0, 2)
        : [];
    const next = [...offered, ...valuesFor(slot, knowledge)].find(
      (value) => !refused.has(keyOfValue(value)) && keyOfValue(value) !== keyOfValue(current),
    );
    return next === undefined ? [] : [withValue(withFirstItemOnly(input, slot), slot.path, next)];
  });
}

/** Only the first item of a list is repaired, and the others would be refused as before. */
function withFirstItemOnly(input: JsonObject, { path }: Slot): JsonObject {
  const list = path.slice(0, Math.max(0, path.indexOf(0)));
  return list.length > 0 ? withValue(input, list, [valueIn(input, [...list, 0]) ?? null]) : input;
}

/** How much use the server made of its replies: whether it worked, and how many of their values are in its result. */
function yieldOf(made: Made): number {
  if (!worked(made.seen)) return -1;
  return textsGivenTo(made).filter((text) => made.seen.output.includes(text)).length;
}

function textsGivenTo({ call }: Made): string[] {
  const values = call.exchanges.flatMap(({ body }) => nodesOf(parseJson(body)).map(([, value]) => value));
  return [...new Set(values)]
    .filter((value) => typeof value === "string")
    .filter((text) => text.length > 8 && !JSON.stringify(call.input).includes(text));
}

/** Whether the result is the last reply and no more, so that no other reply could show anything. */
export function passesOn({ seen, call }: Made): boolean {
  const reply = parseJson(call.exchanges.at(-1)?.body ?? "");
  return reply !== undefined && call.exchanges.length === 1 && sameJson(reply, parseJson(seen.output));
}

/** A result that hands on most of what it was given has no use for more. */
function handsOn(made: Made): boolean {
  return yieldOf(made) > 0 && /^\W*[{[]/.test(made.seen.output) && yieldOf(made) >= textsGivenTo(made).length / 2;
}

const ofLastObject =
  (change: (shape: JsonObject) => ReplyShape): Reshaping =>
  (shape, _read, isLast) =>
    isLast && isJsonObject(shape) ? change(shape) : shape;

/** Other forms that APIs give their replies, for a server that does not say which it wants. */
const GUESSES: Reshaping[] = [
  ofLastObject(({ items, results, data, ...thing }) => [{ ...objectsIn(items)[0], ...thing }]),
  ofLastObject((shape) => ({ ...shape, data: shape, result: shape })),
  ofLastObject((shape) => ({ ...shape, status: "ok", code: ZERO })),
  ofLastObject((shape) => ({ ...shape, status: "success", code: 200 })),
  ofLastObject((shape) => ({ ...shape, status: "success", data: [""] })),
];

const asSourceReads: Reshaping = (shape, read) => merged(shape, read());

async function pastReplies(first: Made, caller: Caller): Promise<Made> {
  const { subject, input } = first;
  const mended = async (start: Made): Promise<Made> => {
    let made = start;
    for (let mends = 0; mends < MAX_MENDS && !worked(made.seen) && caller.player.mayCall(subject.name); mends++) {
      if (!caller.api.learn(made.seen.violation ?? made.seen.output)) break;
      made = await caller.call(subject, input);
    }
    return made;
  };
  let best = await mended(first);
  const attempt = async (change: Reshaping): Promise<void> => {
    const undo = caller.player.mayCall(subject.name) && caller.api.reshape(change, subject);
    if (!undo) return;
    const made = await mended(await caller.call(subject, input));
    // What the source reads is kept unless it does harm: it may count only on a second page, or with the next guess.
    const isBetter = yieldOf(made) > yieldOf(best) || (change === asSourceReads && yieldOf(made) === yieldOf(best));
    if (isBetter) best = made;
    else undo();
  };
  if (!handsOn(best)) await attempt(asSourceReads);
  for (const [turn, guess] of GUESSES.entries()) {
    if (yieldOf(best) <= (turn === 0 ? 0 : -1)) await attempt(guess);
  }
  return best;
}
