import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Authority, createAuthority } from "../client/upstream/certificates.ts";
import { type Answer, type Arrival, type Listener, listen } from "../client/upstream/listener.ts";
import { redirectTo } from "../client/upstream/redirection.ts";
import { type Responder, routeResponder, toAnswer } from "../client/upstream/routes.ts";
import { recordedRequest } from "../record/credentials.ts";
import type { SentRequest } from "../record/requests.ts";
import type { Volatile } from "../record/volatile.ts";
import { fillText } from "../suite/placeholders.ts";
import type { Route, UpstreamSpec } from "../suite/upstream.ts";
import { type Pattern, partsOf } from "../suite/upstream-patterns.ts";
import { type Json, mapStrings } from "../support/json.ts";
import type { PlannedCase } from "./plan.ts";
import { tmpLiterals } from "./tmp.ts";
import {
  isRecorded,
  type TakeOptions,
  type Traffic,
  type Upstream,
  type UpstreamContext,
  type UpstreamOptions,
  upstreamsOf,
} from "./upstream.ts";
import { describeUnused, unfittedFault, upstreamFault } from "./upstream-faults.ts";

const MAX_REQUESTS = 1000;
const MAX_STEP_MB = 128;
/** How long a request that is expected is waited for after a step's answer. */
const PATIENCE_MS = 1000;
/** How long a server that keeps sending is waited for. */
const SETTLE_MS = 3000;
/** How long the real API may take over a request that the server did not wait for. */
const RECORDING_MS = 30_000;
const POLL_MS = 2;
/** How many of a case's requests are kept to explain a route that nothing asked for. */
const MAX_SEEN = 200;
const MAX_SEEN_LENGTH = 2 ** 16;
const NO_BODY = { body: "", json: undefined, form: undefined };
const UNFITTED = { status: 404, json: { message: "No upstream route of this test fits the request." } };

let madeOnce: Promise<Authority> | undefined;

interface Entry {
  request: SentRequest;
  status: number | undefined;
  isFitted: boolean;
}

