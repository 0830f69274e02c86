import { succeeded } from "../../record/probe-script.ts";
import { type Json, sameJson } from "../../support/json.ts";
import { type Caller, isLocal, type Made } from "./calls.ts";
import type { Subject } from "./subjects.ts";
import { about } from "./things.ts";

const MAX_WITNESSES = 2;
const MAX_CANDIDATES = 5;

/** Reads after a write that left no text behind, since only that shows what it did. */
export class Witnesses {
  readonly #caller: Caller;
  readonly #plain: ReadonlyMap<Subject, Made>;
  /** For a writer, the reads that show what it did. */
  readonly #known = new Map<Subject, Subject[]>();
  readonly #leavesText = new Set<Subject>();
  readonly #lastOutput = new Map<Subject, string>();

  constructor(caller: Caller, plain: ReadonlyMap<Subject, Made>) {
    this.#caller = caller;
    this.#plain = plain;
  }

  async after(write: Made): Promise<void> {
    const { subject, seen } = write;
    if (write.input === this.#plain.get(subject)?.input) this.#lastOutput.set(subject, seen.output);
    // A text that it has changed shows what it did, though not whether odd input can be read back.
    // A fixture can look only at the files in {{tmp}}.
    const isShown = ([path, change]: [string, string]): boolean => change !== "created" && path.startsWith("{{tmp}}");
    if (Object.entries(seen.files).some(isShown)) this.#leavesText.add(subject);
    if (this.#leavesText.has(subject) && (!write.remarks.isEdge || write.call.isUndone)) return;
    if (subject.role === "read" || !(isLocal(write) || subject.isSetting) || !succeeded(seen)) return;
    const known = this.#known.get(subject);
    const showing: Subject[] = [];
    for (const reader of known ?? this.#candidatesFor(subject)) {
      const plain = this.#plain.get(reader) as Made;
      const input = Object.fromEntries(
        Object.entries(about(plain, write, this.#caller.knowledge)).map(([name, value]): [string, Json] => [
          name,
          write.input[name] ?? value,
        ]),
      );
      const { output, requests } = (await this.#caller.call(reader, input, { checks: write.index })).seen;
      const showsInput = Object.values(write.input).some(
        (value) => typeof value === "string" && !value.includes("{{") && output.includes(value),
      );
      if (output !== (this.#lastOutput.get(reader) ?? plain.seen.output) || !sameJson(requests, plain.seen.requests))
        showing[showsInput ? "unshift" : "push"](reader);
      if (sameJson(input, plain.input)) this.#lastOutput.set(reader, output);
    }
    if (showing.length > 0) write.call.writes = true;
    if (known) return;
    // A write that is named as one may show only with other arguments.
    const chosen = showing.length > 0 || subject.role === "other" ? showing : this.#candidatesFor(subject);
    this.#known.set(subject, chosen.slice(0, MAX_WITNESSES));
  }

  #candidatesFor({ nouns, isSetting }: Subject): Subject[] {
    const fitOf = ({ subject, input }: Made): number =>
      2 * subject.nouns.filter((noun) => nouns.includes(noun)).length +
      Number(Object.keys(input).length === 0) -
      Number(subject.kind !== "tool");
    const readers = [...this.#plain.values()].filter(
      (made) => made.subject.role === "read" && made.subject.kind !== "prompt" && (isLocal(made) || isSetting),
    );
    return readers
      .sort((a, b) => fitOf(b) - fitOf(a))
      .slice(0, MAX_CANDIDATES)
      .map(({ subject }) => subject);
  }
}
