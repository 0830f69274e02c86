import type { JSONRPCNotification } from "@modelcontextprotocol/client";
import type { JsonObject } from "../support/json.ts";
import { deferred, settlesWithin } from "../support/promises.ts";
import type { CallOptions } from "./connection.ts";
import type { SdkClient } from "./sdk-client.ts";

const MAX_NOTIFICATIONS = 10_000;

let progressTokens = 0;

/** Collects what the server announces from now on, apart from the progress of other calls. */
export function collectNotifications(
  { listeners }: SdkClient,
  { isEnough, patience }: NonNullable<CallOptions["listen"]>,
): { meta: JsonObject; notified: JsonObject[]; awaitEnough(): Promise<unknown>; stop(): void } {
  const progressToken = ++progressTokens;
  const notified: JsonObject[] = [];
  let onMore = (): void => {};
  const listener = ({ method, params = {} }: JSONRPCNotification): void => {
    const isOthers = method === "notifications/progress" && params.progressToken !== progressToken;
    if (isOthers || method === "notifications/subscriptions/acknowledged") return;
    if (notified.length < MAX_NOTIFICATIONS) notified.push({ method, params: params as JsonObject });
    onMore();
  };
  listeners.add(listener);
  return {
    meta: { progressToken },
    notified,
    awaitEnough() {
      const { promise, resolve } = deferred<void>();
      onMore = () => void (isEnough(notified) && resolve());
      onMore();
      return settlesWithin(patience, promise);
    },
    stop: () => void listeners.delete(listener),
  };
}
