import { messageOf } from "../../support/errors.ts";
import type { RunRecord } from "../run.ts";

/** How many runs a store keeps. Partial runs are counted apart, so that watching cannot push out the others. */
export const KEPT_RUNS = 200;

/** Finished runs. A damaged one is reported through the store's `warn`, passed over, and left in place. */
export interface RunStore {
  save(record: RunRecord): Promise<void>;
  /** The run whose id starts with this. */
  find(id: string): Promise<RunRecord | undefined>;
  /** Reads no further than it is iterated. */
  newestFirst(): AsyncIterable<RunRecord>;
  close(): void;
}

export type Warn = (message: string) => void;

/** The record, or undefined after a warning that names it. */
export async function readOrWarn(
  name: string,
  read: () => string | undefined,
  warn: Warn,
): Promise<RunRecord | undefined> {
  const { parseRecord } = await import("../format.ts");
  try {
    const stored = read();
    return stored === undefined ? undefined : parseRecord(stored);
  } catch (error) {
    warn(`Skipped the stored run ${name}: ${messageOf(error)}`);
    return undefined;
  }
}
