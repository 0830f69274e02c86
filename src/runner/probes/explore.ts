import { worked } from "../../record/probe-script.ts";
import { memo } from "../../support/collections.ts";
import { canonicalJson, type Json, type JsonObject } from "../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../support/json-paths.ts";
import { mentions } from "../tmp.ts";
import { type Caller, isLocal, isReached, type Made, type Remarks } from "./calls.ts";
import { passesOn, reach } from "./reach.ts";
import type { Mood } from "./replies.ts";
import type { Subject } from "./subjects.ts";
import { rootOf, type Slot, slotsOf, valuesFor } from "./values.ts";
import { fullInputsOf, variantsOf } from "./variants.ts";

// The order of a server's probes: things are created before they are read, and read before they are deleted.

/** Fewer could agree by chance in a tool that answers at random. */
const MIN_CALLS = 6;
/** What the variants of one subject may take, as a share of what one call may. It only limits slow tools. */
const SHARE_OF_PATIENCE = 0.6;
const SLOW_MS = 250;
/** Before anything has been created, most refusals are for the lack of it. */
const FIRST_ATTEMPTS = 2;
const SLOW_FAILURE_MS = 400;
const MAX_WITNESSES = 2;
const MAX_CANDIDATE_WITNESSES = 5;
const MAX_REFILLS = 4;

export async function exploreSubjects(subjects: Subject[], caller: Caller): Promise<void> {
  const explorer = new Explorer(caller);
  const having = (...roles: Subject["role"][]): Subject[] => subjects.filter(({ role }) => roles.includes(role));
  const takesNothing = (subject: Subject): boolean =>
    !slotsOf(rootOf(subject), {}).some(({ isRequired }) => isRequired);
  const [reads, creates] = [having("read"), having("create")];
  const deletes = having("delete").sort((a, b) => Number(takesNothing(a)) - Number(takesNothing(b)));

  for (const subject of reads) await explorer.reach(subject, creates.length > 0 ? FIRST_ATTEMPTS : undefined);
  // What the seeded files hold is read before anything can change it.
  for (const subject of reads) await explorer.varyIfOnFiles(subject);
  for (const subject of [...creates, ...creates, ...reads]) await explorer.reach(subject);
  for (const subject of [...creates, ...reads, ...having("other", "update")]) await explorer.vary(subject);
  // What was out of reach may have needed something that exists only now.
  for (const subject of having("create", "update", "other", "read")) await explorer.vary(subject);
  await explorer.readAgain();
  for (const subject of deletes) {
    await explorer.refill(subject);
    await explorer.vary(subject);
  }
  await explorer.readAgain();
  await explorer.finish();
}

