import type { Connection } from "../mcp/connection.ts";
import { type Link, ServerTimeoutError } from "../mcp/link.ts";
import type { Contract } from "../record/contract.ts";
import type { ServerRecord } from "../record/run.ts";
import { type Json, mapStrings } from "../text/json.ts";
import { maskLiterals } from "../text/volatile.ts";
import { logTail, recordedMessage } from "./bounds.ts";
import type { RunContext } from "./context.ts";
import { launchServer } from "./launch.ts";
import type { PlannedServer } from "./plan.ts";
import { pathLiterals } from "./workspace.ts";

export interface RunningServer {
  id: string;
  connection: Connection;
  /** Listed once for each distinct server, before any step could change it. */
  contract: Contract;
  port: number | undefined;
  /** The values that belong to this process alone, for masking. */
  literals: Record<string, string>;
  log(): string;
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
const MAX_NOISE_LINES = 5;

interface Ledger {
  record: ServerRecord;
  contract?: Promise<Contract>;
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

  async start(server: PlannedServer, tmp: string | undefined): Promise<RunningServer> {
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
      const literals = { ...pathLiterals(cwd, "cwd"), ...pathLiterals(tmp, "tmp"), ...(port && { [port]: "port" }) };
      const contract = await this.#contractOnce(ledger, connection, literals);
      return { id: server.id, connection, contract, port, literals, log: link.log, stop };
    } catch (cause) {
      await stop();
      throw this.#noteFailure(ledger, new StartError(cause as Error, link?.log() ?? ""));
    }
  }

  #ledgerOf(server: PlannedServer): Ledger {
    const { id, spec, cases } = server;
    const ledger = this.#ledgers.get(server) ?? {
      record: { id, name: spec.name, cases, stdout_noise: [], starts: 0, startup_ms: 0 },
      timeouts: [],
    };
    this.#ledgers.set(server, ledger);
    return ledger;
  }

  #contractOnce(ledger: Ledger, connection: Connection, literals: Record<string, string>): Promise<Contract> {
    const list = async (): Promise<Contract> => {
      const contract = await connection.contract();
      const hide = (text: string): string => maskLiterals(this.#context.redactor.text(text), literals);
      ledger.record.contract = mapStrings(contract as unknown as Json, hide) as unknown as Contract;
      ledger.record.error = undefined;
      return contract;
    };
    ledger.contract = ledger.contract?.catch(list) ?? list();
    return ledger.contract;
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
    record.stdout_noise = [...new Set([...record.stdout_noise, ...recorded])].slice(0, MAX_NOISE_LINES);
  }
}
