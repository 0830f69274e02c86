import { messageOf } from "../../support/errors.ts";
import type { RunRecord } from "../run.ts";
import type { Warn } from "./store.ts";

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
