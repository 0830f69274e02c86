import { type ProbeCall, type Seen, succeeded } from "../../record/probe-script.ts";
import { asText, type JsonObject } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { clip } from "../../support/words.ts";
import type { Endpoint } from "./api/endpoint.ts";
import type { MadeUpApi, Mood } from "./api/replies.ts";
import type { Manner } from "./api/reply-values.ts";
import type { Scout } from "./api/scout.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Player } from "./player.ts";
import { addressed, type Subject } from "./subjects.ts";

/** A call that has been made. */
export interface Made {
  index: number;
  subject: Subject;
  input: JsonObject;
  remarks: Remarks;
  call: ProbeCall;
  seen: Seen;
  /** Those that gave it made-up replies. */
  endpoints: Endpoint[];
}

export type Remarks = Pick<ProbeCall, "varies" | "isEdge" | "isGuess" | "checks"> & { mood?: Mood };

interface Crew {
  player: Player;
  /** None for a server whose processes share a service, which the scout's calls would change. */
  scout: Scout | undefined;
  api: MadeUpApi;
  knowledge: Knowledge;
}

/** What the calls of one subject may take, as a multiple of what one call may: less where there are many subjects. */
const BUDGET = { most: 1.5, least: 0.5, ofAll: 25 };

const ODDITIES: Partial<Record<Manner, string>> = {
  other: "unusual values",
  bare: "nulls",
  sparse: "fields left out",
  partial: "fields left out",
  none: "HTTP 204",
};
const LACKING: Manner[] = ["bare", "sparse", "partial", "none"];

/** Makes generated calls, and writes each into the script. */
export class Caller {
  readonly made: Made[] = [];
  readonly player: Player;
  readonly api: MadeUpApi;
  readonly knowledge: Knowledge;
  readonly #scout: Scout | undefined;
  readonly #spent = new Map<Subject, number>();
  readonly #onCall: (made: Made) => void;

  constructor({ player, scout, api, knowledge }: Crew, onCall: (made: Made) => void) {
    this.player = player;
    this.#scout = scout;
    this.api = api;
    this.knowledge = knowledge;
    this.#onCall = onCall;
  }

  async call(subject: Subject, input: JsonObject, remarks: Remarks = {}): Promise<Made> {
    const planned = this.#plan(subject, input, remarks);
    const { seen, exchanges } = await this.player.call(planned, this.api.answerer(subject, input, remarks.mood));
    const writes = !["read", "other"].includes(subject.role) || Object.keys(seen.files).length > 0;
    const call = { ...planned, writes, exchanges: [...exchanges] };
    const made = {
      index: this.made.length,
      subject,
      input,
      remarks,
      seen,
      call,
      endpoints: [...new Set(this.api.asked)],
    };
    this.made.push(made);
    this.#spent.set(subject, (this.#spent.get(subject) ?? 0) + seen.ms);
    // What comes from a made-up reply is no more real than any other word.
    if (succeeded(seen) && isLocal(made)) this.knowledge.learn(subject, made.index, input, seen, remarks.isEdge);
    if (!succeeded(seen) && isLocal(made) && !remarks.isEdge && !remarks.varies)
      this.knowledge.learnFromRefusal(subject, seen.output, input);
    this.#onCall(made);
    return made;
  }

  /** Whether the subject's calls have yet to take `share` of what they may. Only a slow one runs out. */
  hasTimeFor(subject: Subject, share = 1): boolean {
    const budget = Math.min(BUDGET.most, Math.max(BUDGET.least, BUDGET.ofAll / this.knowledge.subjectNames.length));
    return this.player.mayCall(subject.name) && (this.#spent.get(subject) ?? 0) < this.player.patience * budget * share;
  }

  /** Makes the call on the scout's process alone, and leaves it out of the script. */
  async scout(subject: Subject, input: JsonObject, mood: Mood): ReturnType<Scout["call"]> {
    return this.#scout?.call(this.#plan(subject, input, {}), () =>
      this.api.answerer(subject, input, { ...mood, isScouted: true }),
    );
  }

  /** Has the scout forget what it has been told. */
  async renewScout(): Promise<void> {
    await this.#scout?.close();
  }

  /** The seeded files stay whole for every tool. One that the server made keeps what plain calls add to it. */
  #isUndone({ role }: Subject, input: JsonObject, { varies, isEdge }: Remarks): boolean {
    const given = JSON.stringify(input);
    const isNamed = (path: string): boolean => !path.endsWith("/") && given.includes(`${path}"`);
    if (role === "read") return false;
    // A store may take a blank thing, and then fail to load for all later calls.
    if (isEdge && nodesOf(input).some(([, value]) => typeof value === "string" && !value.trim())) return true;
    if (role !== "create" && this.knowledge.paths.some(isNamed)) return true;
    const isPassing = role === "delete" || isEdge === true || (role !== "create" && varies !== undefined);
    return isPassing && this.knowledge.created.some(isNamed);
  }

  #plan(subject: Subject, input: JsonObject, { mood = {}, ...remarks }: Remarks): Omit<ProbeCall, "exchanges"> {
    const { fails, picks, manner = "usual" } = mood;
    const sources = this.knowledge.sourcesOf(input);
    const failure = fails === "soft" ? "with an error in a 200" : fails && `HTTP ${fails}`;
    const picked = Object.entries(picks ?? {}).map(([name, value]) => `${name}: ${clip(asText(value), 30)}`);
    const oddity = picked.join(", ") || ODDITIES[manner];
    const isLacking = LACKING.includes(manner) || Object.values(picks ?? {}).includes(null);
    return {
      kind: subject.kind,
      subject: subject.name,
      ...addressed(subject, input),
      ...remarks,
      ...(this.#isUndone(subject, input, remarks) && { isUndone: true }),
      ...(subject.isSetting && { isSetting: true }),
      ...(subject.isSlow && { isSlow: true }),
      ...(sources.length > 0 && { sources }),
      ...(failure && { failure }),
      ...(oddity && { oddity }),
      ...(isLacking && { isLacking }),
    };
  }
}

export const isLocal = ({ seen }: Made): boolean => seen.requests.length === 0;
export const isReached = (made: Made): boolean =>
  succeeded(made.seen) || made.seen.outcome === "invalid" || !isLocal(made);
export const wroteFile = ({ seen }: Made): boolean => Object.keys(seen.files).length > 0;
