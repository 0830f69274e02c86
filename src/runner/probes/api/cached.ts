import { succeeded } from "../../../record/probe-script.ts";
import type { Caller, Made } from "../calls.ts";

const MAX_NEW_SCOUTS = 2;

/**
 * A server may look up its projects or its account once, and keep them. An empty or odd reply to that would spoil all
 * later calls, and the things in it are the only ones that exist. The same call made again tells which reply it keeps.
 */
export async function pinIfCached({ subject, input, call, seen }: Made, caller: Caller): Promise<void> {
  const [first] = call.exchanges;
  const leadsOn = call.exchanges.length > 1 || !succeeded(seen);
  if (first?.method !== "GET" || first.status !== 200 || !leadsOn || caller.api.isPinned(first.url)) return;
  const again = await caller.call(subject, input);
  const asksAgain = again.call.exchanges.some(({ url }) => url === first.url);
  const endsAlike = again.seen.outcome === seen.outcome && succeeded(again.seen) === succeeded(seen);
  // With no request left, only the very same answer shows that it was not refused for another reason.
  const isAlike = again.call.exchanges.length > 0 || again.seen.output === seen.output;
  if (!endsAlike || !isAlike || seen.outcome === "hang" || asksAgain) return;
  call.fillsCache = true;
  // The scout has kept a reply of its own. Only so often, for a server that keeps every reply.
  if (caller.api.pin(first) <= MAX_NEW_SCOUTS) await caller.renewScout();
  caller.knowledge.learnFromReply(first, again.index);
}
