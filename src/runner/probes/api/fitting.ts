import { succeeded } from "../../../record/probe-script.ts";
import { isJsonObject, type JsonObject, parseJson, sameJson } from "../../../support/json.ts";
import { nodesOf } from "../../../support/json-paths.ts";
import type { Caller, Made } from "../calls.ts";
import type { Mood } from "./replies.ts";
import { objectsIn, type ReplyShape, withoutLists, ZERO } from "./reply-shapes.ts";
import { type Trial, trialsAfter } from "./trials.ts";

// Finding replies that a server can use: from what it reads, from what its errors say, and by guessing.

/** Without replies that fit, little else is of use, so this may go on when the subject is out of time. */
const SHARE_OF_TIME = 2;
const MAX_MENDS = 8;
/** The first guesses are at what a scout would have seen. */
const GUESSES_AT_FORM = 2;
const MAX_SCOUTINGS = 18;
const MAX_SCOUTINGS_OF_A_MOOD = 3;

/** Other forms that APIs give their replies, for a server that does not say which it wants. */
const GUESSES: ((shape: JsonObject) => ReplyShape)[] = [
  (shape) => [{ ...objectsIn(shape.items)[0], ...withoutLists(shape) }],
  (shape) => ({ ...shape, data: shape, result: shape }),
  (shape) => ({ ...shape, status: "ok", code: ZERO }),
  (shape) => ({ ...shape, status: "success", code: 200 }),
  (shape) => ({ ...shape, status: ZERO }),
  (shape) => ({ ...shape, status: "success", data: [""] }),
];

/** The call again, with the best replies that can be found for it. It must be the caller's latest. */
export async function withFittingReplies(first: Made, caller: Caller): Promise<Made> {
  const { subject, input, remarks } = first;
  const { api } = caller;
  const mended = async (start: Made): Promise<Made> => {
    let made = start;
    for (
      let mends = 0;
      mends < MAX_MENDS && !succeeded(made.seen) && caller.hasTimeFor(subject, SHARE_OF_TIME);
      mends++
    ) {
      if (!api.learn(made.seen.violation ?? made.seen.output)) break;
      made = await caller.call(subject, input, remarks);
    }
    return made;
  };
  let best = first;
  /** `isBelieved`: the change is kept unless it does harm, since it may count only in another mood. */
  const attempt = async (change: () => unknown, isBelieved = false): Promise<void> => {
    const { endpoints } = best;
    const before = endpoints.map(({ shape }) => shape);
    if (caller.hasTimeFor(subject, SHARE_OF_TIME)) await change();
    if (endpoints.every(({ shape }, at) => sameJson(shape, before[at]))) return;
    const made = await mended(await caller.call(subject, input, remarks));
    if (yieldOf(made) > yieldOf(best) || (isBelieved && yieldOf(made) === yieldOf(best))) best = made;
    else for (const [at, endpoint] of endpoints.entries()) endpoint.shape = before[at] ?? {};
  };

  if (passesOn(first)) return first;
  if (first.endpoints.some(({ format }) => format === "json")) await attempt(() => scout(first, caller), true);
  if (best === first && !succeeded(first.seen)) {
    api.asked = first.endpoints;
    best = await mended(first);
  }
  for (const [turn, guess] of GUESSES.entries()) {
    const last = best.endpoints.at(-1);
    const isKnown = turn < GUESSES_AT_FORM && Boolean(last?.read?.size);
    const isOpen = !isKnown && yieldOf(best) <= (turn === 0 && !last?.read ? 0 : -1);
    if (isOpen && last?.format === "json" && isJsonObject(last.shape))
      await attempt(() => Object.assign(last, { shape: guess(structuredClone(last.shape) as JsonObject) }));
  }
  return best;
}

/** Has the scout make the call until the replies hold all that it reads, in each manner that opens other branches. */
async function scout({ subject, input }: Made, caller: Caller): Promise<void> {
  const { api } = caller;
  let trials: Trial[] | undefined;
  let latest: Trial | undefined;
  let left = MAX_SCOUTINGS;
  for (const manner of ["usual", "other", "bare"] as const) {
    while (left-- > 0) {
      const visit = await caller.scout(subject, input, { manner });
      if (!visit) return;
      const { seen, reads } = visit;
      const hasLearnt = api.learnReads(reads);
      if (hasLearnt || succeeded(seen)) {
        if (latest) api.accepted.set(latest.name, latest.value);
        [trials, latest] = [undefined, undefined];
      }
      if (hasLearnt) continue;
      if (succeeded(seen) || manner !== "usual") break;
      latest?.undo();
      latest = undefined;
      if (!trials && api.learn(seen.violation ?? seen.output)) continue;
      if (!trials && api.learnReads((await caller.scout(subject, input, { manner: "loose" }))?.reads ?? [])) continue;
      trials ??= trialsAfter(reads, seen.output, caller);
      latest = trials.shift();
      if (!latest) break;
      latest.apply();
    }
    if (!api.asked.some(({ read }) => read?.size)) return;
  }
  // A trial that there was no turn left for says nothing.
  latest?.undo();
}

/** Gives the replies the fields that the server reads only in this mood. */
export async function scoutMood({ subject, input }: Made, mood: Mood, caller: Caller): Promise<void> {
  for (let turn = 0; turn < MAX_SCOUTINGS_OF_A_MOOD; turn++) {
    if (!caller.api.learnReads((await caller.scout(subject, input, mood))?.reads ?? [])) return;
  }
}

/** How much use the server made of its replies: whether it worked, and how many of their values are in its result. */
function yieldOf({ call, seen }: Made): number {
  if (!succeeded(seen)) return -1;
  const values = new Set(call.exchanges.flatMap(({ body }) => nodesOf(parseJson(body)).map(([, value]) => value)));
  const given = JSON.stringify(call.input);
  const isShown = (text: string): boolean => text.length > 8 && !given.includes(text) && seen.output.includes(text);
  return [...values].filter((value) => typeof value === "string" && isShown(value)).length;
}

/** Whether the result is the last reply and no more, so that no other reply could show anything. */
export function passesOn({ seen, call }: Made): boolean {
  const reply = parseJson(call.exchanges.at(-1)?.body ?? "");
  return reply !== undefined && call.exchanges.length === 1 && sameJson(reply, parseJson(seen.output));
}
