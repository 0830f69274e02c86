import { succeeded } from "../../../record/probe-script.ts";
import { sameJson } from "../../../support/json.ts";
import { valueIn } from "../../../support/json-paths.ts";
import { type Caller, isLocal, type Made } from "../calls.ts";
import { rootOf, type Slot, slotsOf } from "../values.ts";
import { variantsOf } from "../variants.ts";
import { passesOn, withFittingReplies } from "./fitting.ts";

const MAX_WAYS = 3;
const MAX_FITTINGS = 8;
const MAX_FILTERINGS = 14;
/** More than any limit that a tool is likely to have by default. */
const LONG_LIST = 105;

/** The ways in which one tool uses its API: an argument may lead it to another endpoint, or filter what it is given. */
export class Ways {
  readonly #from: Made;
  readonly #caller: Caller;
  /** By the endpoints that it asked, the best call. */
  readonly #byEndpoints = new Map<string, Made>();
  /** The arguments that leave the requests as they are. */
  readonly #kept = new Set<string>();
  #fittings = 0;

  constructor(from: Made, caller: Caller) {
    this.#from = from;
    this.#caller = caller;
    if (!isLocal(from)) this.#byEndpoints.set(wayOf(from), from);
  }

  /** Takes note of a variant, which must be the caller's latest call, and finds it replies if it needs others. */
  async meet(variant: Made, slot: Slot | undefined): Promise<void> {
    if (isLocal(variant) || variant.remarks.isEdge) return;
    const known = this.#byEndpoints.get(wayOf(variant));
    const isKept = sameJson(variant.seen.requests, this.#from.seen.requests);
    if (slot && isKept) this.#kept.add(slot.path.join());
    const mayReadMore = !known || (succeeded(known.seen) && (!slot || isKept || !succeeded(variant.seen)));
    const best =
      mayReadMore && this.#fittings++ < MAX_FITTINGS ? await withFittingReplies(variant, this.#caller) : variant;
    if (!known || (succeeded(best.seen) && !succeeded(known.seen))) this.#byEndpoints.set(wayOf(variant), best);
  }

  /** Tries what the tool keeps to itself on a long list, and gives one call for each way. */
  async finish(): Promise<Made[]> {
    const { subject, input, seen } = this.#from;
    const { knowledge } = this.#caller;
    const sent = JSON.stringify(seen.requests).toLowerCase();
    const isKept = ({ path }: Slot): boolean => {
      const value = valueIn(input, path);
      return (
        this.#kept.has(path.join()) ||
        (typeof value === "string" && /^\w+$/.test(value) && !sent.includes(value.toLowerCase()))
      );
    };
    if (!isLocal(this.#from) && !passesOn(this.#from)) {
      const variants = variantsOf(subject, input, knowledge, false).filter(({ slot }) => slot && isKept(slot));
      for (const { input: each, isGuess } of variants.slice(0, MAX_FILTERINGS)) {
        if (this.#caller.hasTimeFor(subject))
          await this.#caller.call(subject, each, { isEdge: true, isGuess, mood: { manner: "other" } });
      }
      const isLimit = (slot: Slot): boolean => /limit|max|count|size|top|num/i.test(slot.name) && isKept(slot);
      if (slotsOf(rootOf(subject), input).some(isLimit) && this.#caller.hasTimeFor(subject))
        await this.#caller.call(subject, input, { isEdge: true, mood: { length: LONG_LIST } });
    }
    return [...this.#byEndpoints.values()].slice(0, MAX_WAYS);
  }
}

export const wayOf = ({ endpoints }: Made): string =>
  endpoints
    .map(({ key }) => key)
    .sort()
    .join();
