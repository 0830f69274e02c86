import type { Connection } from "../client/connection.ts";
import { errorKindOf, firstNoise } from "../client/link.ts";
import type { Contract } from "../record/contract.ts";
import type { ServerRecord } from "../record/run.ts";
import type { Fixture, ServerSpec } from "../suite/fixture.ts";
import { memo } from "../support/collections.ts";
import { canonicalJson } from "../support/json.ts";
import { deferred } from "../support/promises.ts";
import type { RunContext } from "./context.ts";
import { type Ending, Stopper } from "./ending.ts";
import type { PlannedServer } from "./plan.ts";
import { recordedContract, uniteContracts } from "./recorded-contract.ts";
import { logTail, recordedMessage } from "./recording.ts";
import { StartError, type StartedServer, startServer } from "./start.ts";
import type { Surroundings } from "./surroundings.ts";
import { tmpLiterals } from "./tmp.ts";

export interface RunningServer extends Omit<StartedServer, "noise"> {
  id: string;
  /** What this kind of client is offered, listed once for each distinct server, before any step could change it. */
  contract: Contract;
  /** The values that belong to this process alone, for masking. */
  literals: Record<string, string>;
  /** Readies it for a case that pings it. False if it died of the first try, which no later process is put to. */
  survivesPings(): Promise<boolean>;
  /** Afterwards, `crash` also tells of a failure just after its last answer. */
  stop(): Promise<void>;
}

/** After this many, a server that has never answered is not waited for again. */
const MAX_STARTUP_TIMEOUTS = 2;

/** What the run has learnt about one server, over all its starts. */
interface Known {
  record: ServerRecord;
  /** By all that may decide what it lists: its files, its secrets and the client. */
  contracts: Map<string, Promise<Contract>>;
  /** What a client without capabilities was offered, as recorded, by the files that the server was started on. */
  plainContracts: Map<string, Contract>;
  hasAnswered: boolean;
  firstAnswer: ReturnType<typeof deferred<void>>;
  timeouts: StartError[];
  diesOfPing?: boolean;
  stopper: Stopper;
}