class Explorer {
  readonly #caller: Caller;
  /** For each subject, the call from which its others are varied. */
  readonly #plain = new Map<Subject, Made>();
  readonly #tried = new Map<Subject, Set<string>>();
  /** For a read that was varied before any write, what it gave then: it is varied again if that changes. */
  readonly #varied = new Map<Subject, true | string>();
  /** For a writer that cannot repeat a call, the slots that must have a new value each time, and those that it has had. */
  readonly #identities = new Map<Subject, { slots: Slot[]; used: Set<string> }>();
  /** For a writer, the reads that show what it did. */
  readonly #witnesses = new Map<Subject, Subject[]>();
  readonly #lastOutput = new Map<Subject, string>();
  readonly #slowFailures = new Set<Mood["fails"]>();

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  async reach(subject: Subject, attempts?: number): Promise<Made | undefined> {
    if (this.#plain.has(subject)) return this.#plain.get(subject);
    const made = await reach(
      subject,
      this.#caller,
      memo(this.#tried, subject, () => new Set()),
      attempts,
    );
    // The same call may work once something has been created.
    if (made && !isReached(made) && attempts) this.#tried.delete(subject);
    else if (made && !isReached(made)) this.#tried.get(subject)?.delete(canonicalJson(made.input));
    if (!made || !isReached(made)) return undefined;
    this.#plain.set(subject, made);
    this.#lastOutput.set(subject, made.seen.output);
    return made;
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
      const isLatest = this.#caller.made.at(-1) === plain;
      if (isLatest) await this.#witness(plain);
      // Others have written since, and a variant must differ from its model in nothing but the argument.
      from = await this.#call(subject, plain.input);
      if (from.seen.output === earlier) return;
      if (subject.role !== "read" && from.seen.output !== plain.seen.output) await this.#findIdentity(plain);
    }
    const { knowledge, player, made } = this.#caller;
    const variants = variantsOf(subject, plain.input, knowledge, !isLocal(plain));
    const nearlyRepeated = new Set<Slot | undefined>();
    let spent = from.seen.ms;
    for (const { input, slot, isEdge, isGuess, parts = [] } of variants) {
      if (spent > player.patience * SHARE_OF_PATIENCE || !player.mayCall(subject.name)) break;
      const own = this.#withNewIdentity(subject, input, slot);
      const argument = slot?.path.filter((key) => typeof key === "string").join(".");
      const varies = argument && own === input ? { call: from.index, argument } : undefined;
      const variant = await this.#call(subject, own, { varies, isEdge, isGuess });
      if (isLocal(variant)) variants.push(...parts);
      // The same thing again but for one field tells which fields make it the same.
      if (own !== input && slot && !isEdge && !nearlyRepeated.has(slot)) await this.#call(subject, input);
      nearlyRepeated.add(slot);
      spent += variant.seen.ms;
    }
    const asking = isLocal(plain) ? made.find((each) => each.subject === subject && !isLocal(each)) : plain;
    if (asking) await this.#varyUpstream(asking);
  }

  async #varyUpstream(plain: Made): Promise<void> {
    const { subject, input, seen } = plain;
    const [full = input] = fullInputsOf(subject, input, this.#caller.knowledge);
    const last = Math.max(0, seen.requests.length - 1);
    const reads = subject.role === "read" || subject.role === "other" || last > 0;
    const isPassedOn = passesOn(plain);
    const play = (mood: Mood, each = input): Promise<Made | undefined> => this.#callInMood(subject, each, mood);
    if (reads) await play({ manner: "paged" });
    if (!isPassedOn && worked(seen)) {
      await play({ manner: "other" });
      if (reads) await play({ manner: "empty" });
      if (reads && canonicalJson(full) !== canonicalJson(input)) await play({ manner: "other" }, full);
      // A validator says which of the nulls it will not have.
      const bare = await play({ manner: "bare" });
      if (bare && !worked(bare.seen) && this.#caller.api.learnNeeded(bare.seen.output)) await play({ manner: "bare" });
    }
    await play({ fails: 404 });
    await play({ fails: 500 });
    if (!isPassedOn) await play({ fails: "soft" });
    if (last > 0) await play({ fails: 403, after: last });
  }

  async #callInMood(subject: Subject, input: JsonObject, mood: Mood): Promise<Made | undefined> {
    if (!this.#caller.player.mayCall(subject.name) || this.#slowFailures.has(mood.fails)) return undefined;
    const made = await this.#caller.call(subject, input, { mood, isEdge: true });
    const { seen } = made;
    // A server that retries with a pause would do so for every tool.
    const hasRetried = seen.requests.length > (this.#plain.get(subject)?.seen.requests.length ?? 1);
    if (mood.fails && (seen.outcome === "hang" || (hasRetried && seen.ms > SLOW_FAILURE_MS)))
      this.#slowFailures.add(mood.fails);
    return made;
  }

  async readAgain(): Promise<void> {
    if (!this.#caller.made.some((made) => made.call.writes && isLocal(made) && worked(made.seen))) return;
    for (const [subject, plain] of this.#plain)
      if (subject.role === "read" && isLocal(plain)) await this.#call(subject, plain.input);
  }

  /** Gives a delete something to delete. */
  async refill({ nouns }: Subject): Promise<void> {
    const creators = [...this.#plain.values()].filter((made) => made.subject.role === "create" && isLocal(made));
    const related = creators.filter(({ subject }) => subject.nouns.some((noun) => nouns.includes(noun)));
    for (const { subject, input } of (creators.length > MAX_REFILLS ? related : creators).slice(0, MAX_REFILLS))
      await this.#call(subject, input);
  }

  async finish(): Promise<void> {
    const counts = new Map<Subject, number>();
    for (const { subject } of this.#caller.made) counts.set(subject, (counts.get(subject) ?? 0) + 1);
    for (const [subject, { input, seen }] of this.#plain) {
      const missing = seen.ms > SLOW_MS ? 0 : MIN_CALLS - (counts.get(subject) ?? 0);
      for (let turn = 0; turn < missing; turn++) await this.#caller.call(subject, input);
    }
    // Last, since a server may give up its credentials after one, or pause after the other.
    const asking = [...this.#plain.values()].find((made) => !isLocal(made));
    for (const fails of asking ? [403, 429, 401] : [])
      await this.#callInMood((asking as Made).subject, (asking as Made).input, { fails });
  }

  async #call(subject: Subject, input: JsonObject, remarks?: Remarks): Promise<Made> {
    const made = await this.#caller.call(subject, input, remarks);
    if (input === this.#plain.get(subject)?.input) this.#lastOutput.set(subject, made.seen.output);
    await this.#witness(made);
    return made;
  }

  /** Reads after a write that left no text behind, since only that shows what it did. */
  async #witness(write: Made): Promise<void> {
    const { subject, seen } = write;
    if (Object.values(seen.files).some((change) => change !== "created")) this.#witnesses.set(subject, []);
    if (subject.role === "read" || !isLocal(write) || !worked(seen)) return;
    const known = this.#witnesses.get(subject);
    const showing: Subject[] = [];
    for (const reader of known ?? this.#likelyWitnesses(subject)) {
      const plain = this.#plain.get(reader) as Made;
      const input = Object.fromEntries(
        Object.entries(plain.input).map(([name, value]): [string, Json] => [name, write.input[name] ?? value]),
      );
      const isPlain = canonicalJson(input) === canonicalJson(plain.input);
      const { output } = (await this.#caller.call(reader, input, { checks: write.index })).seen;
      const showsInput = Object.values(write.input).some(
        (value) => typeof value === "string" && !value.includes("{{") && output.includes(value),
      );
      if (output !== this.#lastOutput.get(reader)) showing[showsInput ? "unshift" : "push"](reader);
      if (isPlain) this.#lastOutput.set(reader, output);
    }
    if (showing.length > 0) write.call.writes = true;
    // A write that is named as one may show only with other arguments.
    if (!known)
      this.#witnesses.set(
        subject,
        (showing.length > 0 || subject.role === "other" ? showing : this.#likelyWitnesses(subject)).slice(
          0,
          MAX_WITNESSES,
        ),
      );
  }

  #likelyWitnesses({ nouns }: Subject): Subject[] {
    const fitOf = ({ subject, input }: Made): number =>
      2 * subject.nouns.filter((noun) => nouns.includes(noun)).length +
      Number(Object.keys(input).length === 0) -
      Number(subject.kind !== "tool");
    const readers = [...this.#plain.values()].filter(
      (made) => made.subject.role === "read" && made.subject.kind !== "prompt" && isLocal(made),
    );
    return readers
      .sort((a, b) => fitOf(b) - fitOf(a))
      .slice(0, MAX_CANDIDATE_WITNESSES)
      .map(({ subject }) => subject);
  }

  async #findIdentity({ subject, input }: Made): Promise<void> {
    const isName = ({ path, name }: Slot): boolean => {
      const [value] = [valueIn(input, path)].flat();
      return typeof value === "string" || (typeof value === "number" && /id$/i.test(name));
    };
    const isFile = ({ path }: Slot): number => Number(String(valueIn(input, path)).startsWith("{{tmp}}"));
    const names = slotsOf(rootOf(subject), input)
      .filter(isName)
      .sort((a, b) => isFile(a) - isFile(b));
    const used = new Set(nodesOf(input).map(([, value]) => canonicalJson(value)));
    // A move needs both a new source and a new destination.
    for (const slots of [...names.slice(0, 3).map((slot) => [slot]), ...(names.length > 1 ? [names] : [])]) {
      this.#identities.set(subject, { slots, used });
      const renamed = this.#withNewIdentity(subject, input);
      if (renamed !== input && worked((await this.#call(subject, renamed)).seen)) return;
    }
    this.#identities.delete(subject);
  }

  #withNewIdentity(subject: Subject, input: JsonObject, varied?: Slot): JsonObject {
    const { slots = [], used = new Set() } = this.#identities.get(subject) ?? {};
    return slots.reduce((renamed, slot) => {
      if (valueIn(input, slot.path) === undefined || varied?.path.every((key, at) => key === slot.path[at]))
        return renamed;
      const value = valuesFor(slot, this.#caller.knowledge).find((each) => !used.has(canonicalJson(each)));
      if (value === undefined) return renamed;
      used.add(canonicalJson(value));
      return withValue(renamed, slot.path, value);
    }, input);
  }
}
