import type { Connection } from "../client/connection.ts";
import { firstNoise, type Link, ServerTimeoutError } from "../client/link.ts";
import type { Contract } from "../record/contract.ts";
import type { ServerRecord } from "../record/run.ts";
import type { Fixture } from "../suite/fixture.ts";
import { canonicalJson } from "../support/json.ts";
import type { RunContext } from "./context.ts";
import type { PlannedServer } from "./plan.ts";
import { logTail, recordedContract, recordedMessage, uniteContracts } from "./recording.ts";
import { launchServer } from "./start.ts";
import { tmpLiterals } from "./tmp.ts";

export interface RunningServer {
  id: string;
  connection: Connection;
  /** Listed once for each distinct server, before any step could change it. */
  contract: Contract;
  port: number | undefined;
  /** The values that belong to this process alone, for masking. */
  literals: Record<string, string>;
  log: Link["log"];
  crash: Link["crash"];
  stop(): Promise<void>;
}

/** A server that did not start, with what it logged. */
export class StartError extends Error {
  readonly log: string;

  constructor(cause: Error, log: string) {
    super(cause.message, { cause });
    this.log = log;
  }
}

/** After this many, a server that has never answered is not waited for again. */
const MAX_STARTUP_TIMEOUTS = 2;

interface Ledger {
  record: ServerRecord;
  /** By the files that it was started on, since those may decide what it lists. */
  contracts: Map<string, Promise<Contract>>;
  timeouts: StartError[];
}

/** Starts a run's servers, and keeps what is learnt about each for the record. */
export class Fleet {
  readonly #context: RunContext;
  readonly #ledgers = new Map<PlannedServer, Ledger>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  recordOf(server: PlannedServer): ServerRecord {
    return this.#ledgerOf(server).record;
  }

  async start(server: PlannedServer, tmp: string | undefined, files: Fixture["files"] = {}): Promise<RunningServer> {
    const { cwd, env, settings, signal } = this.#context;
    const ledger = this.#ledgerOf(server);
    if (ledger.timeouts.length >= MAX_STARTUP_TIMEOUTS && !ledger.record.contract) throw ledger.timeouts[0];
    signal.throwIfAborted();
    const limits = { timeout: settings.timeout, signal };
    const started = performance.now();
    let link: Link | undefined;
    let connection: Connection | undefined;
    const stop = async (): Promise<void> => {
      await (connection ?? link)?.close();
      this.#noteNoise(ledger.record, link?.noise ?? []);
    };
    try {
      const launched = await launchServer(server.spec, cwd, env, tmp);
      link = launched.link;
      ledger.record.starts++;
      connection = await launched.connect(limits);
      ledger.record.startup_ms += Math.round(performance.now() - started);
      ledger.record.protocol_version = connection.protocolVersion;
      const { port } = launched;
      const literals = { ...this.#context.literals, ...tmpLiterals(tmp), ...(port && { [port]: "port" }) };
      const variant = canonicalJson(server.usesTmp ? files : {});
      const contract = await this.#contractOnce(ledger, variant, connection, literals);
      return { id: server.id, connection, contract, port, literals, log: link.log, crash: link.crash, stop };
    } catch (cause) {
      await stop();
      throw this.#noteFailure(ledger, new StartError(cause as Error, link?.log() ?? ""));
    }
  }

  #ledgerOf(server: PlannedServer): Ledger {
    const { id, spec, cases } = server;
    const ledger = this.#ledgers.get(server) ?? {
      record: { id, name: spec.name, cases, stdout_noise: [], starts: 0, startup_ms: 0 },
      contracts: new Map(),
      timeouts: [],
    };
    this.#ledgers.set(server, ledger);
    return ledger;
  }

  #contractOnce(
    { record, contracts }: Ledger,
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

  #noteFailure({ record, timeouts }: Ledger, error: StartError): StartError {
    const { redactor } = this.#context;
    if (error.cause instanceof ServerTimeoutError) timeouts.push(error);
    // A server that no case uses has nowhere else to show its log.
    const log = record.cases.length === 0 ? logTail(error.log, redactor) : "";
    if (!record.contract) record.error = [recordedMessage(error, redactor), log].filter(Boolean).join("\n");
    return error;
  }

  #noteNoise(record: ServerRecord, lines: string[]): void {
    const recorded = lines.map((line) => recordedMessage(line, this.#context.redactor));
    record.stdout_noise = firstNoise([...record.stdout_noise, ...recorded]);
  }
}
