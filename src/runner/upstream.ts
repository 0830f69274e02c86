import type { Socket } from "node:net";
import type { Connection } from "../client/connection.ts";
import type { Answer } from "../client/upstream/listener.ts";
import type { Redirection } from "../client/upstream/redirection.ts";
import type { RequestRecord, SentRequest } from "../record/requests.ts";
import type { AssertionRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import type { RouteReply, UpstreamSpec } from "../suite/upstream.ts";
import type { Json } from "../support/json.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import { mentions } from "./tmp.ts";

export type UpstreamContext = Pick<RunContext, "cwd" | "redactor"> &
  Partial<Pick<RunContext, "recordUpstream" | "literals">>;

export interface UpstreamOptions {
  tmp?: string | undefined;
  /** Answers in place of all routes but those of the background. `routeAnswers` can tell it what they say. */
  fallback?: ((request: SentRequest) => RouteReply | undefined) | undefined;
}

export interface TakeOptions {
  /** They are given the time to send what they have already decided to. */
  servers?: { connection: Connection }[];
  /** The step's `expect.requests`, filled. Requests that it lacks are waited for a while. */
  expected?: Json | undefined;
  volatile?: Volatile;
}

/** The requests of a step, or of the servers' start. */
export interface Traffic {
  /** With their credentials, for assertions. */
  requests: SentRequest[];
  /** The same requests, as the record keeps them. */
  recorded: RequestRecord[];
  /** What fails the step whatever it expects, such as a request that no route fits. Their type is `upstream`. */
  failures: AssertionRecord[];
}

/** The stand-in for the APIs behind the servers of one attempt at a case. */
export interface Upstream extends Pick<Redirection, "env" | "files"> {
  /** What `{{upstream}}` stands for. */
  url: string;
  /** The ports that its routes name, besides 80 and 443. */
  ports: number[];
  /** Serves a connection that was made to any host. */
  accept(socket: Socket): void;
  /** What came since the last call. */
  take(options?: TakeOptions): Promise<Traffic>;
  /** The case's own faults, such as a route that nothing asked for. Call it after the last step, if that was reached. */
  finish(): Promise<string[]>;
  close(): void;
}

/** The case's `upstream`, then those of its servers. */
export function upstreamsOf({ fixture, servers }: PlannedCase): (UpstreamSpec | undefined)[] {
  return [fixture.upstream, ...servers.map(({ written }) => written.upstream)];
}

/** A case that asks about requests, or whose server is given `{{upstream}}`, has one even before it has routes. */
export function hasUpstream(planned: PlannedCase): boolean {
  const { fixture, servers } = planned;
  return (
    servers.some(({ spec }) => spec.command !== undefined) &&
    (upstreamsOf(planned).some((upstream) => upstream !== undefined) ||
      fixture.steps.some(({ expect }) => expect.requests !== undefined) ||
      servers.some(({ spec }) => mentions("upstream", spec)))
  );
}

/** Only a case that is being recorded gets real secrets. Probes, which give a fallback, never are. */
export function isRecorded(
  planned: PlannedCase,
  { recordUpstream }: UpstreamContext,
  { fallback }: UpstreamOptions = {},
): boolean {
  return Boolean(recordUpstream) && !fallback && upstreamsOf(planned).some((upstream) => typeof upstream === "string");
}

export async function openUpstream(
  planned: PlannedCase,
  context: UpstreamContext,
  options: UpstreamOptions = {},
): Promise<Upstream> {
  return (await import("./upstream-traffic.ts")).watchTraffic(planned, context, options);
}

/** Gives the first answer of these routes and recordings to a request, without taking a turn. */
export async function routeAnswers(
  upstreams: UpstreamSpec[],
  cwd: string,
): Promise<(request: SentRequest) => Answer | undefined> {
  const [{ routeResponder }, { replayer }] = await Promise.all([
    import("../client/upstream/routes.ts"),
    import("../client/upstream/replay.ts"),
  ]);
  const volatile = { literals: {}, patterns: [], at: Date.now() };
  const responders = await Promise.all(
    upstreams.map((upstream) =>
      typeof upstream === "string"
        ? replayer({ file: upstream, cwd, caseName: "", volatile })
        : routeResponder(upstream, cwd),
    ),
  );
  return (request) => responders.reduce<Answer | undefined>((found, { peek }) => found ?? peek?.(request), undefined);
}
