import pLimit, { type LimitFunction } from "p-limit";
import type { ProjectOptions } from "../../project/project.ts";
import type { Outcome } from "../../record/comparison.ts";
import type { ReportFormat } from "../../report/formats.ts";

export interface ServiceOptions {
  /** Opened anew for each request, so that edits to the config are seen. */
  project: ProjectOptions;
  /** The format of a run's or a comparison's text. */
  format: ReportFormat;
  updateSnapshots: boolean | undefined;
  withTrend: boolean;
  /** Callers come over HTTP, and may not be the owner of this disk. */
  isRemote: boolean;
  /** Called with every run that has been stored. */
  onRun(outcome: Outcome): Promise<void>;
  warn(message: string): void;
}

/** What all the clients of one process share. */
export interface Service extends ServiceOptions {
  /** Runs take turns, because the servers under test may share ports, files and data. */
  runInTurn: LimitFunction;
  /** Writers take turns, so that two cannot both find a name free. */
  writeInTurn: LimitFunction;
}

export function createService(options: ServiceOptions): Service {
  return { ...options, runInTurn: pLimit(1), writeInTurn: pLimit(1) };
}
