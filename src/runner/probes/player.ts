import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { schemaViolations } from "../../json-schema/validate.ts";
import type { Contract } from "../../record/contract.ts";
import { hideCredentials } from "../../record/credentials.ts";
import {
  type ApiExchange,
  type ApiReply,
  type Play,
  type ProbeCall,
  type Seen,
  SKIPPED,
  worked,
} from "../../record/probe-script.ts";
import type { SentRequest } from "../../record/requests.ts";
import type { StepRecord } from "../../record/run.ts";
import { emptyFixture, type Files, type Fixture } from "../../suite/fixture.ts";
import { sha256 } from "../../support/hash.ts";
import type { Json, JsonObject } from "../../support/json.ts";
import { replaceLeaves } from "../../support/json-paths.ts";
import type { RunContext } from "../context.ts";
import type { PlannedServer } from "../plan.ts";
import { type CaseResources, freshResources } from "../resources.ts";
import type { RunningServer, RunServers } from "../servers.ts";
import { runStep } from "../step.ts";
import { valueFrom } from "./knowledge.ts";
import { Observer } from "./observer.ts";

/** Answers the requests of one call, or of the start. `earlier` are those that it has had. */
export type Answerer = (request: SentRequest, earlier: ApiExchange[]) => ApiReply;

/** What every process that plays a server's probes shares. */
export interface Target {
  planned: PlannedServer;
  runServers: RunServers;
  context: RunContext;
  skip: string[];
  /** When each start began and ended. */
  starts: [number, number][];
}

const SHORT_TIMEOUT_MS = 2000;
/** A busy machine may make a call this many times slower than it was. */
const SLOWDOWN = 25;
/** A timeout that comes this late says that the machine stood still, and not the server. */
const STALL_MS = 500;
const MAX_CRASHES = 2;
/** A server that pages or polls without end is stopped by a refusal. */
const MAX_REQUESTS_FOR_A_CALL = 60;
const TOO_MANY: ApiReply = { status: 400, headers: {}, body: "" };
const THROTTLED = /rate.?limit|too many requests/i;
/** A long error may only give that as one thing to check. */
const PLAINLY_THROTTLED = /^.{0,200}rate.?limit (?:exceeded|reached)/is;
const THROTTLE_PAUSE_MS = 1050;
const MAX_PAUSES = 20;

/** Plays calls on one fresh process in the sandbox, and keeps what it sees of them. */
export class Player {
  readonly play: Play = { at: Date.now(), machine: sha256(hostname()).slice(0, 8), seen: [] };
  readonly startup: ApiExchange[] = [];
  readonly #target: Target;
  readonly #fixture: Fixture;
  readonly #atStart: Answerer;
  readonly #crashes = new Map<string, number>();
  readonly #met = new Set<string>();
  #answering: { answer: Answerer; exchanges: ApiExchange[] };
  #resources!: CaseResources;
  #observer!: Observer;
  /** How long a call may take. A hang is told from a slow machine by how long the start took. */
  patience = SHORT_TIMEOUT_MS;
  readonly #pausedFor: string[] = [];
  #stalls = 0;
  #sendsLate = false;
  #state: "up" | "hurt" | "down" = "up";

  private constructor(target: Target, files: Files, atStart: Answerer) {
    this.#target = target;
    this.#fixture = emptyFixture(`probes of ${target.planned.id}`, { files, servers: [target.planned.written] });
    this.#atStart = atStart;
    this.#answering = { answer: atStart, exchanges: this.startup };
  }

