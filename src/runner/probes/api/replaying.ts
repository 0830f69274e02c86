// Replies that are not made up anew: those of the suite's routes, and those that an earlier play got.
import { hideCredentials } from "../../../record/credentials.ts";
import type { ApiExchange, ApiReply } from "../../../record/probe-script.ts";
import type { SentRequest } from "../../../record/requests.ts";
import type { UpstreamSpec } from "../../../suite/upstream.ts";
import type { PlannedServer } from "../../plan.ts";
import { routeAnswers } from "../../upstream.ts";
import type { Answerer } from "../player.ts";
import { pathOf } from "./asking.ts";
import { LOGIN, MadeUpApi, type RouteAnswer } from "./replies.ts";

/** Gives each request the reply that it got when the exchanges were recorded, or that its nearest kin got. */
export function replaying(own: ApiExchange[], elsewhere: () => ApiExchange[]): Answerer {
  const left = [...own];
  return (request, earlier) => {
    const url = hideCredentials(request.url);
    const isSamePath = (exchange: ApiExchange): boolean =>
      exchange.method === request.method && pathOf(exchange.url) === pathOf(url);
    const isLogin = (address: string): boolean => LOGIN.test(pathOf(address));
    const next =
      left.find((exchange) => exchange.method === request.method && exchange.url === url) ??
      left.find(isSamePath) ??
      own.findLast((exchange) => isSamePath(exchange) && exchange.status >= 400) ??
      left.find((exchange) => isLogin(exchange.url) === isLogin(url));
    if (next && left.includes(next)) left.splice(left.indexOf(next), 1);
    return next ?? elsewhere().find(isSamePath) ?? new MadeUpApi(() => undefined).answerer()(request, earlier);
  };
}

export async function answersOf(upstreams: UpstreamSpec[], cwd: string): Promise<RouteAnswer> {
  // A recording that is missing or broken fails its own case.
  const each = await Promise.all(upstreams.map((upstream) => routeAnswers([upstream], cwd).catch(() => undefined)));
  return (request) => {
    // A case's route for a failure is no model of how the API answers.
    const found = each
      .map((answer) => answer?.(request))
      .find((reply) => reply?.status !== undefined && reply.status < 400);
    const headers = Object.entries(found?.headers ?? {}).map(([name, value]) => [name, String(value)]);
    return (
      found && { status: found.status ?? 200, headers: Object.fromEntries(headers), body: found.body?.toString() ?? "" }
    );
  };
}

/** Answers a server that is only being started, as its probes would. */
export async function startupFallback(
  { written: { upstream } }: PlannedServer,
  cwd: string,
): Promise<(request: SentRequest) => ApiReply> {
  const answer = new MadeUpApi(await answersOf(upstream === undefined ? [] : [upstream], cwd)).answerer();
  return (request) => answer(request, []);
}
