import { type RunRecord } from "./run.ts";
/** Reads a stored record. Throws a UsageError whose message says what is wrong with it. */
export declare function parseRecord(stored: string): RunRecord;
