// Meets one server as several kinds of client, on as few processes as it allows. No tool is called.
import { visit } from "../client/client.ts";
import type { ClientOptions, Connection } from "../client/connection.ts";
import { hasCredentials } from "../client/credentials.ts";
import { agreesTo } from "../client/knock.ts";
import { errorKindOf, type Limits, type Link, statusOf } from "../client/link.ts";
import { readViews } from "../contract/apps.ts";
import type { Contract } from "../record/contract.ts";
import { FIRST_MODERN_REVISION, isModern, LEGACY_REVISIONS } from "../record/revisions.ts";
import { ANONYMOUS } from "../suite/client-keys.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { fillText } from "../suite/placeholders.ts";
import type { JsonObject } from "../support/json.ts";
import { LONG_GRACE_MS } from "./ending.ts";
import type { LaunchedServer } from "./start.ts";

/** What one client got: its lists, or an error. `revision` is set if the handshake succeeded. */
export interface Sight {
  revision?: string | undefined;
  contract?: Contract;
  error?: unknown;
}

export interface Sights {
  legacy?: Sight | undefined;
  modern?: Sight | undefined;
  second?: Sight | undefined;
  anonymous?: Sight | undefined;
  revisions?: string[] | undefined;
  outlivesInput?: boolean | undefined;
  /** Every port that it was given. */
  ports: number[];
  /** A process ended by itself. */
  wasLost: boolean;
}

export interface VisitPlan {
  spec: ServerSpec;
  /** The revision that the cases speak. */
  revision: string;
  launch(): Promise<LaunchedServer>;
  capable: ClientOptions;
  limits: Limits;
  /** For an answer that a sound server need not give at all. */
  patience: number;
  isExitKnown: boolean;
}

const TOO_MANY_REQUESTS = 429;

/** Undefined if the server's rate limit got in the way, which says nothing of what it offers. */
export async function visitServer(plan: VisitPlan): Promise<Sights | undefined> {
  const visits = new Visits(plan);
  try {
    await visits.renew();
    const sights = plan.spec.url === undefined ? await visits.overStdio() : await visits.overHttp();
    return visits.wasLimited ? undefined : { ...sights, ports: visits.ports, wasLost: visits.wasLost };
  } finally {
    await visits.close();
  }
}

type Found = Omit<Sights, "ports" | "wasLost">;

class Visits {
  readonly ports: number[] = [];
  wasLost = false;
  wasLimited = false;
  readonly #plan: VisitPlan;
  readonly #brief: Limits;
  /** The handshakes to try: a case's own revision where it has one. */
  readonly #protocols: { legacy: string; modern: string };
  #launched: LaunchedServer | undefined;
  #isLost = false;

  constructor(plan: VisitPlan) {
    this.#plan = plan;
    const { patience, limits, spec } = plan;
    // How long a remote server took to shake hands says little of its next answer.
    const isRemote = spec.command === undefined;
    this.#brief = isRemote ? limits : { ...limits, timeout: Math.min(patience, limits.timeout) };
    const pinned = LEGACY_REVISIONS.find((revision) => revision === spec.protocol);
    this.#protocols = { legacy: pinned ?? "legacy", modern: "modern" };
  }

  get #link(): Link {
    return (this.#launched as LaunchedServer).link;
  }

  /** One process at a time, since two may fight over a lock or a port. */
  async renew(): Promise<void> {
    await this.close();
    this.#plan.limits.signal?.throwIfAborted();
    const launched = await this.#plan.launch();
    [this.#launched, this.#isLost] = [launched, false];
    if (launched.port) this.ports.push(launched.port);
    void launched.link.lost.then(() => {
      if (this.#launched === launched) [this.#isLost, this.wasLost] = [true, true];
    });
  }

  async close(): Promise<void> {
    const link = this.#launched?.link;
    this.#launched = undefined;
    await link?.close();
  }

  /** A process serves one client, so what fails on one that has met another is tried again on a new one. */
  async overStdio(): Promise<Found> {
    const { limits, revision, isExitKnown } = this.#plan;
    const casesAreModern = isModern(revision);
    let speaksModern = casesAreModern;
    // Not awaited: an older server may ignore the question. It must come first, before a handshake settles the matter.
    if (!casesAreModern) {
      void this.#agreesTo(FIRST_MODERN_REVISION, limits).then((agrees) => {
        speaksModern = agrees;
      });
    }
    let legacy = await this.#see("legacy", this.#brief);
    let modern = speaksModern && !legacy.revision ? await this.#see("modern", this.#brief) : undefined;
    if (!legacy.contract && !casesAreModern) {
      await this.renew();
      // Some servers die of the question, which is no sign of other trouble.
      this.wasLost = false;
      legacy = await this.#see("legacy", limits);
    }
    const revisions = await this.#legacyRevisions(legacy);
    if (speaksModern && !modern) modern = await this.#see("modern", this.#brief);
    if (modern && !modern.contract) modern = await this.renew().then(() => this.#see("modern", limits));
    const { wasLost } = this;
    const hasExited = isExitKnown || this.#isLost ? undefined : await this.#link.awaitExit?.(LONG_GRACE_MS);
    // Going when it is told to is no loss.
    this.wasLost = wasLost;
    return { legacy, modern, revisions, outlivesInput: hasExited === undefined ? undefined : !hasExited };
  }

  async overHttp(): Promise<Found> {
    const { limits, revision, spec } = this.#plan;
    const own = isModern(revision) ? "modern" : "legacy";
    const found: Found = {};
    const seeWithSecond = (generation: "legacy" | "modern"): Promise<Sight> =>
      this.#see(generation, limits, async (first) => {
        found.second = await this.#seeSecond(generation, first);
      });

