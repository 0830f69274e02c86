import { type ProbeCall, type Seen, worked } from "../../record/probe-script.ts";
import type { JsonObject } from "../../support/json.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Player } from "./player.ts";
import type { MadeUpApi, Mood } from "./replies.ts";
import { addressed, type Subject } from "./subjects.ts";

/** A call that has been made. */
export interface Made {
  index: number;
  subject: Subject;
  input: JsonObject;
  call: ProbeCall;
  seen: Seen;
}

export type Remarks = Pick<ProbeCall, "varies" | "isEdge" | "isGuess" | "checks"> & { mood?: Mood };

/** Makes generated calls, and writes each into the script. */
export class Caller {
  readonly made: Made[] = [];
  readonly player: Player;
  readonly api: MadeUpApi;
  readonly knowledge: Knowledge;
  readonly #onCall: (made: Made) => void;

  constructor(player: Player, api: MadeUpApi, knowledge: Knowledge, onCall: (made: Made) => void) {
    this.player = player;
    this.api = api;
    this.knowledge = knowledge;
    this.#onCall = onCall;
  }

  async call(subject: Subject, input: JsonObject, { mood, ...remarks }: Remarks = {}): Promise<Made> {
    const sources = this.knowledge.sourcesOf(input);
    const failure = mood?.fails === "soft" ? "with an error in a 200" : mood?.fails && `HTTP ${mood.fails}`;
    const given = JSON.stringify(input);
    const isUndone =
      !["read", "create"].includes(subject.role) &&
      this.knowledge.paths.some((path) => !path.endsWith("/") && given.includes(`${path}"`));
    const planned = {
      kind: subject.kind,
      subject: subject.name,
      ...addressed(subject, input),
      ...remarks,
      ...(isUndone && { isUndone }),
      ...(subject.isSlow && { isSlow: true }),
      ...(sources.length > 0 && { sources }),
      ...(failure && { failure }),
    };
    const { seen, exchanges } = await this.player.call(planned, this.api.answerer(subject, input, mood));
    const writes = !["read", "other"].includes(subject.role) || Object.keys(seen.files).length > 0;
    const made = {
      index: this.made.length,
      subject,
      input,
      seen,
      call: { ...planned, writes, exchanges: [...exchanges] },
    };
    this.made.push(made);
    // What comes from a made-up reply is no more real than any other word.
    if (worked(seen) && isLocal(made) && !remarks.isEdge) this.knowledge.learn(subject, made.index, input, seen);
    if (!worked(seen) && isLocal(made) && !remarks.isEdge && !remarks.varies)
      this.knowledge.learnFromRefusal(subject, seen.output);
    this.#onCall(made);
    return made;
  }
}

export const isLocal = ({ seen }: Made): boolean => seen.requests.length === 0;
export const isReached = (made: Made): boolean =>
  worked(made.seen) || made.seen.outcome === "invalid" || !isLocal(made);
