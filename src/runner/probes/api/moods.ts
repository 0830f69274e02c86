import { succeeded } from "../../../record/probe-script.ts";
import { type JsonObject, sameJson } from "../../../support/json.ts";
import type { Caller, Made } from "../calls.ts";
import { fullInputsOf } from "../variants.ts";
import { BAD_GATEWAY } from "./failures.ts";
import { passesOn, scoutMood } from "./fitting.ts";
import { picksFor } from "./picks.ts";
import type { Mood } from "./replies.ts";
import { wayOf } from "./ways.ts";

// One call that works, made again while the API behind it behaves in other ways.

const SLOW_FAILURE_MS = 400;
/** A longer text is there for its length. */
const MAX_WORD = 41;
const MAX_NEEDED = 3;
/** Up to this many calls, every tool meets each status that the source names. Past it, one tool of each method does. */
const MAX_STATUS_CALLS = 40;
/** A server may give up its credentials after the one, or pause after the other. */
const LAST_STATUSES = [429, 401];

export class Moods {
  readonly #caller: Caller;
  readonly #played: Made[] = [];
  readonly #slowFailures = new Set<Mood["fails"]>();

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  async play(plain: Made): Promise<void> {
    const { seen, endpoints } = plain;
    // Another action of the same tool has met these endpoints in every mood.
    if (this.#played.some((made) => made.subject.name === plain.subject.name && wayOf(made) === wayOf(plain)))
      return void (await this.#call(plain, { fails: 404 }));
    this.#played.push(plain);
    const isPassedOn = passesOn(plain);
    const isIgnored = endpoints.length > 0 && endpoints.every(({ read }) => read?.size === 0);
    const last = Math.max(0, seen.requests.length - 1);
    const mayList = ["read", "other"].includes(plain.subject.role) || last > 0;
    if (mayList) await this.#call(plain, { manner: "paged" });
    if (!isPassedOn && !isIgnored && succeeded(seen)) await this.#varyContent(plain, mayList);
    await this.#call(plain, { fails: 404 });
    const failed = await this.#call(plain, { fails: 500 });
    // One that hands on any JSON meets its own error handling only when it gets none.
    if (failed && passesOn(failed)) await this.#call(plain, { fails: BAD_GATEWAY });
    if (!isPassedOn) await this.#call(plain, { fails: "soft" });
    if (last > 0) await this.#call(plain, { fails: 403, after: last });
  }

  /** The statuses that only some code looks for. */
  async finish(): Promise<void> {
    const { literals } = this.#caller.knowledge;
    const named = ["status", "status_code", "code"].flatMap((name) => literals.of(name).numbers);
    const isUntried = (status: number): boolean =>
      status === 204 || (status >= 400 && status < 600 && ![404, 500].includes(status));
    const statuses = [...new Set(named)]
      .filter(isUntried)
      .sort((a, b) => LAST_STATUSES.indexOf(a) - LAST_STATUSES.indexOf(b));
    const ofMethods = new Map(this.#played.toReversed().map((made) => [made.seen.requests.at(-1)?.method, made]));
    const all = this.#played.length * statuses.length > MAX_STATUS_CALLS ? [...ofMethods.values()] : this.#played;
    const deleting = statuses.includes(204) ? undefined : ofMethods.get("DELETE");
    if (deleting) await this.#call(deleting, { manner: "none" });
    for (const status of statuses) {
      for (const made of all) await this.#call(made, status === 204 ? { manner: "none" } : { fails: status });
    }
    const [first] = this.#played;
    const others = [403, ...(this.#slowFailures.has(500) ? [] : [BAD_GATEWAY]), ...LAST_STATUSES];
    for (const fails of first ? others.filter((status) => !statuses.includes(status)) : [])
      await this.#call(first as Made, { fails });
  }

  async #varyContent(plain: Made, mayList: boolean): Promise<void> {
    const { subject, input, endpoints } = plain;
    const { api, knowledge } = this.#caller;
    const [full = input] = fullInputsOf(subject, input, knowledge);
    await this.#call(plain, { manner: "other" });
    if (mayList) await this.#call(plain, { manner: "empty" });
    if (mayList && !sameJson(full, input)) await this.#call(plain, { manner: "other" }, full);
    for (const manner of endpoints.some(({ read }) => read?.size)
      ? (["bare", "sparse"] as const)
      : (["bare"] as const)) {
      // A validator says which fields it will not do without.
      for (let turn = 0; turn < MAX_NEEDED; turn++) {
        const made = await this.#call(plain, { manner });
        if (!made || succeeded(made.seen) || !api.learnNeeded(made.seen.output, manner)) break;
      }
    }
    const hasFallback = endpoints.some(({ read = [] }) =>
      [...read].some(([name]) => knowledge.literals.of(name).isFallback),
    );
    if (hasFallback) await this.#call(plain, { manner: "partial" });
    for (const picks of picksFor(plain, knowledge.literals)) {
      const opensBranch = Object.values(picks).some((value) => typeof value === "string" && value.length < MAX_WORD);
      if (opensBranch && this.#caller.hasTimeFor(subject)) await scoutMood(plain, { picks }, this.#caller);
      await this.#call(plain, { picks });
    }
  }

  async #call(plain: Made, mood: Mood, input: JsonObject = plain.input): Promise<Made | undefined> {
    // Even a slow tool meets one failure, and one reply of another kind.
    const hasTime = this.#caller.hasTimeFor(
      plain.subject,
      mood.fails === 404 || (mood.manner === "other" && input === plain.input) ? Number.POSITIVE_INFINITY : 1,
    );
    if (!hasTime || this.#slowFailures.has(mood.fails)) return undefined;
    const made = await this.#caller.call(plain.subject, input, { mood, isEdge: true });
    const { seen } = made;
    // A server that retries with a pause would do so for every tool.
    const hasRetried = seen.requests.length > plain.seen.requests.length;
    if (mood.fails && (seen.outcome === "hang" || (hasRetried && seen.ms > SLOW_FAILURE_MS)))
      this.#slowFailures.add(mood.fails);
    return made;
  }
}
