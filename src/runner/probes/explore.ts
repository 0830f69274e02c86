import { worked } from "../../record/probe-script.ts";
import { memo } from "../../support/collections.ts";
import { canonicalJson, isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { valueIn, withValue } from "../../support/json-paths.ts";
import { type Caller, isLocal, isReached, type Made, type Remarks } from "./calls.ts";
import { reach } from "./reach.ts";
import type { Mood } from "./replies.ts";
import type { Subject } from "./subjects.ts";
import { rootOf, type Slot, slotsOf, valuesFor } from "./values.ts";
import { fullInputsOf, variantsOf } from "./variants.ts";

// The order of a server's probes: things are created before they are read, and read before they are deleted.

/** Fewer could agree by chance in a tool that answers at random. */
const MIN_CALLS = 6;
/** What one subject's variants may take. It only limits tools that are slow. */
const BUDGET_MS = 1500;
const SLOW_FAILURE_MS = 400;
const MAX_WITNESSES = 2;
const MAX_CANDIDATE_WITNESSES = 5;
const MAX_REFILLS = 4;

export async function explore(subjects: Subject[], caller: Caller): Promise<void> {
  const explorer = new Explorer(caller);
  const having = (...roles: Subject["role"][]): Subject[] => subjects.filter(({ role }) => roles.includes(role));
  const takesNothing = (subject: Subject): boolean =>
    !slotsOf(rootOf(subject), {}).some(({ isRequired }) => isRequired);
  const [reads, creates] = [having("read"), having("create")];
  const deletes = having("delete").sort((a, b) => Number(takesNothing(a)) - Number(takesNothing(b)));

  for (const subject of [...reads.filter(takesNothing), ...creates, ...creates, ...reads])
    await explorer.reach(subject);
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
  readonly #varied = new Set<Subject>();
  /** For a writer that cannot repeat a call, the slot that must have a new value each time, and those that it has had. */
  readonly #identities = new Map<Subject, { slot: Slot; used: Set<string> }>();
  /** For a writer, the reads that show what it did. */
  readonly #witnesses = new Map<Subject, Subject[]>();
  readonly #lastOutput = new Map<Subject, string>();
  readonly #slowFailures = new Set<Mood["fails"]>();

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  async reach(subject: Subject): Promise<Made | undefined> {
    if (this.#plain.has(subject)) return this.#plain.get(subject);
    const made = await reach(
      subject,
      this.#caller,
      memo(this.#tried, subject, () => new Set()),
    );
    // With nothing to vary, the same call may work later.
    if (made && !isReached(made)) this.#tried.get(subject)?.delete(canonicalJson(made.input));
    if (!made || !isReached(made)) return undefined;
    this.#plain.set(subject, made);
    this.#lastOutput.set(subject, made.seen.output);
    return made;
  }

  async vary(subject: Subject): Promise<void> {
    const plain = this.#varied.has(subject) ? undefined : await this.reach(subject);
    if (!plain) return;
    this.#varied.add(subject);
    const { knowledge, player } = this.#caller;
    let from = plain;
    if (isLocal(plain)) {
      if (this.#caller.made.at(-1) === plain) await this.#witness(plain);
      // Others have written since, and a variant must differ from its model in nothing but the argument.
      from = await this.#call(subject, plain.input);
      if (subject.role !== "read" && from.seen.output !== plain.seen.output) await this.#findIdentity(plain);
    }
    let spent = 0;
    for (const { input, slot, isEdge } of variantsOf(subject, plain.input, knowledge)) {
      if (spent > BUDGET_MS || !player.mayCall(subject.name)) break;
      const own = this.#withNewIdentity(subject, input, slot);
      const argument = slot?.path.filter((key) => typeof key === "string").join(".");
      const varies = argument && own === input ? { call: from.index, argument } : undefined;
      spent += (await this.#call(subject, own, { varies, isEdge })).seen.ms;
    }
    const asking = this.#caller.made.find((made) => made.subject === subject && !isLocal(made) && worked(made.seen));
    if (asking ?? !isLocal(plain)) await this.#varyUpstream(isLocal(plain) && asking ? asking : plain);
  }

  async #varyUpstream({ subject, input, seen }: Made): Promise<void> {
    const [full = input] = fullInputsOf(subject, this.#caller.knowledge);
    const last = Math.max(0, seen.requests.length - 1);
    const reads = subject.role === "read" || subject.role === "other" || last > 0;
    const moods: [JsonObject, Mood][] = [
      ...(reads ? (["paged", "empty", "other", "bare"] as const) : (["other"] as const)).map(
        (manner): [JsonObject, Mood] => [input, { manner }],
      ),
      ...(reads && full !== input ? (["paged", "other"] as const) : []).map((manner): [JsonObject, Mood] => [
        full,
        { manner },
      ]),
      ...([404, 500, "soft"] as const).map((fails): [JsonObject, Mood] => [input, { fails }]),
      ...(last > 0 ? [[input, { fails: 403, after: last }] as [JsonObject, Mood]] : []),
    ];
    for (const [each, mood] of moods) await this.#callInMood(subject, each, mood);
  }

  async #callInMood(subject: Subject, input: JsonObject, mood: Mood): Promise<void> {
    if (!this.#caller.player.mayCall(subject.name) || this.#slowFailures.has(mood.fails)) return;
    const { seen } = await this.#caller.call(subject, input, { mood, isEdge: true });
    // A server that retries with a pause would do so for every tool.
    const hasRetried = seen.requests.length > (this.#plain.get(subject)?.seen.requests.length ?? 1);
    if (mood.fails && (seen.outcome === "hang" || (hasRetried && seen.ms > SLOW_FAILURE_MS)))
      this.#slowFailures.add(mood.fails);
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
      const missing = seen.ms > BUDGET_MS / MIN_CALLS ? 0 : MIN_CALLS - (counts.get(subject) ?? 0);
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
    if (
      subject.role === "read" ||
      !isLocal(write) ||
      !worked(seen) ||
      Object.values(seen.files).some((change) => change !== "created")
    )
      return;
    const known = this.#witnesses.get(subject);
    const showing: Subject[] = [];
    for (const reader of known ?? this.#likelyWitnesses(subject)) {
      const plain = this.#plain.get(reader) as Made;
      const input = Object.fromEntries(
        Object.entries(plain.input).map(([name, value]): [string, Json] => [name, write.input[name] ?? value]),
      );
      const isPlain = canonicalJson(input) === canonicalJson(plain.input);
      const { output } = (await this.#caller.call(reader, input, { checks: write.index })).seen;
      if (output !== this.#lastOutput.get(reader)) showing.push(reader);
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
      return (typeof value === "string" || (typeof value === "number" && /id$/i.test(name))) && !isJsonObject(value);
    };
    for (const slot of slotsOf(rootOf(subject), input).filter(isName).slice(0, 3)) {
      this.#identities.set(subject, { slot, used: new Set([canonicalJson(valueIn(input, slot.path))]) });
      const renamed = this.#withNewIdentity(subject, input);
      if (renamed !== input && worked((await this.#call(subject, renamed)).seen)) return;
    }
    this.#identities.delete(subject);
  }

  #withNewIdentity(subject: Subject, input: JsonObject, varied?: Slot): JsonObject {
    const identity = this.#identities.get(subject);
    if (
      !identity ||
      valueIn(input, identity.slot.path) === undefined ||
      varied?.path.every((key, at) => key === identity.slot.path[at])
    )
      return input;
    const value = valuesFor(identity.slot, this.#caller.knowledge).find(
      (each) => !identity.used.has(canonicalJson(each)),
    );
    if (value === undefined) return input;
    identity.used.add(canonicalJson(value));
    return withValue(input, identity.slot.path, value);
  }
}
