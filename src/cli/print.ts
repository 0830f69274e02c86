import { fstatSync, writeFileSync } from "node:fs";
import { messageOf, UsageError } from "../support/errors.ts";

const STDOUT = 1;

/** Writes to stdout, and throws if a file there cannot take it all. */
export function print(text: string): void {
  const target = fstatSync(STDOUT);
  if (process.stdout.isTTY || !(target.isFile() || target.isCharacterDevice())) {
    process.stdout.write(text);
    return;
  }
  try {
    // Node's own stream takes a short write, as on a disk that fills up, for a whole one.
    writeFileSync(STDOUT, text);
  } catch (error) {
    throw new UsageError(`Cannot write the output: ${messageOf(error)}`);
  }
}
