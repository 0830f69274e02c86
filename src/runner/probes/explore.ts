import { succeeded, UNZIPPED } from "../../record/probe-script.ts";
import { memo } from "../../support/collections.ts";
import { canonicalJson, type JsonObject, sameJson } from "../../support/json.ts";
import { mentions } from "../tmp.ts";
import { Moods } from "./api/moods.ts";
import { Ways } from "./api/ways.ts";
import { type Caller, isLocal, isReached, type Made, type Remarks, wroteFile } from "./calls.ts";
import { copiesIntoItself } from "./paths.ts";
import { reach, repairsOf } from "./reach.ts";
import { followThings } from "./stories.ts";
import type { Subject } from "./subjects.ts";
import { isSearch } from "./texts.ts";
import { Things } from "./things.ts";
import { hintsFor, plainInputOf, rootOf, type Slot, slotsOf } from "./values.ts";
import { type InputVariant, variantsOf } from "./variants.ts";
import { keyOf } from "./vocabulary.ts";
import { Witnesses } from "./witnesses.ts";

// The order of a server's probes: things are created before they are read, and read before they are deleted.

/** Fewer could agree by chance in a tool that answers at random. */
const MIN_CALLS = 6;
/** Of a subject's time, so that some is left for what its API may answer. */
const SHARE_OF_VARIANTS = 0.7;
const SLOW_MS = 250;
/** Before anything has been created, most refusals are for the lack of it. */
const FIRST_ATTEMPTS = 2;
const MAX_REPAIRS = 8;

export async function exploreSubjects(subjects: Subject[], caller: Caller): Promise<void> {
  const explorer = new Explorer(caller);
  const having = (...roles: Subject["role"][]): Subject[] => subjects.filter(({ role }) => roles.includes(role));
  const takesNothing = (subject: Subject): boolean =>
    !slotsOf(rootOf(subject), {}).some(({ isRequired }) => isRequired);
  const [reads, creates] = [having("read"), having("create")];
  const settings = subjects.filter(({ isSetting }) => isSetting);
  const deletes = having("delete").sort((a, b) => Number(takesNothing(a)) - Number(takesNothing(b)));

  for (const subject of reads)
    await explorer.reach(subject, creates.length + settings.length > 0 ? FIRST_ATTEMPTS : undefined);
  // What the seeded files hold is read before anything can change it.
  for (const subject of reads) await explorer.varyIfOnFiles(subject);
  for (const subject of [...settings, ...creates, ...creates, ...reads]) await explorer.reach(subject);
  // A creator may start afresh, and so lose what those that build on it have added.
  for (const subject of [...explorer.inOrderReached(creates), ...reads, ...having("other", "update")])
    await explorer.vary(subject);
  // What was out of reach may have needed something that exists only now.
  for (const subject of having("create", "update", "other", "read")) await explorer.vary(subject);
  if (settings.length > 0) await explorer.callWithSettings();
  await explorer.followThings(subjects.filter((subject) => !takesNothing(subject)));
  await explorer.readAgain(true);
  for (const subject of deletes) {
    await explorer.refill(subject);
    await explorer.vary(subject);
  }
  await explorer.readAgain(false);
  await explorer.finish();
}

class Explorer {
  readonly #caller: Caller;
  /** For each subject, the call from which its others are varied. */
  readonly #plain = new Map<Subject, Made>();
  readonly #tried = new Map<Subject, Set<string>>();
  readonly #triedIn = new Map<Subject, number>();
  /** For a read that was varied before any write, what it gave then: it is varied again if that changes. */
  readonly #varied = new Map<Subject, true | string>();
  readonly #refusedHints = new Set<Subject>();
  readonly #witnesses: Witnesses;
  readonly #things: Things;
  readonly #moods: Moods;

  constructor(caller: Caller) {
    this.#caller = caller;
    this.#witnesses = new Witnesses(caller, this.#plain);
    this.#things = new Things(caller, this.#plain, (subject, input) => this.#call(subject, input));
    this.#moods = new Moods(caller);
  }