export async function watchTraffic(
  planned: PlannedCase,
  context: UpstreamContext,
  options: UpstreamOptions,
): Promise<Upstream> {
  const { cwd, redactor } = context;
  const { tmp, fallback } = options;
  const upstreams = upstreamsOf(planned);
  const isRecording = isRecorded(planned, context, options);
  const literals = { ...context.literals, ...tmpLiterals(tmp) };
  const ownVolatile: Volatile = { literals, patterns: planned.fixture.mask, at: Date.now() };
  const problems = new Set<string>();
  const seen: SentRequest[] = [];
  let entries: Entry[] = [];
  let size = 0;
  let responders: (Responder | undefined)[] = [];

  async function answer(request: SentRequest, arrival: Arrival): Promise<Answer> {
    size += request.body.length;
    if (entries.length >= MAX_REQUESTS)
      throw new Error(`The step is past the limit of ${MAX_REQUESTS} upstream requests.`);
    if (size > MAX_STEP_MB * 2 ** 20) throw new Error(`The step's requests are past the limit of ${MAX_STEP_MB} MB.`);
    let found: Awaited<ReturnType<Responder["answer"]>>;
    for (const responder of responders) found ??= await responder?.answer(request, arrival);
    if (found?.background) return found;
    const madeUp = found ? undefined : fallback?.(request);
    const given = found ?? toAnswer(madeUp ?? UNFITTED, cwd);
    entries.push({ request, status: given.status, isFitted: Boolean(found ?? madeUp) });
    if (seen.length < MAX_SEEN) seen.push(request.body.length < MAX_SEEN_LENGTH ? request : { ...request, ...NO_BODY });
    return given;
  }

  madeOnce ??= createAuthority();
  const authority = await madeOnce;
  const named = upstreams.flatMap((upstream) => (Array.isArray(upstream) ? upstream.map(({ when }) => when) : []));
  const namelessHost = hostsOf(named).find(({ hostname }) => isIP(hostname))?.hostname ?? "127.0.0.1";
  const listener = await listen({ authority, namelessHost, answer, complain: (problem) => problems.add(problem) });
  const url = `http://127.0.0.1:${listener.port}`;

  async function responderOf(upstream: UpstreamSpec | undefined): Promise<Responder | undefined> {
    if (Array.isArray(upstream)) {
      const routes = upstream.filter(({ background }) => background || !fallback);
      return routeResponder(filled(routes, { tmp, upstream: url }), cwd);
    }
    if (upstream === undefined || fallback) return undefined;
    const recording = { file: upstream, cwd, caseName: planned.fixture.name, volatile: ownVolatile };
    return isRecording
      ? (await import("../client/upstream/recorder.ts")).recorder(recording, redactor)
      : (await import("../client/upstream/replay.ts")).replayer(recording);
  }
  responders = await Promise.all(upstreams.map(responderOf)).catch((error: unknown) => {
    listener.close();
    throw error;
  });
  const offers = responders.flatMap((responder) => responder?.offers ?? []);
  const hosts = hostsOf([...named, ...offers.map(({ pattern }) => pattern)]);
  // While the server boots.
  setImmediate(() => {
    for (const host of [namelessHost, ...hosts.slice(0, 5).map(({ hostname }) => hostname)])
      authority.identityOf(host).catch(() => {});
  });
  const redirection = redirectTo(listener.port, authority.certificate);
  let hasFailed = false;

  async function take({ servers = [], expected, volatile = ownVolatile }: TakeOptions = {}): Promise<Traffic> {
    if (Array.isArray(expected)) await waitFor(() => entries.length >= expected.length);
    await settle(listener, servers);
    const taken = entries;
    const failures = [...problems].map((problem) => upstreamFault(redactor.text(problem)));
    [entries, size] = [[], 0];
    problems.clear();
    const unfitted = taken.filter(({ isFitted }) => !isFitted).map(({ request }) => request);
    const recording = upstreams.find((upstream) => typeof upstream === "string");
    if (unfitted.length > 0)
      failures.push(unfittedFault(unfitted, { offers, recording, redact: redactor.text, volatile }));
    hasFailed ||= failures.length > 0;
    const recorded = taken.map(({ request, status }) => ({
      ...recordedRequest(request, redactor.text, volatile),
      status,
    }));
    return { requests: taken.map(({ request }) => request), recorded, failures };
  }

  async function finish(): Promise<string[]> {
    // A request that fitted nothing has already been shown beside the route that it was meant for.
    if (hasFailed || fallback) return [];
    const unused = (): Pattern[] => responders[0]?.unused?.() ?? [];
    await waitFor(() => unused().length === 0);
    if (isRecording) {
      await waitFor(() => !listener.isBusy(), performance.now() + RECORDING_MS);
      if (problems.size > 0) return [...problems].map(redactor.text);
      for (const responder of responders) responder?.finish?.();
    }
    return unused().map((route) => redactor.text(describeUnused(route, seen, redactor.text)));
  }

  return {
    url,
    ports: [...new Set(hosts.map(({ port }) => Number(port)).filter(Boolean))],
    env: redirection.env,
    files: redirection.files,
    accept: listener.accept,
    take,
    finish,
    close(): void {
      listener.close();
      redirection.remove();
    },
  };
}

function filled(routes: Route[], scope: { tmp: string | undefined; upstream: string }): Route[] {
  const fill = (text: string): string => fillText(text, scope);
  // In `GET {{upstream}}/x` it only says that the host does not matter.
  const fillLine = (text: string): string => fill(text.replace(/^(\S+ +)\{\{\s*upstream\s*\}\}/, "$1"));
  return routes.map(({ when, ...rest }) => ({
    ...(mapStrings(rest as Json, fill) as object),
    when: mapStrings(when as Json, fillLine) as Pattern,
  }));
}

function hostsOf(patterns: Pattern[]): URL[] {
  const addresses = new Set(patterns.map((pattern) => `http://${partsOf(pattern).host}`));
  return [...addresses]
    .filter((address) => URL.canParse(address) && !/[*{]/.test(address))
    .map((address) => new URL(address));
}

async function waitFor(isDone: () => boolean, deadline = performance.now() + PATIENCE_MS): Promise<void> {
  while (!isDone() && performance.now() < deadline) await sleep(POLL_MS);
}

/**
 * A server often sends a request without waiting for it, as it starts or answers. Such a request must count for the
 * same step on a fast machine and a slow one, so no fixed wait will do. Once the server has answered a ping, it has
 * begun whatever it had already decided to do, and the listener has seen the connection.
 */
async function settle(listener: Listener, servers: NonNullable<TakeOptions["servers"]>): Promise<void> {
  const deadline = performance.now() + SETTLE_MS;
  const ping = (): Promise<unknown> => Promise.all(servers.map(({ connection }) => connection.ping()));
  let before: number;
  do {
    await waitFor(() => !listener.isBusy(), deadline);
    before = listener.activity();
    if (servers.length === 0) return;
    await ping();
    // The first ping may have overtaken a timer that was due.
    await sleep(POLL_MS);
    await ping();
    await new Promise(setImmediate);
  } while (listener.activity() !== before && performance.now() < deadline);
}
