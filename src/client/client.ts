import { ProtocolErrorCode, type Transport } from "@modelcontextprotocol/client";
import type { Reply } from "../record/reply.ts";
import { DEFAULT_SETTINGS } from "../record/settings.ts";
import { memo } from "../support/collections.ts";
import type { JsonObject } from "../support/json.ts";
import { Script } from "./answers.ts";
import { isRefusal, makeCall, type OutgoingCall, outgoingCall, refusalOf, type Session } from "./call.ts";
import type { CallOptions, ClientOptions, Connection } from "./connection.ts";
import { Inbox } from "./inbox.ts";
import { errorKindOf, type Limits, type Link, ServerError, supervise } from "./link.ts";
import { listContract } from "./listing.ts";
import { collectNotifications } from "./notifications.ts";
import { rpcErrorOf, SdkClient, shakeHands } from "./sdk-client.ts";
import { Subscriptions } from "./subscriptions.ts";

const PING_MS = 500;

/** Shakes hands over the link. The connection owns the link; if the handshake fails, the caller still does. */
export async function connect(
  link: Link,
  protocol: string,
  startup: Limits,
  options: ClientOptions = {},
): Promise<Connection> {
  const connection = await visit(link, protocol, startup, options);
  return { ...connection, close: () => link.close().then(connection.close) };
}

/** Like `connect`, but closing the connection leaves the link open for another. */
export async function visit(
  link: Link,
  protocol: string,
  startup: Limits,
  options: ClientOptions,
  auth?: string,
): Promise<Connection> {
  const { watch, noteOddity } = supervise(link);
  const opened = new Map<SdkClient, Session>();
  const close = async (): Promise<void> =>
    void (await Promise.allSettled([...opened.keys()].map((client) => client.close())));

  function newClient(revision: string | undefined): SdkClient {
    const client = new SdkClient(revision, options);
    client.onerror = noteOddity;
    opened.set(client, { client, inbox: new Inbox(client, options), subscriptions: new Subscriptions(client) });
    return client;
  }

  async function openSession(phase: string, limits: Limits, spoken: string, who?: string): Promise<Session> {
    const client = await watch(phase, limits, () => shakeHands(spoken, newClient, () => link.openTransport(who)));
    return opened.get(client) as Session;
  }

  const own = await openSession("start-up, waiting for the answer to initialize", startup, protocol, auth).catch(
    (error: unknown) => close().then(() => Promise.reject(error)),
  );
  const { client } = own;
  const protocolVersion = client.getNegotiatedProtocolVersion();
  const ofIdentities = new Map<string, Promise<Session>>();
  let roundTrip = client.isModern ? "server/discover" : "ping";

  /** Each caller has a session of its own, since a server may tie a session to whoever opened it. */
  async function sessionOf(who: string | undefined, limits: Limits): Promise<Session> {
    if (who === undefined) return own;
    const open = (): Promise<Session> =>
      openSession(`the handshake as "${who}"`, limits, protocolVersion ?? protocol, who);
    return memo(ofIdentities, who, open).catch((error: unknown) => {
      ofIdentities.delete(who);
      throw error;
    });
  }

  async function callIn(session: Session, call: OutgoingCall, how: CallOptions, script: Script): Promise<Reply> {
    const { transport } = session.client;
    if (transport && (how.listen || Object.keys(session.client.capabilities).length > 0))
      await link.listening?.(transport);
    const heard = how.listen && collectNotifications(session.client, how.listen);
    try {
      const reply = await session.inbox.during(script, () =>
        watch(call.phase, how, (signal) => makeCall(session, call, { ...how, script, signal }, heard?.meta ?? {})),
      );
      if (!heard) return reply;
      // What is sent just after the answer belongs to the call on every run.
      await ping(session);
      if (!reply.error) await heard.awaitEnough();
      return { ...reply, notified: heard.notified };
    } catch (error) {
      // A server may crash or hang because its request was turned down.
      const [refusal] = script.refusals;
      if (!refusal || !(error instanceof ServerError)) throw error;
      throw new ServerError(error.kind, `${error.message}. Before that: ${refusal.message}`);
    } finally {
      heard?.stop();
    }
  }

  async function ping({ client }: Session): Promise<boolean> {
    const method = roundTrip;
    // It is given up on but never cancelled, because older Python servers die of a cancellation.
    return watch(method, { timeout: PING_MS }, () => client.send(method, undefined, {})).then(
      () => true,
      (error: unknown) => errorKindOf(error) !== "crash",
    );
  }

  return {
    protocolVersion,

    contract(limits = startup) {
      const capabilities = (client.getServerCapabilities() ?? {}) as JsonObject;
      const declared = { capabilities, instructions: client.getInstructions(), protocolVersion };
      return listContract(declared, (method, cursor) =>
        watch(method, limits, (signal) =>
          client.send(method, { cursor }, { signal }).catch((error) => {
            if (rpcErrorOf(error)?.code === ProtocolErrorCode.MethodNotFound) return undefined;
            throw error;
          }),
        ),
      );
    },

    async call(kind, target, input, how) {
      const script = how.script ?? new Script(how, options.acceptsAll);
      const reply = await sessionOf(how.auth, how).then(
        (session) => callIn(session, outgoingCall(kind, target, input), how, script),
        (error: unknown): Reply => {
          if (!(error instanceof ServerError && isRefusal(error.cause, how))) throw error;
          return { ...refusalOf(error.cause, how), duration_ms: 0 };
        },
      );
      const faults = how.script ? [] : script.faults(reply.error && reply.output);
      return {
        ...reply,
        http_status: reply.http_status ?? (link.isHttp ? 200 : undefined),
        elicited: script.asked.elicit,
        sampled: script.asked.sample,
        faults: faults.length > 0 ? faults : undefined,
        advice: script.advice ?? reply.advice,
      };
    },

    ping: () => ping(own),
    avoidPing() {
      const offered = client.getServerCapabilities() ?? {};
      roundTrip = `${["tools", "prompts", "resources"].find((list) => list in offered) ?? "tools"}/list`;
    },
    awaitExit: link.awaitExit && ((ms) => own.subscriptions.close().then(() => link.awaitExit?.(ms) ?? false)),
    close,
  };
}

/** Connects to a server in this process, which has no log and cannot crash alone. */
export function connectTransport(transport: Transport, options?: ClientOptions): Promise<Connection> {
  const link: Link = {
    openTransport: async () => transport,
    lost: new Promise(() => {}),
    crash: () => undefined,
    log: () => "",
    noise: [],
    close: async () => {},
  };
  return connect(link, "legacy", { timeout: DEFAULT_SETTINGS.timeout }, options);
}
