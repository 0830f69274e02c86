import type { RunEvent } from "../record/events.ts";
import { hasColor } from "../report/plain.ts";
import { progressLine } from "../report/progress.ts";
import { sanitizeForLog } from "../report/sanitize.ts";
import { print } from "./print.ts";

/** A line of our own words, which may quote anyone's, on stdout. */
export function say(line: string): void {
  print(`${sanitizeForLog(line)}\n`);
}

export function warn(message: string): void {
  showProgress({ type: "notice", message });
}

export function showProgress(event: RunEvent): void {
  const line = progressLine(event, hasColor(process.stderr));
  if (line !== undefined) process.stderr.write(`${line}\n`);
}