  inOrderReached(subjects: Subject[]): Subject[] {
    return [...this.#plain.keys()].filter((subject) => subjects.includes(subject));
  }

  followThings(subjects: Subject[]): Promise<void> {
    const isQuick = (subject: Subject): boolean => {
      const plain = this.#plain.get(subject);
      return !plain || (isLocal(plain) && plain.seen.ms < SLOW_MS);
    };
    return followThings(subjects.filter(isQuick), this.#things);
  }

  async reach(subject: Subject, attempts?: number): Promise<Made | undefined> {
    if (this.#plain.has(subject)) return this.#plain.get(subject);
    // The same call may work once another tool has written something.
    const writers = [...this.#plain.values()].filter((each) => each.call.writes && isLocal(each));
    const state = writers.length + writers.filter((each) => this.#varied.has(each.subject)).length;
    if (state !== this.#triedIn.get(subject)) this.#tried.delete(subject);
    this.#triedIn.set(subject, state);
    const tried = memo(this.#tried, subject, () => new Set());
    let made = await reach(subject, this.#caller, tried, attempts);
    if (made && !isReached(made)) {
      if (attempts) tried.clear();
      tried.delete(canonicalJson(made.input));
      if (!attempts && subject.role !== "create")
        made = await this.#things.findRenewal(subject, plainInputOf(subject, this.#caller.knowledge));
    }
    if (!made || !isReached(made)) return attempts || !this.#dropHints(subject) ? undefined : this.reach(subject);
    this.#plain.set(subject, made);
    return made;
  }

  /** False if it had none. They get a second chance first, since what they name may be created in between. */
  #dropHints(subject: Subject): boolean {
    const { knowledge } = this.#caller;
    const slots = slotsOf(rootOf(subject), plainInputOf(subject, knowledge));
    if (!slots.some((slot) => hintsFor(slot, knowledge).length > 0)) return false;
    if (this.#refusedHints.has(subject)) knowledge.unhinted.add(subject);
    this.#refusedHints.add(subject);
    return knowledge.unhinted.has(subject);
  }

  async varyIfOnFiles(subject: Subject): Promise<void> {
    const plain = this.#plain.get(subject);
    if (!plain || !isLocal(plain) || !mentions("tmp", plain.input)) return;
    await this.vary(subject);
    this.#varied.set(subject, plain.seen.output);
  }

  async vary(subject: Subject): Promise<void> {
    const earlier = this.#varied.get(subject);
    const plain = earlier === true ? undefined : await this.reach(subject);
    if (!plain) return;
    this.#varied.set(subject, true);
    let from = plain;
    if (isLocal(plain)) {
      if (this.#caller.made.at(-1) === plain) await this.#witnesses.after(plain);
      // Others have written since, and a variant must differ from its model in nothing but the argument.
      from = await this.#call(subject, plain.input);
      if (from.seen.output === earlier) return;
      const didNothing = subject.role === "create" && wroteFile(plain) && !wroteFile(from);
      // Things must differ for a filter to tell them apart, but edits of one thing show what each leaves alone.
      const gist = ({ seen: { output } }: Made): string =>
        subject.role === "create" ? output : output.replace(/\w*\d[\w.]*/g, "");
      if (subject.role !== "read" && (didNothing || gist(from) !== gist(plain)))
        await this.#things.findRenewal(subject, plain.input, didNothing);
    }
    const ways = new Ways(from, this.#caller);
    await this.#tryVariants(from, variantsOf(subject, plain.input, this.#caller.knowledge, !isLocal(plain)), ways);
    const unlocked = subject.role === "read" || wroteFile(plain) ? undefined : this.#firstToWrite(from);
    if (unlocked) {
      const again = await this.#call(subject, unlocked.input);
      await this.#tryVariants(again, variantsOf(subject, unlocked.input, this.#caller.knowledge, false));
    }
    for (const way of await ways.finish()) await this.#moods.play(way);
    if (subject.isSetting) await this.#call(subject, plain.input);
  }

  /** A tool may do nothing until a flag confirms it, and only then heed its other arguments. */
  #firstToWrite({ subject, index }: Made): Made | undefined {
    const isFlagged = ({ input, remarks }: Made): boolean => typeof input[remarks.varies?.argument ?? ""] === "boolean";
    return this.#caller.made
      .slice(index)
      .find((made) => made.subject === subject && isLocal(made) && wroteFile(made) && isFlagged(made));
  }

  async #tryVariants(from: Made, variants: InputVariant[], ways?: Ways): Promise<void> {
    const { subject } = from;
    const nearlyRepeated = new Set<Slot | undefined>();
    const refused = new Set<string>();
    const planned = new Set(variants.map(({ input }) => canonicalJson(input)));
    let repairs = 0;
    for (const [turn, { input, slot, isEdge, isGuess, parts = [] }] of variants.entries()) {
      if (!this.#caller.hasTimeFor(subject, ways ? SHARE_OF_VARIANTS : 1)) break;
      const own = await this.#things.renewed(subject, input, slot);
      if (copiesIntoItself(own)) continue;
      const argument = slot?.path.filter((key) => typeof key === "string").join(".");
      const varies = argument && own === input ? { call: from.index, argument } : undefined;
      const variant = await this.#call(subject, own, { varies, isEdge, isGuess });
      await ways?.meet(variant, slot);
      if (isLocal(variant)) variants.push(...parts);
      // A refusal may say what the argument takes, or what must go with it.
      const [repaired] = isReached(variant) || isEdge ? [] : repairsOf(variant, this.#caller, refused, from.input);
      if (repaired && planned.size < planned.add(canonicalJson(repaired)).size && repairs++ < MAX_REPAIRS)
        variants.splice(turn + 1, 0, { input: repaired, isGuess });
      // The same thing again but for one field tells which fields make it the same.
      if (own !== input && slot && !isEdge && !nearlyRepeated.has(slot) && !copiesIntoItself(input))
        await this.#call(subject, input);
      nearlyRepeated.add(slot);
    }
  }

  /** A setting may stand in for an argument, or change what is sent. */
  async callWithSettings(): Promise<void> {
    for (const made of [...this.#plain.values()].filter((each) => !isLocal(each)))
      await this.#call(made.subject, plainInputOf(made.subject, this.#caller.knowledge));
  }

  /** `withFilters`: the optional arguments too, which may tell things apart only now that some have changed. */
  async readAgain(withFilters: boolean): Promise<void> {
    if (!this.#caller.made.some((made) => made.call.writes && isLocal(made) && succeeded(made.seen))) return;
    for (const [subject, plain] of this.#plain) {
      if (subject.role !== "read" || !isLocal(plain)) continue;
      const before = this.#caller.made.find((made) => made.subject === subject && made.remarks.varies)?.remarks.varies;
      const from = await this.#call(subject, plain.input);
      // A search that finds nothing, then and now, may find something with other words.
      const isSearching = Object.keys(plain.input).some((name) => isSearch(keyOf(name)));
      const isAsBefore = sameJson(from.seen.output, this.#caller.made[before?.call ?? -1]?.seen.output);
      if (!withFilters || (isAsBefore && !isSearching)) continue;
      const variants = variantsOf(subject, plain.input, this.#caller.knowledge, false);
      await this.#tryVariants(
        from,
        variants.filter(({ isEdge }) => !isEdge),
      );
    }
  }

  /** Gives a delete something to delete. */
  async refill(subject: Subject): Promise<void> {
    for (const { subject: creator, input, seen } of this.#things.creatorsFor(subject)) {
      // To make a workbook again would empty it.
      if (!Object.keys(seen.files).some((path) => path.endsWith(UNZIPPED) && seen.files[path]?.startsWith("created")))
        await this.#call(creator, input);
    }
  }

  async finish(): Promise<void> {
    const counts = new Map<string, number>();
    for (const { subject } of this.#caller.made) counts.set(subject.name, (counts.get(subject.name) ?? 0) + 1);
    for (const [subject, { input, seen }] of this.#plain) {
      const missing = seen.ms > SLOW_MS ? 0 : MIN_CALLS - (counts.get(subject.name) ?? 0);
      for (let turn = 0; turn < missing; turn++) await this.#caller.call(subject, input);
    }
    await this.#moods.finish();
  }

  async #call(subject: Subject, input: JsonObject, remarks?: Remarks): Promise<Made> {
    const made = await this.#caller.call(subject, input, remarks);
    await this.#witnesses.after(made);
    return made;
  }
}