/** Starts a run's servers, and keeps what is learnt about each for the record. */
export class RunServers {
  readonly #context: RunContext;
  readonly #known = new Map<PlannedServer, Known>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  recordOf(server: PlannedServer): ServerRecord {
    return this.#knownOf(server).record;
  }

  /** Resolves with true once any client has had its lists, or with false if `limit` settles first. */
  async answers(server: PlannedServer, limit: Promise<unknown>): Promise<boolean> {
    const known = this.#knownOf(server);
    await Promise.race([known.firstAnswer.promise, limit]);
    return known.hasAnswered;
  }

  /** The part of the record's contract that was listed on these files, if it was ever listed on them. */
  listedOn(server: PlannedServer, files: Fixture["files"]): Contract | undefined {
    return this.#knownOf(server).plainContracts.get(filesKey(server, files));
  }

  async start(
    server: PlannedServer,
    surroundings: Surroundings = {},
    files: Fixture["files"] = {},
  ): Promise<RunningServer> {
    const known = this.#knownOf(server);
    const { record, timeouts } = known;
    if (timeouts.length >= MAX_STARTUP_TIMEOUTS && !known.hasAnswered) throw timeouts[0];
    this.#context.signal.throwIfAborted();
    const launch = async (): Promise<StartedServer> =>
      startServer(specFor(server, surroundings), this.#context, surroundings);
    const startedAt = performance.now();
    record.starts++;
    const started = await launch().catch((error: StartError) => this.#fail(known, surroundings, error));
    const { connection, port } = started;
    record.startup_ms += Math.round(performance.now() - startedAt);
    record.protocol_version = connection.protocolVersion;
    if (known.diesOfPing) connection.avoidPing();

    const literals = literalsOf(this.#context, surroundings, port);
    const listed = this.#contractOnce(known, filesKey(server, files), surroundings, connection, literals);
    const contract = await listed.catch(async (cause: Error) => {
      await connection.close();
      return this.#fail(known, surroundings, new StartError(cause, started));
    });
    let stopped: Promise<void> | undefined;
    let ending: Ending | undefined;
    return {
      ...started,
      id: server.id,
      contract,
      literals,
      crash: () => (stopped ? ending?.crash : started.crash()),
      survivesPings: () => survivesPings(known, connection),
      stop: () => {
        stopped ??= this.#stop(known, server, started, launch).then((how) => {
          ending = how;
        });
        return stopped;
      },
    };
  }

  #knownOf(server: PlannedServer): Known {
    const { id, spec, cases } = server;
    return memo(this.#known, server, () => ({
      record: { id, name: spec.name, cases, stdout_noise: [], starts: 0, startup_ms: 0 },
      contracts: new Map(),
      plainContracts: new Map(),
      hasAnswered: false,
      firstAnswer: deferred(),
      timeouts: [],
      stopper: new Stopper(),
    }));
  }

  #contractOnce(
    known: Known,
    files: string,
    { client, secrets }: Surroundings,
    connection: Connection,
    literals: Record<string, string>,
  ): Promise<Contract> {
    const { record, contracts, plainContracts } = known;
    const { redactor, mask } = this.#context;
    const list = async (): Promise<Contract> => {
      const contract = await connection.contract();
      known.hasAnswered = true;
      known.firstAnswer.resolve();
      // The record's contract must not depend on which capabilities the cases happen to declare.
      if (client) return contract;
      const recorded = recordedContract(contract, redactor, { literals, patterns: mask, at: Date.now() });
      memo(plainContracts, files, () => recorded);
      record.contract = record.contract ? uniteContracts(record.contract, recorded) : recorded;
      record.error = undefined;
      return contract;
    };
    const variant = canonicalJson([files, client, secrets !== undefined]);
    const listed = contracts.get(variant)?.catch(list) ?? list();
    contracts.set(variant, listed);
    return listed;
  }

  async #stop(
    known: Known,
    { spec }: PlannedServer,
    started: StartedServer,
    launch: () => Promise<StartedServer>,
  ): Promise<Ending | undefined> {
    const { connection } = started;
    if (!connection.awaitExit || this.#context.signal.aborted) return void (await connection.close());
    const ending = await known.stopper.stop(started, launch);
    this.#noteNoise(known.record, ending.noise);
    if (ending.hasExited && !ending.crash && !spec.url) known.record.outlives_input = false;
    return ending;
  }

  #fail({ record, timeouts, hasAnswered }: Known, { client }: Surroundings, error: StartError): never {
    const { redactor } = this.#context;
    if (errorKindOf(error) === "timeout") timeouts.push(error);
    this.#noteNoise(record, error.noise);
    // A server that no case uses has nowhere else to show its log.
    const log = record.cases.length === 0 ? logTail(error.log, redactor) : "";
    const isUnusable = client ? !hasAnswered && !client.acceptsAll : !record.contract;
    if (isUnusable) record.error = [recordedMessage(error, redactor), log].filter(Boolean).join("\n");
    throw error;
  }

  #noteNoise(record: ServerRecord, lines: string[]): void {
    const recorded = lines.map((line) => recordedMessage(line, this.#context.redactor));
    record.stdout_noise = firstNoise([...record.stdout_noise, ...recorded]);
  }
}

async function survivesPings(known: Known, connection: Connection): Promise<boolean> {
  const hasDied = known.diesOfPing === undefined && !(await connection.ping());
  known.diesOfPing ??= hasDied;
  if (known.diesOfPing) connection.avoidPing();
  // Once a process has survived a ping, a death has another cause, which the case will show.
  return !(hasDied && known.diesOfPing);
}

/** The server with the secrets of these surroundings. Throws if it lacks a variable. */
export function specFor(server: PlannedServer, { secrets }: Surroundings): ServerSpec {
  const { spec, problems } = secrets ? server.expand(secrets.variables) : server;
  if (problems.length > 0) throw new StartError(new Error(problems.join("\n")), undefined);
  return spec;
}

/** The values that belong to one process alone, each with the word that stands for it. */
export function literalsOf(
  context: RunContext,
  { tmp, upstream }: Surroundings,
  port: number | undefined,
): Record<string, string> {
  return {
    ...context.literals,
    ...tmpLiterals(tmp),
    ...(upstream && { [upstream.url]: "upstream", [new URL(upstream.url).host]: "upstream" }),
    ...(port && { [port]: "port" }),
  };
}

function filesKey({ usesTmp }: PlannedServer, files: Fixture["files"]): string {
  return canonicalJson(usesTmp ? files : {});
}
