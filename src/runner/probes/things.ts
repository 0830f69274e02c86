import { succeeded } from "../../record/probe-script.ts";
import { canonicalJson, type JsonObject, sameJson } from "../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../support/json-paths.ts";
import { type Caller, isLocal, type Made, wroteFile } from "./calls.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Subject } from "./subjects.ts";
import { isProse, knownFor } from "./texts.ts";
import { hintsFor, plainInputOf, rootOf, type Slot, slotsOf, valuesFor } from "./values.ts";
import { fullInputsOf } from "./variants.ts";
import { keyOf } from "./vocabulary.ts";

// A call that creates, finishes or deletes a thing cannot simply be made again. It needs another thing.

type Call = (subject: Subject, input: JsonObject) => Promise<Made>;
/** Gives an input another thing to be about. `varied` is to stay as it is. */
type Renewal = (input: JsonObject, varied?: Slot) => Promise<JsonObject>;

const MAX_CREATORS = 4;

export class Things {
  readonly #caller: Caller;
  readonly #plain: ReadonlyMap<Subject, Made>;
  readonly #call: Call;
  readonly #renewals = new Map<Subject, Renewal>();

  constructor(caller: Caller, plain: ReadonlyMap<Subject, Made>, call: Call) {
    this.#caller = caller;
    this.#plain = plain;
    this.#call = call;
  }

  /** The calls that make things which the subject may be about, the likeliest first. */
  creatorsFor(subject?: Subject): Made[] {
    const gaveId = ({ index }: Made): boolean => this.#caller.knowledge.from(index).some(({ source }) => source);
    const fitOf = (made: Made): number =>
      2 * Number(made.subject.nouns.some((noun) => subject?.nouns.includes(noun))) +
      Number(made.subject.role === "create");
    return [...this.#plain.values()]
      .filter((made) => isLocal(made) && succeeded(made.seen) && made.subject !== subject)
      .filter(
        (made) => made.subject.role === "create" || (made.subject.role === "other" && made.call.writes && gaveId(made)),
      )
      .sort((a, b) => fitOf(b) - fitOf(a))
      .slice(0, MAX_CREATORS);
  }

  /** Makes one more thing as that call did. `isFull`: with its optional arguments, if it will take them all. */
  async another({ subject, input }: Made, isFull = false): Promise<Made> {
    const [full] = isFull ? fullInputsOf(subject, input, this.#caller.knowledge) : [];
    const made = full && (await this.#caller.call(subject, await this.renewed(subject, full)));
    return made && succeeded(made.seen) ? made : this.#caller.call(subject, await this.renewed(subject, input));
  }

  /** Calls the subject about the `nth` thing of that call, if it takes one. `isFull`: with its optional arguments. */
  async callAbout(subject: Subject, thing: Made, nth: number, isFull: boolean): Promise<Made | undefined> {
    const { knowledge } = this.#caller;
    const plain = this.#plain.get(subject)?.input ?? plainInputOf(subject, knowledge);
    const [model = plain] = isFull ? fullInputsOf(subject, plain, knowledge) : [];
    const input = about({ subject, input: model }, thing, knowledge, { nth });
    return input === model || subject === thing.subject || !this.#caller.hasTimeFor(subject)
      ? undefined
      : this.#call(subject, input);
  }

  async renewed(subject: Subject, input: JsonObject, varied?: Slot): Promise<JsonObject> {
    return (await this.#renewals.get(subject)?.(input, varied)) ?? input;
  }

  /** Finds a way to make the call again, and gives the call that worked. `writesFile`: it has not, unless a file changed. */
  async findRenewal(subject: Subject, input: JsonObject, writesFile = false): Promise<Made | undefined> {
    const takesThings = namingSlots(subject, input).length > 0;
    const byCreating = (takesThings ? this.creatorsFor(subject) : []).slice(0, 2).map(
      (creator): Renewal =>
        async (each, varied) =>
          about(
            { subject, input: each },
            await this.another(creator, subject.role === "update"),
            this.#caller.knowledge,
            { varied },
          ),
    );
    const byNaming = this.#renamings(subject, input);
    // Creators do not renew by creating, since two could wait for each other.
    const isCreator = this.creatorsFor().some((made) => made.subject === subject) || subject.role === "create";
    for (const renewal of isCreator ? byNaming : [...byCreating, ...byNaming]) {
      const renewed = await renewal(input);
      const made = sameJson(renewed, input) ? undefined : await this.#call(subject, renewed);
      if (!made || !succeeded(made.seen) || (writesFile && !wroteFile(made))) continue;
      this.#renewals.set(subject, renewal);
      return made;
    }
    return undefined;
  }

  #renamings(subject: Subject, input: JsonObject): Renewal[] {
    const isFile = ({ path }: Slot): number => Number(String(valueIn(input, path)).startsWith("{{tmp}}"));
    const names = slotsOf(rootOf(subject), input)
      .filter((slot) => isName(slot, input))
      .sort((a, b) => isFile(a) - isFile(b));
    const used = new Set(nodesOf(input).map(([, value]) => canonicalJson(value)));
    const rename = (changed: JsonObject, slot: Slot): JsonObject => {
      const value = valuesFor(slot, this.#caller.knowledge).find((each) => !used.has(canonicalJson(each)));
      if (value === undefined) return changed;
      used.add(canonicalJson(value));
      return withValue(changed, slot.path, value);
    };
    // A move needs both a new source and a new destination.
    return [...names.slice(0, 3).map((slot) => [slot]), ...(names.length > 1 ? [names] : [])].map(
      (slots) => async (each, varied) =>
        slots.filter((slot) => valueIn(each, slot.path) !== undefined && !isWithin(slot, varied)).reduce(rename, each),
    );
  }
}

const isWithin = ({ path }: Slot, outer: Slot | undefined): boolean =>
  outer?.path.every((key, at) => key === path[at]) ?? false;

function isName({ path, name }: Slot, input: JsonObject): boolean {
  const [value] = [valueIn(input, path)].flat();
  return typeof value === "string" || (typeof value === "number" && /(?:id|number)$/i.test(name));
}

/** The slots that say which thing a call is about. */
function namingSlots(subject: Subject, input: JsonObject, varied?: Slot): Slot[] {
  return slotsOf(rootOf(subject), input).filter(
    (slot) =>
      (slot.isRequired || /id$/i.test(slot.name)) &&
      isName(slot, input) &&
      !isProse(keyOf(slot.name)) &&
      !isWithin(slot, varied),
  );
}

/** The input about the `nth` thing that a call made or named. It is the same object if it takes no such thing. */
export function about(
  { subject, input }: Pick<Made, "subject" | "input">,
  thing: Made,
  knowledge: Knowledge,
  { nth = 0, varied }: { nth?: number; varied?: Slot | undefined } = {},
): JsonObject {
  const own = knowledge.from(thing.index);
  const taken = new Set<unknown>();
  return namingSlots(subject, input, varied).reduce((changed, slot) => {
    const values = [...new Set(knownFor(slot, own, true).map(({ value }) => value))].filter(
      (value) => !taken.has(value),
    );
    const value = values[nth % values.length];
    if (value === undefined || hintsFor(slot, knowledge).length > 0) return changed;
    taken.add(value);
    const current = valueIn(input, slot.path);
    const typed = typeof [current].flat()[0] === "number" ? Number(value) : String(value);
    return Number.isNaN(typed) ? changed : withValue(changed, slot.path, Array.isArray(current) ? [typed] : typed);
  }, input);
}
