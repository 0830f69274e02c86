import type { Connection } from "../client/connection.ts";
import { firstNoise, ServerTimeoutError } from "../client/link.ts";
import type { Contract } from "../record/contract.ts";
import type { ServerRecord } from "../record/run.ts";
import type { Fixture } from "../suite/fixture.ts";
import { memo } from "../support/collections.ts";
import { canonicalJson } from "../support/json.ts";
import type { RunContext } from "./context.ts";
import type { PlannedServer } from "./plan.ts";
import { recordedContract, uniteContracts } from "./recorded-contract.ts";
import { logTail, recordedMessage } from "./recording.ts";
import { StartError, type StartedServer, type Surroundings, startServer } from "./start.ts";
import { tmpLiterals } from "./tmp.ts";

export interface RunningServer extends Omit<StartedServer, "noise"> {
  id: string;
  /** Listed once for each distinct server, before any step could change it. */
  contract: Contract;
  /** The values that belong to this process alone, for masking. */
  literals: Record<string, string>;
  stop(): Promise<void>;
}

/** After this many, a server that has never answered is not waited for again. */
const MAX_STARTUP_TIMEOUTS = 2;

/** What the run has learnt about one server, over all its starts. */
interface Known {
  record: ServerRecord;
  /** By the files that it was started on, since those may decide what it lists. */
  contracts: Map<string, Promise<Contract>>;
  timeouts: StartError[];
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

  async start(
    server: PlannedServer,
    surroundings: Surroundings = {},
    files: Fixture["files"] = {},
  ): Promise<RunningServer> {
    const known = this.#knownOf(server);
    const { record, timeouts } = known;
    if (timeouts.length >= MAX_STARTUP_TIMEOUTS && !record.contract) throw timeouts[0];
    this.#context.signal.throwIfAborted();
    const startedAt = performance.now();
    record.starts++;
    const started = await startServer(server.spec, this.#context, surroundings).catch((error: StartError) =>
      this.#fail(known, error),
    );
    const { connection, port, noise } = started;
    record.startup_ms += Math.round(performance.now() - startedAt);
    record.protocol_version = connection.protocolVersion;

    const stop = (): Promise<void> => connection.close().then(() => this.#noteNoise(record, noise));
    const literals = { ...this.#context.literals, ...tmpLiterals(surroundings.tmp), ...(port && { [port]: "port" }) };
    const variant = canonicalJson(server.usesTmp ? files : {});
    const contract = await this.#contractOnce(known, variant, connection, literals).catch(async (cause: Error) => {
      await stop();
      return this.#fail(known, new StartError(cause, started));
    });
    return { ...started, id: server.id, contract, literals, stop };
  }

  #knownOf(server: PlannedServer): Known {
    const { id, spec, cases } = server;
    return memo(this.#known, server, () => ({
      record: { id, name: spec.name, cases, stdout_noise: [], starts: 0, startup_ms: 0 },
      contracts: new Map(),
      timeouts: [],
    }));
  }

  #contractOnce(
    { record, contracts }: Known,
    variant: string,
    connection: Connection,
    literals: Record<string, string>,
  ): Promise<Contract> {
    const { redactor, mask } = this.#context;
    const list = async (): Promise<Contract> => {
      const contract = await connection.contract();
      const recorded = recordedContract(contract, redactor, { literals, patterns: mask, at: Date.now() });
      record.contract = record.contract ? uniteContracts(record.contract, recorded) : recorded;
      record.error = undefined;
      return contract;
    };
    const listed = contracts.get(variant)?.catch(list) ?? list();
    contracts.set(variant, listed);
    return listed;
  }

  #fail({ record, timeouts }: Known, error: StartError): never {
    const { redactor } = this.#context;
    if (error.cause instanceof ServerTimeoutError) timeouts.push(error);
    this.#noteNoise(record, error.noise);
    // A server that no case uses has nowhere else to show its log.
    const log = record.cases.length === 0 ? logTail(error.log, redactor) : "";
    if (!record.contract) record.error = [recordedMessage(error, redactor), log].filter(Boolean).join("\n");
    throw error;
  }

  #noteNoise(record: ServerRecord, lines: string[]): void {
    const recorded = lines.map((line) => recordedMessage(line, this.#context.redactor));
    record.stdout_noise = firstNoise([...record.stdout_noise, ...recorded]);
  }
}
