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