  /** Throws if the server does not start, or would not be in the sandbox. */
  static async open(target: Target, files: Files, atStart: Answerer): Promise<Player> {
    const player = new Player(target, files, atStart);
    const { runServers, context, planned } = target;
    const fallback = (request: SentRequest): ApiReply => player.#answer(request);
    const options = { sandbox: true, fallback, client: { acceptsAll: true } } as const;
    const open = freshResources(runServers, context, options);
    await player.#start(async () => {
      player.#resources = await open({ fixture: player.#fixture, servers: [planned] });
    });
    return player;
  }

  get contract(): Contract {
    return this.#server.contract;
  }

  get paths(): string[] {
    return this.#observer.paths;
  }

  get tmp(): string {
    return this.#resources.tmp ?? "";
  }

  get #server(): RunningServer {
    return this.#resources.servers[0] as RunningServer;
  }

  /** Whether it is still worth calling: it is not skipped, has not hung, and does not keep crashing. */
  mayCall(subject: string): boolean {
    return (
      this.#state !== "down" && !this.#target.skip.includes(subject) && (this.#crashes.get(subject) ?? 0) < MAX_CRASHES
    );
  }

  /** Makes the call. `model` is how it went for the play that this one follows. */
  async call(
    call: Omit<ProbeCall, "exchanges">,
    answer: Answerer,
    model?: Seen,
  ): Promise<{ seen: Seen; exchanges: ApiExchange[] }> {
    const exchanges: ApiExchange[] = [];
    if (this.#state === "hurt") await this.#restart();
    const isOffered = (): boolean =>
      call.kind !== "tool" || this.contract.tools.some(({ name }) => name === call.target);
    const isMade = this.mayCall(call.subject) && isOffered() && model?.outcome !== "skipped";
    this.#answering = { answer, exchanges };
    const seen = isMade
      ? await this.#patiently(call, exchanges, model?.outcome === "hang" ? 0 : (model?.ms ?? 0))
      : SKIPPED;
    this.play.seen.push(seen);
    if (isMade && call.isUndone) this.#observer.undo();

    const hurts = ({ outcome }: Seen): boolean => outcome === "crash" || outcome === "hang";
    if (hurts(seen)) {
      const cost = seen.outcome === "hang" && !call.failure ? MAX_CRASHES : 1;
      this.#crashes.set(call.subject, (this.#crashes.get(call.subject) ?? 0) + cost);
    }
    // Both plays must forget what they held in memory at the same point.
    if (this.#state === "up" && [seen, model ?? seen].some(hurts)) this.#state = "hurt";
    return { seen, exchanges };
  }

  close(): Promise<void> {
    this.play.until = Date.now();
    return this.#resources.release(this.#state === "up");
  }

  /** A server's own rate limit depends on the clock, so it is waited out or the call does not count. */
  async #patiently(call: Omit<ProbeCall, "exchanges">, exchanges: ApiExchange[], usualMs: number): Promise<Seen> {
    const isThrottled = (seen: Seen): boolean =>
      exchanges.length === 0 &&
      (seen.output.length < 200 ? THROTTLED : PLAINLY_THROTTLED).test(seen.output) &&
      !worked(seen);
    let seen = await this.#make(call, usualMs);
    const ownPauses = this.#pausedFor.filter((subject) => subject === call.subject).length;
    if (isThrottled(seen) && ownPauses < MAX_PAUSES / 2 && this.#pausedFor.length < MAX_PAUSES) {
      this.#pausedFor.push(call.subject);
      await sleep(THROTTLE_PAUSE_MS, undefined, { signal: this.#target.context.signal });
      seen = await this.#make(call, usualMs);
    }
    return isThrottled(seen) ? SKIPPED : seen;
  }

  async #make({ kind, subject, sources = [], ...call }: Omit<ProbeCall, "exchanges">, usualMs: number): Promise<Seen> {
    const { context } = this.#target;
    const { tmp, upstream, servers } = this.#resources;
    const own = new Map(
      sources.map((source) => [String(source.value), valueFrom(this.play.seen[source.call], source) ?? source.value]),
    );
    const linked = (leaf: Json): Json => {
      const value = own.get(String(leaf));
      return value === undefined ? leaf : typeof leaf === "string" ? String(value) : Number(value);
    };
    // A later run replays the record, which holds no secret, so none is sent now.
    const input = replaceLeaves(context.redactor.value(call.input), linked) as JsonObject;
    const target = kind === "resource" ? call.target.replace(/[\w-]+/g, (part) => String(linked(part))) : call.target;
    const timeout = Math.min(context.settings.timeout, Math.max(this.patience, SLOWDOWN * usualMs));
    const volatile = { literals: this.#server.literals, patterns: [], at: this.play.at };
    const step = { id: "probe", kind, target, input, expect: {}, timeout, line: 0, expect_lines: {} };
    const state = {
      context,
      fixture: this.#fixture,
      servers,
      scope: { tmp, steps: new Map() },
      volatile,
      models: undefined,
      notes: [],
    };
    const began = performance.now();
    const result = await runStep(step, state);
    const hasStalled = result.error_kind === "timeout" && performance.now() - began > timeout + STALL_MS;
    context.signal.throwIfAborted();

    // Waiting for late requests costs more than most calls, so it goes on only where it has found one.
    const waits = (this.#sendsLate || !this.#met.has(subject)) && result.status !== "error";
    this.#met.add(subject);
    const before = this.#answering.exchanges.length;
    const traffic = await upstream?.take({ servers: waits ? servers : [], volatile });
    this.#sendsLate ||= this.#answering.exchanges.length > before;
    const seen = this.#observer.observe(result, traffic?.recorded ?? [], state.scope.steps.get(step.id)?.result);
    if (hasStalled && this.#stalls++ === 0) return SKIPPED;
    return (await this.#isRefused(result, seen, input)) ? { ...seen, isRefused: true } : seen;
  }

  async #isRefused({ kind, tool }: StepRecord, seen: Seen, input: JsonObject): Promise<boolean> {
    const schema = this.contract.tools.find(({ name }) => name === tool)?.inputSchema;
    if (kind !== "tool" || seen.outcome !== "error" || seen.requests.length > 0 || schema === undefined) return false;
    return (await schemaViolations(schema, input).catch(() => [])).length > 0;
  }

  #answer(request: SentRequest): ApiReply {
    const { answer, exchanges } = this.#answering;
    if (exchanges.length >= MAX_REQUESTS_FOR_A_CALL) return TOO_MANY;
    const { redactor } = this.#target.context;
    const { status, headers, body } = answer(request, exchanges);
    // The record must hold exactly what was served, and no secret.
    const reply = { status, headers: redactor.value(headers), body: redactor.text(body) };
    exchanges.push({ method: request.method, url: hideCredentials(redactor.text(request.url)), ...reply });
    return reply;
  }

  async #start(open: () => Promise<unknown>): Promise<void> {
    const began = performance.now();
    await open().finally(() => this.#target.starts.push([began, performance.now()]));
    this.patience = Math.max(SHORT_TIMEOUT_MS, 2 * (performance.now() - began));
    await this.#resources.upstream?.take({ servers: this.#resources.servers });
    this.#observer = new Observer(this.#resources, this.#target.context);
    this.#state = "up";
  }

  async #restart(): Promise<void> {
    this.#answering = { answer: this.#atStart, exchanges: [] };
    await this.#start(() => this.#resources.restart()).catch(() => {
      this.#target.context.signal.throwIfAborted();
      this.#state = "down";
    });
  }
}
