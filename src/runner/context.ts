import { availableParallelism } from "node:os";
import type { Redactor } from "../record/redaction.ts";
import type { RunRecord } from "../record/run.ts";
import type { Variables } from "../record/secrets.ts";
import type { Settings } from "../record/settings.ts";
import type { EarlyStart } from "./early-start.ts";

/** What every case of a run shares. */
export interface RunContext {
  cwd: string;
  /** What servers inherit: `inheritedEnvironment` makes it. */
  env: Variables;
  /** `env` and `.env`: where `${VAR}` and model keys are read. */
  variables: Variables;
  settings: Settings;
  redactor: Redactor;
  /** The paths of this checkout, and the config's `mask`: what no comparison should see. */
  literals: Record<string, string>;
  mask: string[];
  isCi: boolean;
  /** `--record-upstream`. */
  recordUpstream: boolean;
  snapshotMode: "check" | "write-missing" | "update";
  /** The run whose model answers may be reused. */
  baseline: RunRecord | undefined;
  earlyStart?: EarlyStart | undefined;
  signal: AbortSignal;
  notice(message: string): void;
}

/** Undefined when the user left it to us. */
export function concurrencyOf({ settings }: RunContext): number | undefined {
  return settings.concurrency === "auto" ? availableParallelism() : settings.concurrency;
}