    // Sessions belong to the older generation, so that is where a second one is likeliest to fail.
    found.legacy = await seeWithSecond("legacy");
    const servesMany = found.second?.contract !== undefined;
    if (servesMany || !found.legacy.revision) found.revisions = await this.#legacyRevisions(found.legacy);
    if (this.#isLost || (found.second && !servesMany)) await this.renew();
    if (own === "modern" || (await this.#agreesTo(FIRST_MODERN_REVISION, this.#brief))) {
      found.modern = await (found.second ? this.#see("modern", limits) : seeWithSecond("modern"));
    }
    if (!hasCredentials({ ...spec, url: fillText(spec.url ?? "", { tmp: "", port: 1 }) }))
      return { ...found, anonymous: {} };
    // One way in that is left open is enough.
    for (const generation of [own, own === "modern" ? "legacy" : "modern"] as const) {
      if (found.anonymous?.contract || (found.anonymous && !found[generation]?.contract)) break;
      if (this.#isLost) await this.renew();
      const sight = await this.#see(generation, limits, undefined, ANONYMOUS);
      if (sight.contract || !found.anonymous) found.anonymous = sight;
    }
    return found;
  }

  async #see(
    generation: "legacy" | "modern",
    handshake: Limits,
    meanwhile?: (connection: Connection) => Promise<void>,
    auth?: string,
    client = auth ? {} : this.#plan.capable,
  ): Promise<Sight> {
    const { limits } = this.#plan;
    let connection: Connection | undefined;
    try {
      connection = await visit(this.#link, this.#protocols[generation], handshake, client, auth);
      const contract = await connection.contract(limits);
      if (client.acceptsAll)
        contract.views = await readViews(contract, (uri) => read(connection as Connection, uri, limits));
      await meanwhile?.(connection);
      return { revision: connection.protocolVersion, contract };
    } catch (error) {
      this.#noteLimit(error);
      return { revision: connection?.protocolVersion, error };
    } finally {
      await connection?.close();
    }
  }

  /** A server that keeps one transport for all lets the newcomer in, and sends it the first client's answers. */
  async #seeSecond(generation: "legacy" | "modern", first: Connection): Promise<Sight> {
    const checkFirst = (): Promise<unknown> =>
      first.contract(this.#brief).catch((error: Error) => {
        throw new Error(`The first session stopped working: ${error.message}`);
      });
    return this.#see(generation, this.#brief, async () => void (await checkFirst()), undefined, {});
  }

  /** Most servers answer `initialize` as often as they are asked. The others take a process for each revision. */
  async #legacyRevisions({ revision: agreed }: Sight): Promise<string[]> {
    if (!agreed) return [];
    const answersAgain = this.#link.isHttp || (await this.#agreesTo(agreed, this.#brief));
    const revisions = [agreed];
    // It was offered the newest, and chose the newest that it has.
    const isOpen = (revision: string): boolean =>
      revision < agreed || (revision > agreed && this.#protocols.legacy !== "legacy");
    for (const revision of LEGACY_REVISIONS.filter(isOpen)) {
      if (!answersAgain || this.#isLost) await this.renew();
      if (await this.#agreesTo(revision, this.#plan.limits)) revisions.push(revision);
    }
    return revisions;
  }

  #agreesTo(revision: string, limits: Limits, mayRetry = true): Promise<boolean> {
    return agreesTo(revision, this.#link, limits).catch((error: unknown) => {
      this.#noteLimit(error);
      const mayPass = this.#plan.spec.url && (errorKindOf(error) === "crash" || (statusOf(error) ?? 0) >= 500);
      return mayRetry && mayPass ? this.#agreesTo(revision, limits, false) : false;
    });
  }

  #noteLimit(error: unknown): void {
    if (statusOf(error) === TOO_MANY_REQUESTS) this.wasLimited = true;
  }
}

async function read(connection: Connection, uri: string, limits: Limits): Promise<JsonObject> {
  const { result, output } = await connection.call("resource", uri, {}, limits);
  if (!result) throw new Error(output);
  return result;
}
